pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// The slides as thumbnails, which can be dragged into another order.
FocusScope {
    id: root

    required property LessonEditor editor
    required property Classroom classroom
    required property SlideThumbnails thumbnails
    // The gap that a dragged slide would go into, from 0 above the first. -1 while none is dragged.
    property int gap: -1
    readonly property real pitch: Theme.px(128)

    signal added
    signal entered

    ListView {
        id: list

        objectName: "slideList"
        width: root.width
        height: tools.y - Theme.px(6)
        model: root.editor.slides
        clip: true
        focus: true
        cacheBuffer: 0
        activeFocusOnTab: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Slides")
        Keys.onUpPressed: root.classroom.turnTo(root.editor.index - 1)
        Keys.onDownPressed: root.classroom.turnTo(root.editor.index + 1)
        Keys.onDeletePressed: root.editor.remove()
        Keys.onReturnPressed: root.entered()
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End;
            if (event.accepted) {
                root.classroom.turnTo(event.key === Qt.Key_Home ? 0 : count - 1);
            }
        }
        onHeightChanged: shower.start(0)

        delegate: MouseArea {
            id: entry

            required property int index
            required property string title
            required property bool asks
            readonly property bool current: index === root.editor.index
            property real pressedAt: 0

            objectName: "slide" + (index + 1)
            width: list.width - Theme.px(10)
            height: root.pitch
            preventStealing: true
            Accessible.role: Accessible.ListItem
            Accessible.name: caption.text
            Accessible.selected: current
            onPressed: mouse => {
                pressedAt = mouse.y;
                list.forceActiveFocus();
                if (!current) {
                    root.classroom.turnTo(index);
                }
            }
            onPositionChanged: mouse => {
                if (root.gap >= 0 || Math.abs(mouse.y - pressedAt) > Theme.px(30)) {
                    root.gap = Math.max(0, Math.min(list.count, Math.round(index + mouse.y / root.pitch)));
                }
            }
            onCanceled: root.gap = -1
            onReleased: {
                const gap = root.gap;
                root.gap = -1;
                if (gap >= 0) {
                    root.editor.move(index, gap > index ? gap - 1 : gap);
                }
            }

            Surface {
                anchors.fill: parent
                anchors.topMargin: Theme.px(3)
                anchors.bottomMargin: Theme.px(3)
                border.color: entry.current ? Theme.accent : Theme.line
                border.width: !entry.current ? 1 : list.activeFocus ? 3 : 2
                opacity: entry.current && root.gap >= 0 ? 0.5 : 1

                SlideThumbnail {
                    x: Theme.px(6)
                    y: x
                    width: parent.width - 2 * x
                    height: caption.y - y
                    look: Theme
                    thumbnails: root.thumbnails
                    slide: entry.index
                }

                Note {
                    id: caption

                    x: Theme.px(8)
                    y: parent.height - height - Theme.px(3)
                    width: parent.width - 2 * x - (entry.asks ? Theme.px(10) : 0)
                    height: Theme.px(32)
                    text: `${entry.index + 1}. ${entry.title}`
                    color: Theme.ink
                    font.pixelSize: Theme.px(12)
                    font.weight: entry.current ? Font.DemiBold : Font.Normal
                }

                Heading {
                    x: caption.x + caption.width + Theme.px(2)
                    anchors.verticalCenter: caption.verticalCenter
                    visible: entry.asks
                    text: "?"
                    color: Theme.active
                }
            }
        }

        Rectangle {
            y: Math.max(0, Math.min(list.height - height, root.gap * root.pitch - list.contentY + list.originY - height / 2))
            width: list.width - Theme.px(10)
            height: Theme.px(4)
            visible: root.gap >= 0
            color: Theme.active
        }
    }

    // The list has its rows only after the editor has said that they changed.
    Delay {
        id: shower

        readonly property int wanted: root.editor.index

        onWantedChanged: start(0)
        onTriggered: list.positionViewAtIndex(wanted, ListView.Contain)
    }

    Row {
        id: tools

        y: root.height - height
        spacing: Theme.px(4)

        IconButton {
            name: "plus"
            quiet: false
            text: qsTr("New slide (Ctrl+Shift+N)")
            onClicked: root.added()
        }

        IconButton {
            name: "copy"
            quiet: false
            text: qsTr("Duplicate (Ctrl+Shift+D)")
            onClicked: root.editor.duplicate()
        }

        IconButton {
            name: "raise"
            quiet: false
            text: qsTr("Move up (Alt+↑)")
            enabled: root.editor.index > 0
            onClicked: root.editor.move(root.editor.index, root.editor.index - 1)
        }

        IconButton {
            name: "lower"
            quiet: false
            text: qsTr("Move down (Alt+↓)")
            enabled: root.editor.index + 1 < list.count
            onClicked: root.editor.move(root.editor.index, root.editor.index + 1)
        }

        IconButton {
            name: "bin"
            quiet: false
            text: qsTr("Delete the slide (Delete)")
            enabled: list.count > 1
            onClicked: root.editor.remove()
        }
    }
}
