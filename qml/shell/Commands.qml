pragma ComponentBehavior: Bound
import QtQuick
import Tansaku

// What the whole window answers to: shortcuts, dropped files, and the dialogs that they open.
DropArea {
    id: commands

    signal quitRequested

    function open(): void {
        openDialog.open(Studio.cabinet.usualFolder(), "");
    }

    function exportAs(format: string, suffix: string): void {
        saveDialog.format = format;
        saveDialog.ask(Studio.workspace.suggestedName, suffix);
    }

    function saveAs(): void {
        exportAs("tansaku", "tansaku");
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
        if (Studio.mode <= Studio.WatchMode) {
            slide.open();
        }
    }

    // Later, because the switch rebuilds the menu that asked for it.
    function speak(language: string): void {
        later.call(() => Studio.preferences.language = language);
    }

    function showShortcuts(): void {
        help.open();
    }

    onDropped: drop => {
        if (drop.hasUrls) {
            Studio.cabinet.open(drop.urls[0]);
        } else {
            Studio.cabinet.openText(drop.text);
        }
        drop.accept(Qt.CopyAction);
    }

    Later {
        id: later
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
            commands.showList(Studio.cabinet.list);
        }

        target: Studio.cabinet
    }

    FileDialog {
        id: openDialog

        look: Theme
        title: qsTr("Open a puzzle or a lesson")
        filterName: qsTr("Puzzles and lessons")
        onChosen: file => Studio.cabinet.open(file)
    }

    SaveDialog {
        id: saveDialog

        property string format

        onChosen: file => format === "tansaku" ? Studio.cabinet.saveAs(file) : Studio.cabinet.exportTo(file, format)
        onCancelled: Studio.cabinet.answerCancel()
    }

    PuzzlePicker {
        id: picker
    }

    ShortcutHelp {
        id: help
    }

    ExperimentDialog {
        id: experiments
    }

    LessonPicker {
        id: lessons

        onFileRequested: commands.open()
    }

    SlideDialog {
        id: slide
    }

    PromptDialog {}

    Instantiator {
        model: [["Ctrl+O", commands.open], ["Ctrl+S", () => Studio.cabinet.save()], ["Ctrl+Shift+S", commands.saveAs],
            ["Ctrl+V", () => Studio.cabinet.paste()], ["Ctrl+C", () => Studio.cabinet.copyUsual()],
            ["Ctrl+L", () => commands.showList(Studio.cabinet.library)], ["Ctrl+Q", commands.quitRequested],
            ["Ctrl+Z", () => Studio.undo()], ["Ctrl+Shift+Z", () => Studio.redo()], ["Ctrl+Y", () => Studio.redo()],
            ["Ctrl+E", commands.showExperiments], ["?", commands.showShortcuts], ["F1", commands.showShortcuts],
            ["Ctrl+1", () => Studio.puzzle = Studio.Sudoku], ["Ctrl+2", () => Studio.puzzle = Studio.Queens],
            ["Ctrl+3", () => Studio.puzzle = Studio.Maze], ["Ctrl+4", () => Studio.puzzle = Studio.Subset],
            ["Ctrl+D", () => Studio.mode = Studio.DrawMode], ["Ctrl+P", () => Studio.mode = Studio.PlayMode],
            ["Ctrl+W", () => Studio.mode = Studio.WatchMode], ["Ctrl+R", () => Studio.mode = Studio.RaceMode],
            ["Ctrl+T", commands.showLessons], ["Ctrl+M", commands.addSlide]]

        Shortcut {
            required property var modelData

            sequence: modelData[0]
            onActivated: modelData[1]()
        }
    }
}
