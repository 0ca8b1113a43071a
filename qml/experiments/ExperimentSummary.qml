pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// One row for each line of the plot, over all of its runs.
Column {
    id: table

    required property RowModel lines
    readonly property int rowHeight: Theme.px(lines.count > 4 ? 19 : 23)

    SummaryRow {
        width: table.width
        height: table.rowHeight
        index: -1
        cells: [qsTr("Engine"), qsTr("Finished"), qsTr("Success rate"), qsTr("Median nodes"), qsTr("Median time")]
    }

    Repeater {
        model: table.lines

        SummaryRow {
            width: table.width
            height: table.rowHeight
        }
    }
}
