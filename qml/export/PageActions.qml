import QtQuick
import Tansaku
import Tansaku.Controls

// The ways out for pages besides their PDF: the printer, and a key that goes by itself.
Row {
    id: actions

    required property PageExporter maker
    required property DocumentManager documents
    required property string suggestedName

    spacing: Theme.px(8)

    TextButton {
        text: qsTr("Print…")
        enabled: !actions.maker.busy
        onClicked: actions.maker.print(this)
    }

    TextButton {
        objectName: "saveKey"
        visible: actions.maker.withKey && actions.maker.keyApart
        text: qsTr("Save the key…")
        enabled: !actions.maker.busy
        onClicked: saver.ask(qsTr("%1-key").arg(actions.suggestedName), "pdf")
    }

    SaveDialog {
        id: saver

        visible: false
        documents: actions.documents
        onChosen: file => actions.maker.saveKey(file)
    }
}
