import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Bar {
    id: bar

    required property Classroom classroom
    required property Preferences preferences
    required property bool presenting
    required property bool watched
    readonly property Transport transport: classroom.transport

    signal explore
    signal stopPresenting

    IconButton {
        name: "left"
        quiet: false
        text: qsTr("Previous slide (←)")
        enabled: bar.classroom.index > 0
        onClicked: bar.classroom.previous()
    }

    TextButton {
        objectName: "next"
        Layout.minimumWidth: Theme.px(110)
        text: bar.classroom.asking ? qsTr("Reveal") : qsTr("Next")
        tip: "→"
        primary: true
        enabled: bar.classroom.asking || bar.classroom.index + 1 < bar.classroom.count
        onClicked: bar.classroom.next()
    }

    Heading {
        Layout.minimumWidth: Theme.px(70)
        Layout.leftMargin: Theme.px(4)
        text: `${bar.classroom.index + 1} / ${bar.classroom.count}`
    }

    TransportButtons {
        visible: bar.watched
        playing: bar.transport.playing
        backKey: "↑"
        forwardKey: "↓"
        onToStart: bar.transport.toStart()
        onStepBack: bar.transport.stepBack()
        onTogglePlaying: bar.transport.togglePlaying()
        onStepForward: bar.transport.stepForward()
        onToEnd: bar.transport.toEnd()
    }

    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(54)

        TimelineView {
            anchors.fill: parent
            visible: bar.watched
            look: Theme
            run: bar.classroom.run
            Accessible.role: Accessible.Slider
            Accessible.name: bar.classroom.run.progress
            onGrabbed: bar.transport.pause()
        }
    }

    SpeedSlider {
        preferences: bar.preferences
        visible: bar.watched
        transport: bar.transport
    }

    TextButton {
        visible: bar.classroom.play !== null
        text: qsTr("Restart")
        onClicked: bar.classroom.play.restart()
    }

    TextButton {
        visible: !bar.presenting
        text: qsTr("Try it yourself")
        tip: qsTr("Opens this slide's puzzle in the studio.")
        onClicked: bar.explore()
    }

    StopPresentingButton {
        visible: bar.presenting
        onClicked: bar.stopPresenting()
    }
}
