import QtQuick
import Tansaku.Controls

// A surface with a title, some tools beside it, and content that fills the rest.
Surface {
    id: panel

    property string title
    property alias tools: toolRow.data
    readonly property Item toolArea: toolRow
    default property alias content: body.data
    // The height of all but the content.
    readonly property real frameHeight: body.y + Theme.gap

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Heading {
        id: heading

        x: Theme.padding
        y: Theme.px(6)
        width: toolRow.x - x - Theme.px(5)
        height: Theme.px(28)
        text: panel.title
    }

    CentredRow {
        id: toolRow

        x: panel.width - width - Theme.px(8)
        anchors.verticalCenter: heading.verticalCenter
        spacing: Theme.px(2)
    }

    Item {
        id: body

        x: Theme.padding
        y: Theme.px(36)
        width: panel.width - 2 * x
        height: panel.height - panel.frameHeight
    }
}
