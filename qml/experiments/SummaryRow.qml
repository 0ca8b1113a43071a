pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

Rectangle {
    id: row

    // Its line of the plot, or -1 for the headings.
    required property int index
    // A name, which gets twice the room, and then figures.
    required property list<string> cells

    radius: Theme.px(5)
    color: index < 0 ? Theme.paper : "transparent"
    Accessible.role: Accessible.Row
    Accessible.name: Array.from(cells).join(", ")

    Row {
        x: Theme.px(8)

        Repeater {
            model: row.cells.length

            Body {
                required property int index

                width: (index === 0 ? 2 : 1) * (row.width - Theme.px(16)) / (row.cells.length + 1)
                height: row.height
                text: row.cells[index] ?? ""
                color: row.index < 0 ? Theme.muted : index === 0 ? Theme.numbered(row.index + 1) : Theme.ink
                font.pixelSize: Theme.smallSize
                font.weight: row.index < 0 || index === 0 ? Font.DemiBold : Font.Normal
                horizontalAlignment: index === 0 ? Text.AlignLeft : Text.AlignRight
            }
        }
    }
}
