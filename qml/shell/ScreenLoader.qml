import QtQuick
import Tansaku

// The screen of the studio's mode. Draw and Play are made for one puzzle, so that a room's cards
// never see another room's stage.
Loader {
    id: loader

    required property Studio studio
    required property Commands commands
    property int shownMode: -1
    property Stage shownStage: null

    function follow(): void {
        const byHand = studio.mode === Studio.DrawMode || studio.mode === Studio.PlayMode;
        if (studio.mode === shownMode && (!byHand || studio.stage === shownStage)) {
            return;
        }
        shownMode = studio.mode;
        shownStage = studio.stage;
        const inputs = { "studio": studio };
        if (byHand) {
            inputs.stage = studio.stage;
            inputs.workspace = studio.workspace;
        }
        if (studio.mode === Studio.PlayMode || studio.mode === Studio.WatchMode) {
            inputs.commands = commands;
        }
        setSource({
            [Studio.DrawMode]: "DrawScreen.qml",
            [Studio.PlayMode]: "PlayScreen.qml",
            [Studio.WatchMode]: "WatchScreen.qml",
            [Studio.RaceMode]: "RaceScreen.qml",
            [Studio.LessonMode]: "LessonScreen.qml"
        }[studio.mode], inputs);
    }

    onLoaded: (item as Item).forceActiveFocus()
    Component.onCompleted: follow()

    Connections {
        function onSwitched(): void {
            loader.follow();
        }

        target: loader.studio
    }
}
