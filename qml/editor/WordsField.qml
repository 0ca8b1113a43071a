import QtQuick
import Tansaku
import Tansaku.Controls

// One line of the lesson's words, by its key in the file.
Field {
    id: field

    required property LessonEditor editor
    required property string key

    function reload(): void {
        if (text !== editor.words(key)) {
            text = editor.words(key);
            cursorPosition = activeFocus ? length : 0;
        }
    }

    objectName: "words-" + key
    Accessible.name: placeholderText
    onTextEdited: editor.setWords(key, text)
    Component.onCompleted: reload()

    Connections {
        function onReloaded(): void {
            field.reload();
        }

        target: field.editor
    }
}
