pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A button for each format, the progress of the file being made, and how it went.
Item {
    id: bar

    required property Exporter exporter
    required property DocumentManager documents
    required property string suggestedName
    property list<string> formats: exporter.formats
    // Why nothing can be saved.
    property string obstacle
    property string format
    // Further ways out, before the formats.
    property alias actions: further.data

    // Just before a file is made.
    signal saving

    objectName: "exportBar"
    implicitHeight: Theme.controlHeight

    Body {
        id: report

        objectName: "exportReport"
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - buttons.spacing
        visible: !bar.exporter.busy
        text: bar.obstacle || bar.exporter.report
        color: bar.obstacle || bar.exporter.failed ? Theme.bad : Theme.good
        wrapMode: Text.Wrap
        maximumLineCount: 3
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text

        Announcement {
            words: report.text
        }
    }

    Meter {
        anchors.verticalCenter: parent.verticalCenter
        width: report.width
        visible: bar.exporter.busy
        share: bar.exporter.progress
    }

    Row {
        id: buttons

        x: bar.width - width
        spacing: Theme.px(8)

        TextButton {
            objectName: "cancelExport"
            visible: bar.exporter.busy
            text: qsTr("Cancel")
            onClicked: bar.exporter.cancel()
        }

        Row {
            id: further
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
    }

    SaveDialog {
        id: saver

        visible: false
        documents: bar.documents
        onChosen: file => {
            bar.saving();
            bar.exporter.save(file, bar.format);
        }
    }
}
