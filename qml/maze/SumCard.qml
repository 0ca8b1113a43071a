pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property MazePlay play
    readonly property list<string> shown: Array.from(play.sums).concat(play.question ? [play.question] : [])

    title: play.answer.showing ? qsTr("The answer") : qsTr("The sum so far")

    StepBar {
        width: parent.width
        visible: card.play.answer.showing
        label: qsTr("Road %1 of %2").arg(value).arg(to)
        value: card.play.answer.walked
        to: card.play.answer.roads
        backLabel: qsTr("One road back (←)")
        forwardLabel: qsTr("One road on (→)")
        onStepped: way => card.play.answer.walked += way
        onMoved: walked => card.play.answer.walked = walked
    }

    RowLayout {
        width: parent.width
        visible: card.play.improvable

        TextButton {
            Layout.fillWidth: true
            text: qsTr("Try again")
            tip: "T"
            primary: true
            onClicked: card.play.tryAgain()
        }

        TextButton {
            Layout.fillWidth: true
            text: card.play.answer.showing ? qsTr("Show it again") : qsTr("Show the answer")
            tip: "A"
            onClicked: card.play.showAnswer()
        }
    }

    RowLayout {
        width: parent.width

        Toggle {
            Layout.fillWidth: true
            text: qsTr("Ask me for each total")
            lit: card.play.arithmetic
            onClicked: card.play.arithmetic = !lit
        }

        TextButton {
            text: qsTr("Finish here")
            visible: card.play.atGoal && !card.play.won && !card.play.improvable
            onClicked: card.play.finish()
        }
    }

    NumberPad {
        id: pad

        width: parent.width
        visible: card.play.arithmetic && !card.play.won && (!card.play.improvable || card.play.question !== "")
        enabled: card.play.question !== ""
        extras: ["−", qsTr("Erase"), qsTr("That is my total")]
        spans: [2, 3, 5]
        onDigitPressed: digit => card.play.typeTotal(digit)
        onExtraPressed: index => [() => card.play.typeTotal("−"), card.play.eraseTotal, card.play.submitTotal][index]()
    }

    Note {
        visible: card.shown.length === 0
        text: qsTr("You start with 1 point.")
    }

    // Last, so that no button moves as it grows. A long route scrolls, or it would push the hint off the screen.
    ScrollColumn {
        width: parent.width
        height: Math.min(contentHeight, Theme.px((pad.visible ? 2 : 4) * 29 - 4))
        visible: card.shown.length > 0
        onHeightChanged: scrollTo(contentHeight)
        onContentHeightChanged: scrollTo(contentHeight)

        Flow {
            width: parent.width
            spacing: Theme.px(4)

            Repeater {
                model: card.shown.length

                Rectangle {
                    id: chip

                    required property int index
                    readonly property bool asked: card.play.question !== "" && index === card.shown.length - 1

                    width: sum.implicitWidth + Theme.px(14)
                    height: Theme.px(25)
                    radius: Theme.px(5)
                    color: asked ? Theme.card : index === card.shown.length - 1 ? Theme.activeSoft : Theme.paper
                    border.color: Theme.active
                    border.width: asked ? Theme.px(2) : 0

                    Body {
                        id: sum

                        anchors.centerIn: parent
                        text: card.shown[chip.index] ?? ""
                        font.pixelSize: Theme.px(14)
                    }
                }
            }
        }
    }
}
