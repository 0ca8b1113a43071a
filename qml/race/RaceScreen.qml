pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

FocusScope {
    id: screen

    required property Studio studio
    readonly property Race race: studio.race
    // The lanes' boards, their trees, or two trees laid over each other.
    property int view: 0
    readonly property bool overlaid: view === 2

    function jump(share: real): void {
        race.pause();
        race.share = share;
    }

    onOverlaidChanged: race.comparison.wanted = overlaid
    Component.onCompleted: race.comparison.wanted = overlaid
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
            [Qt.Key_T]: () => view = (view + 1) % 3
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

    Item {
        id: views

        x: Theme.gap
        y: screen.studio.presenting ? Theme.px(6) : terms.y + terms.height + Theme.px(4)
        width: terms.width
        height: Theme.px(38)
        focus: true

        Segmented {
            id: chooser

            anchors.verticalCenter: parent.verticalCenter
            small: true
            color: Theme.card
            labels: [qsTr("Boards"), qsTr("Trees, on one scale"), qsTr("Two trees overlaid")]
            current: screen.view
            onChosen: index => screen.view = index
        }

        TreeKeyView {
            x: chooser.width + Theme.padding
            width: views.width - x
            height: views.height
            visible: screen.view === 1
            look: Theme
            ranked: screen.race.scored
        }
    }

    OverlayCard {
        ranked: screen.race.scored
        x: lanes.x
        y: lanes.y
        width: lanes.width
        height: bar.y - y - Theme.px(8)
        visible: screen.overlaid
        comparison: screen.race.comparison
    }

    EvenGrid {
        id: lanes

        x: Theme.gap
        y: views.y + views.height + Theme.px(4)
        width: terms.width
        height: progress.y - y - Theme.px(8)
        columns: Math.max(1, screen.race.lanes.count)
        columnSpacing: Theme.gap
        visible: !screen.overlaid

        Repeater {
            model: screen.race.lanes

            LaneCard {
                width: lanes.cellWidth
                height: lanes.height
                race: screen.race
                wantsTree: screen.view === 1
                removable: screen.race.canRemove
                onRemoved: screen.race.removeLane(index)
            }
        }
    }

    Surface {
        id: progress

        x: Theme.gap
        y: bar.y - height - Theme.px(8)
        width: terms.width
        height: Math.round(screen.height * 0.24)
        visible: !screen.overlaid

        Body {
            id: standing

            objectName: "standing"
            x: Theme.padding
            y: Theme.px(4)
            width: parent.width - 2 * x
            height: Theme.px(32)
            text: screen.race.standing
            wrapMode: Text.Wrap
            font.pixelSize: Theme.px(17)
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.px(11)
            Accessible.role: Accessible.StatusBar
            Accessible.name: text
        }

        Announcement {
            words: screen.race.standing
        }

        RacePlot {
            objectName: "racePlot"
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            anchors.topMargin: standing.y + standing.height
            look: Theme
            race: screen.race
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Progress")
        }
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
