import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property QueensDrawing drawing

    title: qsTr("Queens")

    tools: TextButton {
        text: qsTr("Clear")
        small: true
        enabled: !card.drawing.blank
        onClicked: card.drawing.clear()
    }

    Segmented {
        width: parent.width
        labels: [qsTr("Flat board"), qsTr("Cube")]
        current: card.drawing.dimensions - 2
        onChosen: index => card.drawing.dimensions = index + 2
    }

    Stepper {
        width: parent.width
        label: qsTr("Cells along a side")
        value: card.drawing.size
        to: card.drawing.largestSize
        onChosen: size => card.drawing.size = size
    }

    GoalPicker {
        width: parent.width
        choice: card.drawing.choice
    }

    Segmented {
        width: parent.width
        labels: [qsTr("Fix queens"), qsTr("Forbid cells")]
        current: card.drawing.forbidding ? 1 : 0
        onChosen: index => card.drawing.forbidding = index === 1
    }

    Figures {
        width: parent.width
        columns: 3
        figures: card.drawing.figures
    }

    Note {
        width: parent.width
        text: card.drawing.dimensions === 3 ? qsTr("Arrows move, and Page Up and Page Down change layer. Q fixes a queen, X forbids a cell, and Delete clears it.") : qsTr("Arrows move. Q fixes a queen, X forbids a cell, and Delete clears it.")
    }
}
