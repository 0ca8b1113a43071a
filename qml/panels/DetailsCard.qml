import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property Workspace workspace

    title: qsTr("Title and notes")

    Field {
        objectName: "title"
        width: parent.width
        value: card.workspace.title
        maximumLength: 200
        placeholderText: qsTr("Title")
        Accessible.name: placeholderText
        onTextEdited: card.workspace.title = text
    }

    TextArea {
        id: notes

        width: parent.width
        text: card.workspace.notes
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        color: Theme.ink
        placeholderText: qsTr("Notes")
        placeholderTextColor: Theme.muted
        font.pixelSize: Theme.px(14)
        padding: Theme.px(8)
        leftPadding: Theme.px(10)
        Accessible.name: placeholderText
        Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        onTextChanged: {
            if (activeFocus && text !== card.workspace.notes) {
                card.workspace.notes = text;
            }
        }

        background: Surface {
            radius: Theme.px(7)
            border.color: notes.activeFocus ? Theme.accent : Theme.line
            border.width: notes.activeFocus ? 2 : 1
        }
    }
}
