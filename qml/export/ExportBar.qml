pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku

// A button for each format, the progress of the file being made, and how it went.
RowLayout {
    id: bar

    required property Exporter exporter
    property var formats: exporter.formats
    // Why nothing can be saved.
    property string obstacle
    property string format
    property string suggestedName: Studio.workspace.suggestedName

    // Just before a file is made.
    signal saving

    objectName: "exportBar"
    spacing: Theme.px(8)

    // Wrapped text directly in the row would make it arrange itself again at each change of width.
    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.controlHeight
        visible: !bar.exporter.busy

        Body {
            objectName: "exportReport"
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            text: bar.obstacle || bar.exporter.report
            color: bar.obstacle || bar.exporter.failed ? Theme.bad : Theme.good
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }

        Announcement {
            words: bar.obstacle || bar.exporter.report
        }
    }

    Meter {
        Layout.fillWidth: true
        visible: bar.exporter.busy
        share: bar.exporter.progress
    }

    TextButton {
        objectName: "cancelExport"
        visible: bar.exporter.busy
        text: qsTr("Cancel")
        onClicked: bar.exporter.cancel()
    }

    Repeater {
        model: bar.formats

        TextButton {
            required property string modelData

            objectName: "save-" + modelData
            text: qsTr("Save as %1…").arg(modelData === "dot" ? "Graphviz" : modelData.toUpperCase())
            primary: bar.formats.length === 1
            enabled: bar.obstacle === "" && !bar.exporter.busy
            onClicked: {
                bar.format = modelData;
                saver.ask(bar.suggestedName, modelData);
            }
        }
    }

    SaveDialog {
        id: saver

        visible: false
        onChosen: file => {
            bar.saving();
            bar.exporter.save(file, bar.format);
        }
    }
}
