import QtQuick
import Tansaku
import Tansaku.Controls

// What presenting lays over the window: a ring round the pointer, and a blank screen on request.
Item {
    id: presenter

    required property Studio studio
    property bool blank: false
    // In Draw and Play these keys type on the board.
    readonly property bool onlyShowing: studio.mode !== Studio.DrawMode && studio.mode !== Studio.PlayMode

    visible: studio.presenting
    onVisibleChanged: blank = false

    PointerTracker {
        onMoved: point => {
            ring.x = point.x - ring.width / 2;
            ring.y = point.y - ring.height / 2;
            resting.start(5000);
        }
        onPointerLeft: resting.stop()
    }

    Rectangle {
        id: ring

        objectName: "pointerRing"
        width: Theme.px(52)
        height: width
        radius: width / 2
        color: Qt.alpha(Theme.active, 0.22)
        border.color: Theme.active
        border.width: Theme.px(3)
        visible: resting.running

        // A pointer that was only left somewhere stops drawing the eye.
        Delay {
            id: resting
        }
    }

    Rectangle {
        objectName: "blank"
        anchors.fill: parent
        visible: presenter.blank
        color: "black"

        MouseArea {
            anchors.fill: parent
            onClicked: presenter.blank = false
        }
    }

    // A clicker's start button sends one of these, and then Esc.
    Shortcut {
        sequences: ["F5", "Shift+F5"]
        onActivated: presenter.studio.presenting = !presenter.studio.presenting
    }

    Shortcut {
        sequence: "Esc"
        enabled: presenter.studio.presenting
        onActivated: presenter.blank ? presenter.blank = false : presenter.studio.presenting = false
    }

    Shortcut {
        sequences: ["B", "."]
        enabled: presenter.studio.presenting && presenter.onlyShowing
        onActivated: presenter.blank = !presenter.blank
    }
}
