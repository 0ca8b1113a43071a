import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// A column that scrolls when it does not fit, and keeps the keyboard's place in view. Its scroll bar
// stands just outside it, so that the content's width never depends on the content's height.
Item {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property real contentHeight: column.height
    readonly property real scrolled: flick.contentY
    readonly property Item focused: Window.activeFocusItem

    // By the wheel, a drag or the scroll bar.
    signal moved

    function scrollTo(top: real): void {
        flick.contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    function showFocus(): void {
        let ancestor = focused;
        while (ancestor && ancestor !== column) {
            ancestor = ancestor.parent;
        }
        if (ancestor) {
            const top = focused.mapToItem(column, 0, 0).y;
            scrollTo(Math.min(top - Theme.gap, Math.max(flick.contentY, top + focused.height - height)));
        }
    }

    onFocusedChanged: showFocus()

    Flickable {
        id: flick

        anchors.fill: parent
        contentHeight: root.contentHeight
        clip: contentHeight > height
        interactive: clip
        boundsBehavior: Flickable.StopAtBounds
        onContentYChanged: {
            if (moving || scroller.pressed) {
                root.moved();
            }
        }
        ScrollBar.vertical: Scroller {
            id: scroller

            parent: root
            x: root.width
            height: root.height
        }

        Column {
            id: column

            width: root.width
            spacing: Theme.gap
        }
    }
}
