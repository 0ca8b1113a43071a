import QtQuick
import Tansaku
import Tansaku.Controls

Column {
    id: tools

    required property SudokuDrawing drawing

    spacing: Theme.gap

    Card {
        width: parent.width
        title: qsTr("Grid")
        tools: TextButton {
            text: qsTr("Clear")
            small: true
            onClicked: tools.drawing.clear()
        }

        Segmented {
            width: parent.width
            small: true
            labels: Array.from(tools.drawing.sizes, size => size + "×" + size)
            current: Array.from(tools.drawing.sizes).indexOf(tools.drawing.size)
            onChosen: index => tools.drawing.size = tools.drawing.sizes[index]
        }

        Keypad {
            width: parent.width
            size: tools.drawing.size
            onEntered: digit => tools.drawing.enter(digit)
        }
    }

    AnalysisCard {
        width: parent.width
        drawing: tools.drawing
    }

    SudokuMakerCard {
        width: parent.width
        maker: tools.drawing.maker
        size: tools.drawing.size
    }
}
