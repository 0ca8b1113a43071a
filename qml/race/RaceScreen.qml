pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

FocusScope {
    id: screen

    required property Studio studio
    readonly property Race race: studio.race

    function jump(share: real): void {
        race.pause();
        race.share = share;
    }

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_Space]: race.togglePlaying,
            [Qt.Key_Right]: () => race.step(1),
            [Qt.Key_Left]: () => race.step(-1),
            [Qt.Key_PageDown]: race.togglePlaying,
            [Qt.Key_PageUp]: () => jump(0),
            [Qt.Key_Home]: () => jump(0),
            [Qt.Key_End]: () => jump(1),
            [Qt.Key_R]: race.runOn,
            [Qt.Key_T]: () => race.view = (race.view + 1) % 3
        };
        event.accepted = event.key in actions && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            actions[event.key]();
        }
    }

    RaceBar {
        id: terms

        x: Theme.gap
        y: Theme.px(8)
        width: parent.width - 2 * x
        visible: !screen.studio.presenting
        race: screen.race
        workspace: screen.studio.workspace
        onFinished: views.forceActiveFocus()
    }

    RaceDisplay {
        id: views

        x: Theme.gap
        y: screen.studio.presenting ? Theme.px(6) : terms.y + terms.height + Theme.px(4)
        width: terms.width
        height: bar.y - y - Theme.px(8)
        race: screen.race
        focus: true
    }

    Bar {
        id: bar

        y: parent.height - height
        width: parent.width

        TransportButtons {
            playing: screen.race.playing
            onToStart: screen.jump(0)
            onStepBack: screen.race.step(-1)
            onTogglePlaying: screen.race.togglePlaying()
            onStepForward: screen.race.step(1)
            onToEnd: screen.jump(1)
        }

        TextButton {
            text: qsTr("Next record or finish")
            tip: "R"
            enabled: screen.race.ready
            onClicked: screen.race.runOn()
        }

        ValueSlider {
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            value: screen.race.share
            stepSize: 0.01
            enabled: screen.race.ready
            Accessible.name: screen.race.clockText
            onMoved: screen.jump(value)
        }

        Body {
            objectName: "clock"
            Layout.preferredWidth: Theme.px(190)
            text: screen.race.clockText
            font.weight: Font.DemiBold
        }

        Picker {
            readonly property list<int> durations: [5, 20, 60, 180]

            labels: Array.from(durations, seconds => qsTr("Replay over %1 s").arg(seconds))
            current: Array.from(durations).indexOf(screen.race.duration)
            onChosen: index => screen.race.duration = durations[index]
        }

        StopPresentingButton {
            visible: screen.studio.presenting
            onClicked: screen.studio.presenting = false
        }
    }
}
