pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// Makes a slide of the current view, for the lesson in the editor or for a file.
Modal {
    id: dialog

    required property Studio studio
    readonly property LessonEditor editor: studio.editor
    // The file that the last slide went to, unless the editor has been at work since.
    property url file
    readonly property string fileName: decodeURIComponent(String(file).split("/").pop())
    readonly property bool toDraft: editor.draft.exists && fileName === ""
    property string problem

    signal finished

    function begin(obstacle: string): void {
        if (obstacle === "") {
            open();
        } else {
            studio.notify(obstacle, Stage.Active);
        }
    }

    function takeScreen(): void {
        studio.transport.pause();
        studio.race.pause();
        begin(maker.takeScreen(parent));
    }

    function takeExperiment(experiment: Experiment, measure: int, logarithmic: bool): void {
        begin(maker.takeExperiment(experiment, measure, logarithmic));
    }

    function startLesson(): void {
        maker.startLesson();
        finish("", "");
    }

    // Without a dialog, on whatever can be taken of the screen.
    function startBlank(): void {
        maker.takeScreen(parent);
        startLesson();
    }

    function finish(failure: string, news: string): void {
        problem = failure;
        if (failure === "") {
            titleField.text = textField.text = questionField.text = answerField.text = notesField.text = "";
            studio.notify(news, Stage.Good);
            close();
            finished();
        }
    }

    function add(): void {
        if (toDraft) {
            finish(maker.addToDraft(), qsTr("It is slide %1 of “%2”. F2 goes to the editor.").arg(editor.index + 1).arg(editor.draft.title));
        } else if (fileName !== "") {
            finish(maker.addTo(file), qsTr("The slide was added to %1.").arg(fileName));
        } else {
            startLesson();
        }
    }

    title: qsTr("Add this as a slide")
    width: Theme.px(820)
    onAboutToShow: problem = ""
    onOpened: titleField.forceActiveFocus()

    SlideMaker {
        id: maker

        studio: dialog.studio
        title: titleField.text
        text: textField.text
        question: questionField.text
        answer: answerField.text
        notes: notesField.text
    }

    Connections {
        function onEditingChanged(): void {
            dialog.file = "";
        }

        target: dialog.editor
    }

    Shortcut {
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        enabled: dialog.opened
        onActivated: dialog.add()
    }

    FileDialog {
        id: fileDialog

        visible: false
        look: Theme
        purpose: FileDialog.Append
        title: qsTr("The lesson to add to, or a name for a new one")
        suffix: "lesson"
        filterName: qsTr("Lessons")
        onChosen: file => {
            dialog.file = file;
            dialog.add();
        }
    }

    ScrollColumn {
        width: parent.width
        height: Math.min(contentHeight, (dialog.parent?.height ?? 0) - Theme.px(300))
        spacing: Theme.px(8)

        Field {
            id: titleField

            objectName: "slideTitleField"
            width: parent.width
            placeholderText: qsTr("Title")
            Accessible.name: placeholderText
            onAccepted: textField.forceActiveFocus()
        }

        TextBox {
            id: textField

            objectName: "slideTextField"
            width: parent.width
            lines: 4
            placeholderText: maker.hasPanels ? qsTr("Text. {nodes} and {best} become the run's figures.") : qsTr("Text")
            Accessible.name: placeholderText
        }

        TextBox {
            id: questionField

            objectName: "slideQuestionField"
            width: parent.width
            lines: 1
            placeholderText: maker.hasPanels ? qsTr("A question, if the class should predict this step") : qsTr("Question")
            Accessible.name: placeholderText
        }

        TextBox {
            id: answerField

            objectName: "slideAnswerField"
            width: parent.width
            lines: 1
            placeholderText: qsTr("The answer, which is shown when you reveal it")
            Accessible.name: placeholderText
        }

        TextBox {
            id: notesField

            objectName: "slideNotesField"
            width: parent.width
            lines: 1
            placeholderText: qsTr("Notes, which only the speaker sees")
            Accessible.name: placeholderText
        }
    }

    PanelChooser {
        visible: maker.hasPanels
        columns: 3
        panels: maker.panels
        onChosen: panels => maker.panels = panels
    }

    Note {
        width: parent.width
        text: dialog.problem || maker.moment
        color: dialog.problem ? Theme.bad : Theme.muted
    }

    Row {
        anchors.right: parent.right
        spacing: Theme.gap

        TextButton {
            visible: dialog.toDraft
            text: qsTr("Use for slide %1").arg(dialog.editor.index + 1)
            tip: qsTr("That slide gets this picture, and keeps its own words.")
            onClicked: dialog.finish(maker.replaceInDraft(), qsTr("Slide %1 now shows this. F2 goes to the editor.").arg(dialog.editor.index + 1))
        }

        TextButton {
            text: qsTr("Add to a file…")
            onClicked: fileDialog.open(dialog.studio.documents.usualFolder(), dialog.studio.workspace.suggestedName)
        }

        TextButton {
            text: qsTr("Start a new lesson")
            primary: !adder.visible
            tip: primary ? "Ctrl+Enter" : ""
            onClicked: dialog.startLesson()
        }

        TextButton {
            id: adder

            objectName: "addSlide"
            width: Math.min(implicitWidth, Theme.px(260))
            visible: dialog.toDraft || dialog.fileName !== ""
            text: dialog.toDraft ? qsTr("Add after slide %1").arg(dialog.editor.index + 1) : qsTr("Add to %1").arg(dialog.fileName)
            tip: "Ctrl+Enter"
            primary: true
            onClicked: dialog.add()
        }
    }
}
