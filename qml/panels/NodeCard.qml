import QtQuick
import Tansaku
import Tansaku.Controls

// The node under the pointer. Its parent is the window's content, so that it can leave the panel.
Surface {
    id: card

    required property NodePreview preview
    readonly property real clearance: Theme.px(22)
    readonly property real lastX: (parent ? parent.width : 0) - width - Theme.gap
    readonly property real lastY: (parent ? parent.height : 0) - height - Theme.gap
    // It hides none of the tree if there is room below that or beside it.
    readonly property bool below: preview.tree.bottom + Theme.gap <= lastY
    readonly property bool beside: !below && preview.tree.left - width - clearance >= 0

    objectName: "nodeCard"
    x: Math.round(beside ? preview.tree.left - width - clearance : Math.max(Theme.gap, Math.min(preview.point.x - width / 2, lastX)))
    y: {
        if (below) {
            return Math.round(preview.tree.bottom + Theme.gap);
        }
        if (beside) {
            return Math.round(Math.max(Theme.gap, Math.min(preview.point.y - height / 2, lastY)));
        }
        return Math.round(preview.point.y + clearance <= lastY ? preview.point.y + clearance : Math.max(0, preview.point.y - clearance - height));
    }
    z: 1000
    width: words.x + words.width + Theme.padding
    height: Math.max(words.height, preview.hasBoard ? board.height : 0) + 2 * Theme.gap
    visible: preview.shown
    border.color: Theme.faint

    PreviewBoard {
        id: board

        x: Theme.gap
        y: Theme.gap
        width: Theme.px(210)
        height: width
        visible: card.preview.hasBoard
        look: Theme
        preview: card.preview
    }

    Column {
        id: words

        x: Theme.padding + (card.preview.hasBoard ? board.x + board.width : 0)
        y: Theme.gap
        width: Theme.px(250)
        spacing: Theme.px(6)

        Body {
            width: words.width
            text: card.preview.title
            wrapMode: Text.Wrap
            font.weight: Font.DemiBold
        }

        Note {
            objectName: "nodeFate"
            width: words.width
            visible: text !== ""
            text: card.preview.fate
            color: Theme.ink
        }

        Note {
            objectName: "nodeSize"
            width: words.width
            visible: text !== ""
            text: card.preview.size
            color: Theme.ink
        }

        Note {
            objectName: "nodeChoices"
            width: words.width
            visible: text !== ""
            text: card.preview.choices
        }
    }
}
