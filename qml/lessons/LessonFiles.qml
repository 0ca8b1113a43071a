import QtQuick
import Tansaku
import Tansaku.Controls

// What is asked on the way to saving a lesson, or to leaving one unsaved.
Item {
    id: files

    required property LessonDraft draft
    required property DocumentManager documents

    Connections {
        function onNeedsPath(name: string): void {
            saver.ask(name, "lesson");
        }

        target: files.draft
    }

    SaveDialog {
        id: saver

        documents: files.documents
        filterName: qsTr("Lessons")
        onChosen: file => files.draft.saveAs(file)
        onCancelled: files.draft.answerCancel()
    }

    Question {
        title: files.draft.prompt.title
        text: files.draft.prompt.text
        visible: text !== ""
        riskyLabel: files.draft.prompt.risky
        safeLabel: files.draft.prompt.safe
        onRisky: files.draft.answerRiskily()
        onSafe: files.draft.answerSafely()
        onCancelled: files.draft.answerCancel()
    }
}
