import QtQuick
import Tansaku
import Tansaku.Controls

// The range of a generated maze's numbers, and the cap on its totals.
EvenGrid {
    id: grid

    required property MazeNumbers numbers

    columns: 2

    Picker {
        // The first leaves the generator its own.
        readonly property var ranges: [[1, 0], [1, 3], [1, 5], [1, 9], [1, 20], [5, 20], [10, 50], [10, 99]]

        objectName: "numberRange"
        width: grid.cellWidth
        labels: ranges.map(range => range[1] === 0 ? qsTr("Usual numbers") : qsTr("Numbers %1 to %2").arg(range[0]).arg(range[1]))
        current: ranges.findIndex(range => range[0] === grid.numbers.smallest && range[1] === grid.numbers.largest)
        onChosen: index => {
            grid.numbers.smallest = ranges[index][0];
            grid.numbers.largest = ranges[index][1];
        }
    }

    Picker {
        readonly property var caps: [0, 10, 20, 50, 100, 200, 1000]

        objectName: "totalCap"
        width: grid.cellWidth
        labels: caps.map(cap => cap === 0 ? qsTr("Any totals") : qsTr("Totals 0 to %1").arg(cap))
        current: caps.indexOf(grid.numbers.cap)
        onChosen: index => grid.numbers.cap = caps[index]
    }
}
