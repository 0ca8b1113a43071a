pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// The titles of some pages, with the open one marked. Each row of the model has a `title`.
ListView {
    id: list

    property int page

    signal chosen(int page)

    clip: true
    cacheBuffer: 0
    activeFocusOnTab: true
    currentIndex: page
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: Scroller {}
    Accessible.role: Accessible.List
    Keys.onUpPressed: chosen(Math.max(0, page - 1))
    Keys.onDownPressed: chosen(Math.min(count - 1, page + 1))

    delegate: TextButton {
        id: entry

        required property int index
        required property string title

        width: list.width - Theme.gap
        height: Math.max(Theme.px(28), implicitContentHeight + Theme.px(8))
        quiet: !lit
        lit: index === list.page
        focusPolicy: Qt.NoFocus
        text: title
        Keys.forwardTo: [list]
        onClicked: {
            list.forceActiveFocus();
            list.chosen(index);
        }

        contentItem: Note {
            text: entry.text
            color: Theme.ink
            font.pixelSize: Theme.px(14)
            font.weight: entry.lit && list.activeFocus ? Font.DemiBold : Font.Normal
        }
    }
}
