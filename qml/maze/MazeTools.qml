import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Column {
    id: tools

    required property MazeDrawing drawing

    spacing: Theme.gap

    Card {
        width: parent.width
        title: qsTr("Maze")

        Stepper {
            width: parent.width
            label: qsTr("Junctions across")
            value: tools.drawing.columns
            to: tools.drawing.largestSide
            onChosen: columns => tools.drawing.resize(columns, tools.drawing.rows)
        }

        Stepper {
            width: parent.width
            label: qsTr("Junctions down")
            value: tools.drawing.rows
            to: tools.drawing.largestSide
            onChosen: rows => tools.drawing.resize(tools.drawing.columns, rows)
        }

        NumberPad {
            width: parent.width
            enabled: tools.drawing.onRoad
            extras: ["+", "−", "×", qsTr("Remove road")]
            spans: [2, 2, 2, 4]
            onDigitPressed: digit => tools.drawing.type(digit)
            onExtraPressed: index => index < 3 ? tools.drawing.setSign(extras[index]) : tools.drawing.removeRoad()
        }

        GridLayout {
            width: parent.width
            columns: 2
            rowSpacing: Theme.px(4)
            columnSpacing: Theme.padding

            TextButton {
                Layout.fillWidth: true
                text: qsTr("Start here")
                tip: qsTr("S; with Shift, one of several")
                enabled: tools.drawing.onJunction
                onClicked: tools.drawing.markStart(false)
            }

            Toggle {
                Layout.fillWidth: true
                text: qsTr("Start anywhere")
                lit: tools.drawing.anyStart
                onClicked: tools.drawing.anyStart = !lit
            }

            TextButton {
                Layout.fillWidth: true
                text: qsTr("Goal here")
                tip: qsTr("G; with Shift, one of several")
                enabled: tools.drawing.onJunction
                onClicked: tools.drawing.markGoal(false)
            }

            Toggle {
                Layout.fillWidth: true
                text: qsTr("End anywhere")
                lit: tools.drawing.anyGoal
                onClicked: tools.drawing.anyGoal = !lit
            }
        }
    }

    MazeMakerCard {
        width: parent.width
        drawing: tools.drawing
    }
}
