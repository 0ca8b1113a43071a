pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: pad

    required property SudokuPlay play

    title: qsTr("Enter")
    tools: Segmented {
        small: true
        labels: [qsTr("Digits"), qsTr("Pencil marks")]
        current: Number(pad.play.pencil)
        onChosen: index => pad.play.pencil = index === 1
    }

    Keypad {
        width: parent.width
        topPadding: Theme.px(3)
        size: pad.play.size
        onEntered: digit => pad.play.enter(digit)
    }

    Row {
        spacing: Theme.px(2)

        Toggle {
            width: pad.width - 2 * Theme.padding - 5 * (height + parent.spacing)
            text: qsTr("Automatic marks")
            lit: pad.play.automaticMarks
            onClicked: pad.play.automaticMarks = !lit
        }

        Repeater {
            model: 5

            IconButton {
                id: swatch

                required property int index

                small: true
                quiet: false
                name: index === 0 ? "close" : ""
                text: index === 0 ? qsTr("No colour (Alt+0)") : qsTr("Colour %1 (Alt+%1)").arg(index)
                onClicked: pad.play.paint(index)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: Theme.px(4)
                    radius: Theme.px(4)
                    visible: swatch.index > 0
                    opacity: 0.55
                    color: Theme.numbered(swatch.index)
                }
            }
        }
    }
}
