pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: pad

    required property SudokuPlay play

    Accessible.name: qsTr("Enter")
    tools: Segmented {
        width: pad.width - Theme.px(22)
        small: true
        labels: [qsTr("Digit"), qsTr("Corner"), qsTr("Centre"), qsTr("Colour"), qsTr("Candidate")]
        current: pad.play.tool
        onChosen: index => pad.play.tool = index
    }

    Keypad {
        width: parent.width
        topPadding: Theme.px(3)
        visible: pad.play.tool < SudokuPlay.ColourTool
        size: pad.play.size
        onEntered: digit => pad.play.enter(digit)
    }

    ColourRow {
        readonly property bool brushes: pad.play.tool === SudokuPlay.CandidateTool

        width: parent.width
        topPadding: Theme.px(3)
        visible: pad.play.tool >= SudokuPlay.ColourTool
        current: brushes ? pad.play.brush : -1
        zeroLabel: brushes ? qsTr("Strike out (Alt+0)") : qsTr("No colour (Alt+0)")
        onChosen: colour => brushes ? pad.play.brush = colour : pad.play.enter(colour)
    }

    Row {
        Note {
            id: lightLabel

            width: Theme.px(44)
            height: Theme.px(26)
            text: qsTr("Light")
        }

        EvenGrid {
            id: lights

            width: pad.width - 2 * Theme.padding - lightLabel.width
            columns: Math.min(pad.play.size + 1, pad.play.size > 12 ? 9 : 13)
            columnSpacing: Theme.px(2)
            rowSpacing: columnSpacing

            Repeater {
                model: pad.play.size + 1

                TextButton {
                    required property int index
                    readonly property bool pairs: index === pad.play.size

                    objectName: "light" + text
                    width: lights.cellWidth
                    leftPadding: 0
                    small: true
                    quiet: !lit
                    lit: pad.play.light === index + 1
                    text: pairs ? "xy" : "123456789ABCDEFGHIJKLMNOP"[index]
                    tip: pairs ? qsTr("Light the cells with two candidates (L)") : qsTr("Light the cells where %1 can go (L)").arg(text)
                    focusPolicy: Qt.TabFocus
                    onClicked: pad.play.light = lit ? 0 : index + 1
                }
            }
        }
    }

    Flow {
        width: parent.width
        spacing: Theme.gap

        Toggle {
            text: qsTr("Automatic marks")
            lit: pad.play.automaticMarks
            onClicked: pad.play.automaticMarks = !lit
        }

        Toggle {
            text: qsTr("Hide impossible marks")
            lit: pad.play.hideImpossible
            onClicked: pad.play.hideImpossible = !lit
        }
    }
}
