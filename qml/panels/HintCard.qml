pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property Play play
    readonly property list<string> stages: [qsTr("Where to look"), qsTr("The idea, drawn on the board"), play.mistaken ? qsTr("Back to the last good position") : qsTr("The move, made for you")]

    title: play.hintTitle ? qsTr("Hint: %1").arg(play.hintTitle) : qsTr("Hint")

    RowLayout {
        width: parent.width

        TextButton {
            objectName: "hint"
            Layout.fillWidth: true
            primary: !card.play.busy
            enabled: !card.play.won
            tip: qsTr("H, or Ctrl+H")
            text: card.play.busy ? qsTr("Thinking… Cancel") : [qsTr("Give me a hint"), qsTr("Show me why"), card.play.mistaken ? qsTr("Go back") : qsTr("Make the move"), qsTr("Another hint")][card.play.hintStage]
            onClicked: card.play.busy ? card.play.cancel() : card.play.hint()
        }

        TextButton {
            visible: card.play.mistaken && card.play.hintStage === 1
            text: qsTr("Go back")
            onClicked: card.play.goBack()
        }

        TextButton {
            visible: card.play.canCarryOn
            text: qsTr("Carry on")
            tip: qsTr("Keep this position, and get hints for the best that it still allows")
            onClicked: card.play.carryOn()
        }
    }

    Repeater {
        model: 3

        Row {
            id: stage

            required property int index
            readonly property bool reached: index < card.play.hintStage

            Heading {
                id: number

                width: Theme.px(20)
                text: stage.index + 1
                color: stage.reached ? Theme.accent : Theme.muted
            }

            Body {
                width: card.width - 2 * Theme.padding - number.width
                text: card.play.hintLines[stage.index] ?? card.stages[stage.index]
                color: stage.reached ? Theme.ink : Theme.muted
                font.pixelSize: Theme.px(14)
                wrapMode: Text.Wrap
            }
        }
    }

    Note {
        width: parent.width
        visible: text !== ""
        text: Array.from(card.play.hintProof).join("\n")
    }
}
