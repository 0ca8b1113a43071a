import QtQuick
import Tansaku.Controls

CentredRow {
    id: buttons

    property bool playing: false
    property string backKey: "←"
    property string forwardKey: "→"

    signal toStart
    signal stepBack
    signal togglePlaying
    signal stepForward
    signal toEnd

    spacing: Theme.px(2)

    IconButton {
        name: "first"
        text: qsTr("To the start (Home)")
        onClicked: buttons.toStart()
    }

    IconButton {
        name: "back"
        text: qsTr("Step back (%1)").arg(buttons.backKey)
        onClicked: buttons.stepBack()
    }

    IconButton {
        implicitHeight: Theme.px(44)
        name: buttons.playing ? "pause" : "play"
        text: buttons.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
        primary: true
        radius: height / 2
        onClicked: buttons.togglePlaying()
    }

    IconButton {
        name: "forward"
        text: qsTr("Step forward (%1)").arg(buttons.forwardKey)
        onClicked: buttons.stepForward()
    }

    IconButton {
        name: "last"
        text: qsTr("To the end (End)")
        onClicked: buttons.toEnd()
    }
}
