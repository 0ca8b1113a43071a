import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property SudokuDrawing drawing
    readonly property SudokuAnalyst analyst: drawing.analyst

    title: qsTr("Solutions")
    tools: TextButton {
        text: card.analyst.canRepair ? qsTr("Remove the marked givens") : qsTr("Show on the grid")
        small: true
        enabled: card.analyst.canShow
        lit: card.analyst.showing && !card.analyst.canRepair
        onClicked: card.analyst.canRepair ? card.drawing.removeBlamed() : card.analyst.showing = !lit
    }

    Body {
        objectName: "analysis"
        width: parent.width
        text: card.analyst.verdict
        color: card.analyst.mood === Stage.Neutral ? Theme.ink : Theme.strong(card.analyst.mood)
        font.weight: Font.DemiBold
        wrapMode: Text.Wrap
    }

    // Two lines are kept free, so that the cards below do not jump as one types.
    Note {
        width: parent.width
        height: Math.max(implicitHeight, Theme.px(32))
        verticalAlignment: Text.AlignTop
        text: card.analyst.rating + (card.analyst.rating ? "\n" : "") + card.analyst.finding
    }
}
