import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// The lesson as a whole: its title, its history and its file.
RowLayout {
    id: bar

    required property Studio studio
    required property Commands commands
    required property Item fieldKeys
    readonly property LessonEditor editor: studio.editor
    readonly property LessonDraft draft: editor.draft

    spacing: Theme.px(8)

    WordsField {
        Layout.fillWidth: true
        editor: bar.editor
        key: "lesson"
        placeholderText: qsTr("The lesson's title")
        font.weight: Font.DemiBold
        Keys.forwardTo: [bar.fieldKeys]
    }

    IconButton {
        name: "undo"
        text: qsTr("Undo (Ctrl+Z)")
        enabled: bar.studio.canUndo
        onClicked: bar.studio.undo()
    }

    IconButton {
        name: "redo"
        text: qsTr("Redo (Ctrl+Shift+Z)")
        enabled: bar.studio.canRedo
        onClicked: bar.studio.redo()
    }

    TextButton {
        objectName: "saveLesson"
        Layout.minimumWidth: Theme.px(96)
        text: bar.draft.fileName === "" ? qsTr("Save…") : bar.draft.modified ? qsTr("Save") : qsTr("Saved")
        tip: "Ctrl+S"
        primary: bar.draft.modified
        enabled: bar.draft.modified || bar.draft.fileName === ""
        onClicked: bar.draft.save()
    }

    TextButton {
        text: qsTr("Send it home…")
        tip: "Ctrl+Shift+E"
        onClicked: bar.commands.show("TakeawayDialog.qml")
    }

    TextButton {
        text: qsTr("Close the editor")
        tip: "F2"
        onClicked: bar.editor.finish()
    }
}
