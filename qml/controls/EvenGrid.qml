import QtQuick
import Tansaku.Controls

// Columns of one width, which its items take as theirs.
Grid {
    readonly property real cellWidth: widthOf(1)
    // For items that take one height too.
    readonly property real tallest: Array.from(children).reduce((most, item) => Math.max(most, item.implicitHeight), 0)

    function widthOf(span: int): real {
        return Math.floor(span * (width + columnSpacing) / Math.max(1, columns)) - columnSpacing;
    }

    rowSpacing: Theme.px(4)
    columnSpacing: Theme.px(4)
}
