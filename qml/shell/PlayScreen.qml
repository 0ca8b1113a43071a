import QtQuick
import Tansaku
import Tansaku.Controls

BoardScreen {
    id: screen

    required property Commands commands
    readonly property Play play: stage as Play
    readonly property Games games: studio.games
    readonly property bool won: play.won
    // A room's card may want the whole column.
    property bool crowded: false

    function togglePause(): void {
        play.paused = !play.paused;
    }

    covered: play.paused
    emphatic: play.link >= 0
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
            [Qt.Key_PageDown]: () => play.stepLink(1),
            [Qt.Key_BracketRight]: () => play.stepLink(1),
            [Qt.Key_PageUp]: () => play.stepLink(-1),
            [Qt.Key_BracketLeft]: () => play.stepLink(-1),
            [Qt.Key_Escape]: games.busy ? games.cancel : play.cancel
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
        visible: !screen.crowded
        play: screen.play
        preferences: screen.studio.preferences
    }

    Loader {
        width: parent.width
        onLoaded: screen.crowded = Qt.binding(() => item.wantsColumn)
        Component.onCompleted: setSource(screen.workspace.room.playTools, {
            "play": screen.play,
            "board": screen.boardPane,
            "hintTools": hint.toolArea,
            "commands": screen.commands,
            "roomAboveHint": Qt.binding(() => screen.boardPane.height - hint.height - Theme.gap)
        })
    }

    HintCard {
        id: hint

        width: parent.width
        visible: !screen.won
        brief: screen.crowded
        play: screen.play
    }

    FinishCard {
        width: parent.width
        visible: screen.won
        play: screen.play
        games: screen.games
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
        },
        TextButton {
            text: qsTr("Watch from here")
            tip: qsTr("Watch an engine carry on from this position")
            quiet: true
            onClicked: screen.studio.watchFromPosition()
        }
    ]

    exits: [
        TextButton {
            text: qsTr("Games")
            tip: "Ctrl+G"
            quiet: true
            onClicked: screen.commands.show("GamesDialog.qml")
        },
        TextButton {
            text: qsTr("Challenges")
            quiet: true
            visible: screen.games.ladder.count > 0
            onClicked: screen.commands.show("LadderDialog.qml")
        },
        NewGameRow {
            games: screen.games
        },
        TextButton {
            objectName: "newGame"
            text: screen.games.busy ? qsTr("Dealing… Cancel") : qsTr("New game")
            tip: "Ctrl+N"
            lit: screen.games.busy
            onClicked: screen.games.busy ? screen.games.cancel() : screen.games.newGame()
        }
    ]
}
