pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A slide's words.
Surface {
    id: form

    required property LessonEditor editor
    required property Item fieldKeys
    // Whether the slide shows a single search.
    required property bool searched

    function focusTitle(): void {
        title.forceActiveFocus();
        title.cursorPosition = title.length;
    }

    component Words: Column {
        id: words

        required property string key
        required property string label
        property string hint
        property alias lines: box.lines

        width: parent.width
        spacing: Theme.px(3)

        Heading {
            text: words.label
        }

        TextBox {
            id: box

            objectName: "words-" + words.key
            width: words.width
            font.family: words.key === "listing" ? Theme.codeFamily : Theme.fontFamily
            font.pixelSize: Theme.px(words.key === "listing" ? 12 : 14)
            Accessible.name: words.label
            Accessible.description: words.hint
            Keys.forwardTo: [form.fieldKeys]
            onEdited: form.editor.setWords(words.key, text)
            Component.onCompleted: show(form.editor.words(words.key))
        }

        Note {
            width: words.width
            visible: text !== ""
            text: words.hint
            font.pixelSize: Theme.px(12)
        }

        Connections {
            function onReloaded(): void {
                box.show(form.editor.words(words.key));
            }

            target: form.editor
        }
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: Theme.px(12)
        spacing: Theme.px(8)

        WordsField {
            id: title

            width: parent.width
            editor: form.editor
            key: "slide"
            placeholderText: qsTr("The slide's title")
            font.weight: Font.DemiBold
            Keys.forwardTo: [form.fieldKeys]
            onAccepted: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        }

        Words {
            key: "text"
            label: qsTr("Text")
            hint: form.searched ? qsTr("{nodes} and {best} become the run's figures.") : ""
            lines: 5
        }

        Words {
            key: "ask"
            label: qsTr("Question")
            hint: form.searched ? qsTr("With one, the slide opens a step early.") : ""
        }

        Words {
            key: "answer"
            label: qsTr("Answer")
        }

        Words {
            key: "notes"
            label: qsTr("Speaker's notes")
            lines: 3
        }

        Words {
            key: "listing"
            label: qsTr("Source code to show")
            lines: 1
        }

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }

        Words {
            key: "about"
            label: qsTr("The whole lesson's summary")
            lines: 1
        }
    }
}
