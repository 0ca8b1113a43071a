pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property Play play
    readonly property list<string> stages: [qsTr("Where to look"), qsTr("The idea, drawn on the board"), play.mistaken ? qsTr("Back to the last good position") : qsTr("The move, made for you")]
    // Without the stages, where the board's own sentence has to do.
    property bool brief: false

    title: qsTr("Hint")

    Body {
        objectName: "hintTitle"
        width: parent.width
        visible: text !== "" && !card.brief
        text: card.play.hintTitle
        wrapMode: Text.Wrap
        font.weight: Font.DemiBold
    }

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

    TextButton {
        width: parent.width
        visible: text !== ""
        text: card.play.mendLabel
        onClicked: card.play.mend()
    }

    StepBar {
        objectName: "links"
        width: parent.width
        visible: card.play.linkCount > 0
        label: value < 0 ? qsTr("Link by link (%1)").arg(card.play.linkCount) : qsTr("Link %1 of %2").arg(value + 1).arg(card.play.linkCount)
        value: card.play.link
        from: -1
        to: card.play.linkCount - 1
        wraps: true
        backLabel: qsTr("The link before (PgUp)")
        forwardLabel: qsTr("The next link (PgDn)")
        onStepped: way => card.play.stepLink(way)
        onMoved: link => card.play.link = link
    }

    Repeater {
        model: card.brief ? 0 : 3

        Row {
            id: stage

            required property int index
            readonly property bool reached: index < card.play.hintStage

            // The board says the idea too, and a chain needs the room for its controls.
            visible: card.play.linkCount === 0 || index === 2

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
