pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku

ExportDialog {
    id: dialog

    readonly property var kinds: [qsTr("Sudoku"), qsTr("Queens"), qsTr("Maze")]
    readonly property bool generating: maker.source === WorksheetMaker.Generated
    readonly property bool listing: maker.source === WorksheetMaker.OpenList
    readonly property bool queens: maker.puzzle === Studio.Queens
    // What still reads on paper.
    readonly property var sizes: queens && maker.cube ? [3, 4, 5, 6] : [[4, 6, 9, 12, 16, 25], [4, 5, 6, 7, 8, 9, 10, 11, 12], [3, 4, 5, 6, 7, 8]][maker.puzzle]
    readonly property WorksheetMaker maker: WorksheetMaker {
        look: PrintLook {}
        workspace: Studio.workspace
        list: Studio.cabinet.list
        title: qsTr("Worksheet")
    }

    function generate(puzzle: int, cube: bool): void {
        maker.puzzle = puzzle;
        maker.cube = cube;
        maker.size = queens && cube ? 4 : [9, 8, 4][puzzle];
    }

    title: qsTr("Make a worksheet")
    exporter: maker
    suggestedName: qsTr("worksheet")
    Component.onCompleted: {
        generate(Studio.puzzle % kinds.length, false);
        maker.queensGoal = queens ? Studio.workspace.choice.goalIndex : 0;
    }

    settings: [
        Segmented {
            Layout.fillWidth: true
            small: true
            labels: [qsTr("New puzzles"), qsTr("This puzzle"), qsTr("This list")]
            current: dialog.maker.source
            unavailable: Studio.cabinet.list.count > 0 ? [] : [WorksheetMaker.OpenList]
            onChosen: index => dialog.maker.source = index
        },
        PickerRow {
            objectName: "kind"
            visible: dialog.generating
            label: qsTr("Puzzle")
            values: [0, 1, 2, 3]
            labels: [dialog.kinds[0], dialog.kinds[2], qsTr("Queens, 2D"), qsTr("Queens, 3D")]
            value: dialog.queens ? 2 + Number(dialog.maker.cube) : Number(dialog.maker.puzzle === Studio.Maze)
            onChosen: value => dialog.generate([Studio.Sudoku, Studio.Maze, Studio.Queens, Studio.Queens][value], value === 3)
        },
        PickerRow {
            objectName: "size"
            visible: dialog.generating
            label: qsTr("Size")
            values: dialog.sizes
            value: dialog.maker.size
            onChosen: value => {
                dialog.maker.size = value;
                // A small sudoku is seldom anything but easy.
                if (dialog.maker.puzzle === Studio.Sudoku && value < 9) {
                    dialog.maker.grade = 0;
                }
            }
        },
        PickerRow {
            visible: dialog.generating && !dialog.queens
            label: qsTr("Difficulty")
            values: Array.from(dialog.maker.grades).map((name, index) => index)
            labels: dialog.maker.grades
            value: dialog.maker.grade
            onChosen: value => dialog.maker.grade = value
        },
        Picker {
            objectName: "queensGoal"
            Layout.fillWidth: true
            visible: dialog.maker.showsQueens
            labels: dialog.maker.queensGoals
            current: dialog.maker.queensGoal
            Accessible.description: qsTr("Goal")
            onChosen: index => dialog.maker.queensGoal = index
        },
        Stepper {
            visible: dialog.generating
            label: qsTr("Seed")
            value: dialog.maker.seed
            to: 99999
            onChosen: value => dialog.maker.seed = value
        },
        Note {
            Layout.fillWidth: true
            visible: dialog.listing
            text: Studio.cabinet.list.name
        },
        Stepper {
            visible: dialog.listing
            label: qsTr("Start at puzzle")
            value: dialog.maker.firstRow
            to: Studio.cabinet.list.count
            onChosen: value => dialog.maker.firstRow = value
        },
        Stepper {
            visible: dialog.generating || dialog.listing
            label: qsTr("Number of puzzles")
            value: dialog.maker.count
            to: 240
            onChosen: value => dialog.maker.count = value
        },
        Heading {
            Layout.topMargin: Theme.px(10)
            text: qsTr("Page")
        },
        Field {
            objectName: "worksheetTitle"
            Layout.fillWidth: true
            value: dialog.maker.title
            maximumLength: 120
            placeholderText: qsTr("Title")
            Accessible.name: placeholderText
            onTextEdited: dialog.maker.title = text
        },
        PickerRow {
            objectName: "perPage"
            label: qsTr("Puzzles on a page")
            values: [1, 2, 4, 6]
            value: dialog.maker.perPage
            onChosen: value => {
                if (dialog.maker.count === dialog.maker.perPage) {
                    dialog.maker.count = value;
                }
                dialog.maker.perPage = value;
            }
        },
        PickerRow {
            label: qsTr("Paper")
            values: [false, true]
            labels: ["A4", qsTr("US Letter")]
            value: dialog.maker.letter
            onChosen: value => dialog.maker.letter = value
        },
        Toggle {
            text: qsTr("Add an answer key")
            lit: dialog.maker.withKey
            onClicked: dialog.maker.withKey = !lit
        }
    ]
}
