pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Tansaku
import Tansaku.Controls

// What the whole window answers to: shortcuts, dropped files, and the dialogs that they open.
DropArea {
    id: commands

    required property Studio studio
    readonly property DocumentManager documents: studio.documents
    readonly property SolverFiles solverFiles: solverDialogs
    readonly property SlideThumbnails thumbnails: SlideThumbnails {
        classroom: commands.studio.classroom
    }
    // Whether the lesson on screen is the person's own, which saving then means.
    readonly property bool inOwnLesson: studio.mode === Studio.LessonMode && studio.classroom.own
    readonly property bool inEditor: inOwnLesson && studio.editor.editing

    signal quitRequested
    signal rehearsalWanted
    // The editor's slide should open as its preview is.
    signal keepWanted

    function open(): void {
        openDialog.open(documents.usualFolder(), "");
    }

    // A dialog in a file of its own is not even read until it is wanted, which keeps the launch quick.
    function showWith(file: string, inputs: var): void {
        studio.transport.pause();
        studio.classroom.transport.pause();
        inputs.studio = studio;
        (Qt.createComponent(file).createObject(commands, inputs) as T.Popup).open();
    }

    function show(file: string): void {
        showWith(file, {});
    }

    function exportAs(format: string, suffix: string): void {
        saveDialog.format = format;
        saveDialog.ask(studio.workspace.suggestedName, suffix);
    }

    function save(): void {
        inOwnLesson ? studio.editor.draft.save() : documents.save();
    }

    function saveAs(): void {
        inOwnLesson ? studio.editor.draft.askForPath() : exportAs("tansaku", "tansaku");
    }

    function showList(list: PuzzleList): void {
        picker.list = list;
        picker.open();
    }

    function showExperiments(): void {
        experiments.open();
    }

    function showLessons(): void {
        lessons.open();
    }

    function addSlide(): void {
        if (studio.mode === Studio.LessonMode) {
            keepWanted();
        } else {
            slide.takeScreen();
        }
    }

    // Into the editor from anywhere, and out of it again.
    function toggleEditor(): void {
        if (studio.mode === Studio.LessonMode) {
            inEditor ? studio.editor.finish() : studio.editor.edit();
        } else {
            studio.editor.draft.exists ? studio.editor.resume() : slide.startBlank();
        }
    }

    function showShortcuts(): void {
        help.open();
    }

    onDropped: drop => {
        if (drop.hasUrls) {
            documents.open(drop.urls[0]);
        } else {
            documents.openText(drop.text);
        }
        drop.accept(Qt.CopyAction);
    }

    FocusRing {
        anchors.margins: Theme.px(4)
        visible: commands.containsDrag
    }

    Connections {
        function onNeedsPath(name: string): void {
            saveDialog.format = "tansaku";
            saveDialog.ask(name, "tansaku");
        }

        function onListOpened(): void {
            commands.showList(commands.documents.list);
        }

        target: commands.documents
    }

    FileDialog {
        id: openDialog

        look: Theme
        title: qsTr("Open a puzzle or a lesson")
        filterName: qsTr("Puzzles and lessons")
        onChosen: file => commands.documents.open(file)
    }

    SaveDialog {
        id: saveDialog

        property string format

        documents: commands.documents
        onChosen: file => format === "tansaku" ? commands.documents.saveAs(file) : commands.documents.exportTo(file, format)
        onCancelled: commands.documents.answerCancel()
    }

    SolverFiles {
        id: solverDialogs

        studio: commands.studio
    }

    PuzzlePicker {
        id: picker

        documents: commands.documents
    }

    ShortcutHelp {
        id: help

        studio: commands.studio
    }

    ExperimentDialog {
        id: experiments

        studio: commands.studio
        onSlideWanted: (experiment, measure, logarithmic) => slide.takeExperiment(experiment, measure, logarithmic)
    }

    LessonPicker {
        id: lessons

        studio: commands.studio
        onFileRequested: commands.open()
        onNewRequested: slide.startBlank()
    }

    SlideDialog {
        id: slide

        studio: commands.studio
        // It would hide the news, and it keeps its results.
        onFinished: experiments.close()
    }

    LessonFiles {
        draft: commands.studio.editor.draft
        documents: commands.documents
    }

    PromptDialog {
        documents: commands.documents
    }

    Shortcut { sequence: "Ctrl+O"; onActivated: commands.open() }
    Shortcut { sequence: "Ctrl+S"; onActivated: commands.save() }
    Shortcut { sequence: "Ctrl+Shift+S"; onActivated: commands.saveAs() }
    Shortcut { sequence: "Ctrl+V"; onActivated: commands.documents.paste() }
    Shortcut { sequence: "Ctrl+C"; onActivated: commands.documents.copyUsual() }
    Shortcut { sequence: "Ctrl+L"; onActivated: commands.showList(commands.documents.library) }
    Shortcut { sequence: "Ctrl+Q"; onActivated: commands.quitRequested() }
    Shortcut { sequence: "Ctrl+Z"; onActivated: commands.studio.undo() }
    Shortcut { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: commands.studio.redo() }
    Shortcut { sequence: "Ctrl+E"; onActivated: commands.showExperiments() }
    Shortcut { sequence: "?"; onActivated: commands.showShortcuts() }
    Shortcut { sequence: "F1"; onActivated: commands.show("ManualDialog.qml") }
    Shortcut { sequence: "Ctrl+N"; onActivated: commands.studio.games.newGame() }
    Shortcut { sequence: "Ctrl+G"; onActivated: commands.show("GamesDialog.qml") }
    // For when Ctrl and a digit is a mark.
    Shortcut { sequence: "Ctrl+Tab"; onActivated: commands.studio.room = commands.studio.rooms[(commands.studio.room.index + 1) % commands.studio.rooms.length] }
    Shortcut { sequence: "Ctrl+D"; onActivated: commands.studio.mode = Studio.DrawMode }
    Shortcut { sequence: "Ctrl+P"; onActivated: commands.studio.mode = Studio.PlayMode }
    Shortcut { sequence: "Ctrl+W"; onActivated: commands.studio.mode = Studio.WatchMode }
    Shortcut { sequence: "Ctrl+R"; onActivated: commands.studio.mode = Studio.RaceMode }
    Shortcut { sequence: "Ctrl+T"; onActivated: commands.showLessons() }
    Shortcut { sequence: "Ctrl+B"; onActivated: commands.show("QuizDialog.qml") }
    Shortcut { sequence: "Ctrl+M"; onActivated: commands.addSlide() }
    Shortcut { sequence: "Ctrl+Shift+E"; onActivated: commands.show("TakeawayDialog.qml") }
    Shortcut { sequence: "F2"; enabled: !commands.studio.presenting; onActivated: commands.toggleEditor() }

    Instantiator {
        model: commands.studio.rooms

        Shortcut {
            required property Room modelData

            sequence: `Ctrl+${modelData.index + 1}`
            onActivated: commands.studio.room = modelData
        }
    }
}
