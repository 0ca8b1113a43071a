import QtQuick
import Tansaku
import Tansaku.Controls

// The buttons and the timeline of a slide's search or race.
Item {
    id: transport

    required property SlideKeys keys
    readonly property Classroom classroom: keys.classroom
    readonly property bool searched: classroom.display === Classroom.Searched

    implicitHeight: Theme.px(54)

    TransportButtons {
        id: buttons

        anchors.verticalCenter: parent.verticalCenter
        visible: transport.searched || transport.keys.raced
        playing: transport.keys.playing
        backKey: "↑"
        forwardKey: "↓"
        onToStart: transport.keys.jump(0)
        onStepBack: transport.keys.step(-1)
        onTogglePlaying: transport.keys.togglePlaying()
        onStepForward: transport.keys.step(1)
        onToEnd: transport.keys.jump(1)
    }

    TimelineView {
        id: timeline

        x: buttons.width + Theme.px(8)
        width: transport.width - x
        height: transport.height
        visible: transport.searched
        look: Theme
        run: transport.classroom.run
        Accessible.role: Accessible.Slider
        Accessible.name: transport.classroom.run.progress
        onGrabbed: transport.classroom.transport.pause()
    }

    Column {
        x: timeline.x
        anchors.verticalCenter: parent.verticalCenter
        visible: transport.keys.raced

        Note {
            objectName: "clock"
            text: transport.classroom.race.clockText
            wrapMode: Text.NoWrap
        }

        ValueSlider {
            width: timeline.width
            value: transport.classroom.race.share
            stepSize: 0.01
            enabled: transport.classroom.race.ready
            Accessible.name: transport.classroom.race.clockText
            onMoved: transport.keys.jump(value)
        }
    }
}
