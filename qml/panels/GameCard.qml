import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property Play play
    required property Preferences preferences
    readonly property bool timed: preferences.showClock

    title: qsTr("Your game")
    tools: [
        TextButton {
            text: card.play.paused ? qsTr("Resume") : qsTr("Pause")
            small: true
            quiet: true
            visible: card.timed && !card.play.won
            onClicked: card.play.paused = !card.play.paused
        },
        TextButton {
            text: card.timed ? qsTr("Hide the timer") : qsTr("Show the timer")
            small: true
            quiet: true
            onClicked: card.preferences.showClock = !card.timed
        }
    ]

    Body {
        objectName: "deal"
        width: parent.width
        visible: text !== ""
        text: Array.of(card.play.workspace.dealName, card.play.rating).filter(part => part !== "").join(" · ")
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(14)
    }

    Figures {
        id: grid

        width: parent.width
        columns: card.play.figures.count + Number(card.timed) > 3 ? 3 : 4
        figures: card.play.figures

        Figure {
            width: grid.cellWidth
            value: card.play.hintsUsed
            label: qsTr("hints")
        }

        Figure {
            width: grid.cellWidth
            visible: card.timed
            value: card.play.clock
            label: qsTr("time")
        }
    }
}
