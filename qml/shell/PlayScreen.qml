import QtQuick
import Tansaku
import Tansaku.Controls

BoardScreen {
    id: screen

    readonly property Play play: stage as Play
    readonly property bool won: play.won

    function togglePause(): void {
        play.paused = !play.paused;
    }

    covered: play.paused
    // The card that had the keyboard may be the one that goes.
    onWonChanged: focusBoard()
    // With Ctrl too, since H and K may be digits of a large grid.
    Keys.onPressed: event => {
        const actions = play.paused ? {
            [Qt.Key_P]: togglePause,
            [Qt.Key_Pause]: togglePause,
            [Qt.Key_Space]: togglePause,
            [Qt.Key_Return]: togglePause,
            [Qt.Key_Escape]: togglePause
        } : {
            [Qt.Key_H]: play.hint,
            [Qt.Key_K]: play.check,
            [Qt.Key_P]: togglePause,
            [Qt.Key_Pause]: togglePause,
            [Qt.Key_Escape]: play.cancel
        };
        event.accepted = event.key in actions;
        if (event.accepted) {
            actions[event.key]();
        }
    }

    overBoard: BoardCover {
        anchors.fill: parent
        play: screen.play
    }

    GameCard {
        width: parent.width
        play: screen.play
        preferences: screen.studio.preferences
    }

    Loader {
        width: parent.width
        Component.onCompleted: setSource(screen.workspace.room.playTools, {
            "play": screen.play,
            "board": screen.boardPane,
            "hintTools": hint.toolArea
        })
    }

    HintCard {
        id: hint

        width: parent.width
        visible: !screen.won
        play: screen.play
    }

    FinishCard {
        width: parent.width
        visible: screen.won
        play: screen.play
        onAnotherRequested: screen.studio.mode = Studio.DrawMode
    }

    actions: [
        TextButton {
            text: qsTr("Restart")
            enabled: screen.studio.canUndo
            onClicked: screen.play.restart()
        },
        TextButton {
            text: qsTr("Check")
            tip: qsTr("Can the goal still be reached? (K)")
            enabled: !screen.won
            onClicked: screen.play.check()
        }
    ]

    exits: TextButton {
        text: qsTr("Watch an engine from here")
        onClicked: screen.studio.watchFromPosition()
    }
}
