import QtQuick
import Tansaku

// The screen of the studio's mode. Draw and Play are made for one puzzle, so that a room's cards
// never see another room's stage.
Loader {
    id: loader

    required property Studio studio
    required property Commands commands
    property string shownFile
    property Stage shownStage: null

    function follow(): void {
        const byHand = studio.mode === Studio.DrawMode || studio.mode === Studio.PlayMode;
        const file = {
            [Studio.DrawMode]: "DrawScreen.qml",
            [Studio.PlayMode]: "PlayScreen.qml",
            [Studio.WatchMode]: "WatchScreen.qml",
            [Studio.RaceMode]: "RaceScreen.qml",
            [Studio.LessonMode]: studio.editor.editing && !studio.presenting ? "EditorScreen.qml" : "LessonScreen.qml"
        }[studio.mode];
        if (file === shownFile && (!byHand || studio.stage === shownStage)) {
            return;
        }
        shownFile = file;
        shownStage = studio.stage;
        const inputs = { "studio": studio };
        if (byHand) {
            inputs.stage = studio.stage;
            inputs.workspace = studio.workspace;
        }
        if (studio.mode !== Studio.DrawMode && studio.mode !== Studio.RaceMode) {
            inputs.commands = commands;
        }
        setSource(file, inputs);
    }

    onLoaded: (item as Item).forceActiveFocus()
    Component.onCompleted: follow()

    Connections {
        function onSwitched(): void {
            loader.follow();
        }

        function onPresentingChanged(): void {
            loader.follow();
        }

        target: loader.studio
    }
}
