pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

Modal {
    id: picker

    required property DocumentManager documents
    property PuzzleList list: documents.library

    function choose(row: int): void {
        close();
        documents.choose(list, row);
    }

    title: list === documents.library ? list.name : list.heading
    width: Math.min(Theme.px(1140), parent.width - 2 * margins)
    height: Math.min(Theme.px(780), parent.height - 2 * margins)
    onOpened: {
        grid.currentIndex = documents.firstOfRoom(list);
        grid.positionViewAtIndex(grid.currentIndex, GridView.Beginning);
        grid.forceActiveFocus();
    }

    Note {
        width: parent.width
        visible: text !== ""
        text: picker.list.problems
        color: Theme.bad
    }

    GridView {
        id: grid

        width: parent.width
        height: picker.contentRoom - y
        cellWidth: Math.floor((width - Theme.gap) / Math.max(1, Math.floor(width / Theme.px(176))))
        cellHeight: Theme.px(picker.list === picker.documents.library ? 246 : 190)
        model: picker.visible ? picker.list : null
        clip: true
        cacheBuffer: 0
        activeFocusOnTab: true
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        Keys.onReturnPressed: picker.choose(currentIndex)
        Keys.onSpacePressed: picker.choose(currentIndex)
        Keys.onPressed: event => {
            const page = Math.floor(width / cellWidth) * Math.max(1, Math.floor(height / cellHeight));
            const leap = [-count, count, -page, page][[Qt.Key_Home, Qt.Key_End, Qt.Key_PageUp, Qt.Key_PageDown].indexOf(event.key)];
            if (leap !== undefined) {
                currentIndex = Math.max(0, Math.min(count - 1, currentIndex + leap));
                event.accepted = true;
            }
        }

        delegate: AbstractButton {
            id: entry

            required property int index
            required property string title
            required property string notes

            width: grid.cellWidth
            height: grid.cellHeight
            padding: Theme.gap
            text: title
            focusPolicy: Qt.NoFocus
            hoverEnabled: true
            onClicked: picker.choose(index)

            background: Rectangle {
                radius: Theme.radius
                color: entry.hovered ? Theme.paper : "transparent"
                border.color: Theme.accent
                border.width: grid.currentIndex === entry.index && grid.activeFocus ? Theme.px(2) : 0
            }

            contentItem: Column {
                spacing: Theme.px(2)

                Thumbnail {
                    width: entry.availableWidth
                    height: Theme.px(130)
                    look: Theme
                    list: picker.list
                    row: entry.index
                }

                Body {
                    width: entry.availableWidth
                    horizontalAlignment: Text.AlignHCenter
                    text: entry.title
                    font.weight: Font.DemiBold
                }

                Note {
                    width: entry.availableWidth
                    height: entry.availableHeight - y
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignTop
                    text: entry.notes
                    fontSizeMode: Text.VerticalFit
                    minimumPixelSize: Theme.px(11)
                }
            }
        }
    }
}
