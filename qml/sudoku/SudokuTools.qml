import QtQuick
import QtQuick.Layouts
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

        RowLayout {
            width: parent.width

            Body {
                Layout.fillWidth: true
                text: qsTr("Symmetry guide")
            }

            Picker {
                objectName: "guide"
                small: true
                labels: tools.drawing.maker.symmetries
                current: tools.drawing.symmetry
                Accessible.description: qsTr("Symmetry guide")
                onChosen: index => tools.drawing.symmetry = index
            }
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

    // Last, since its height follows the puzzle.
    Card {
        width: parent.width
        visible: techniques.text !== ""
        title: qsTr("Behind the rating")

        Note {
            id: techniques

            objectName: "ratingTechniques"
            width: parent.width
            text: Array.from(tools.drawing.analyst.techniques).join("\n")
            color: Theme.ink
        }
    }
}
