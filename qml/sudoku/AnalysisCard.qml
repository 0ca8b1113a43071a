import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property SudokuDrawing drawing
    readonly property SudokuAnalyst analyst: drawing.analyst

    title: qsTr("Your puzzle so far")
    tools: TextButton {
        text: card.analyst.canRepair ? qsTr("Remove the marked givens") : qsTr("Show on the grid")
        small: true
        enabled: card.analyst.canShow
        lit: card.analyst.showing && !card.analyst.canRepair
        onClicked: card.analyst.canRepair ? card.drawing.removeBlamed() : card.analyst.showing = !lit
    }

    Row {
        Figure {
            objectName: "givens"
            width: Theme.px(80)
            value: card.analyst.givenCount
            label: qsTr("givens")
        }

        Figure {
            objectName: "solutions"
            width: Theme.px(160)
            value: card.analyst.solutionCount
            label: qsTr("solutions")
        }
    }

    Body {
        objectName: "analysis"
        width: parent.width
        text: card.analyst.verdict
        color: card.analyst.mood === Stage.Neutral ? Theme.ink : Theme.strong(card.analyst.mood)
        font.weight: Font.DemiBold
        wrapMode: Text.Wrap
    }

    // Two lines are kept free, so that the controls below do not jump as one types.
    Note {
        width: parent.width
        height: Math.max(implicitHeight, Theme.px(32))
        verticalAlignment: Text.AlignTop
        text: card.analyst.rating + (card.analyst.rating ? "\n" : "") + card.analyst.finding
    }

    Toggle {
        text: qsTr("Show the digits that each blank can take")
        lit: card.analyst.seeksTrueCandidates
        onClicked: card.analyst.seeksTrueCandidates = !lit
    }

    Note {
        width: parent.width
        visible: text !== ""
        text: card.analyst.trueCandidatesNote
    }
}
