pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku

FocusScope {
    id: screen

    readonly property Race race: Studio.race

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
            [Qt.Key_R]: race.runOn
        };
        event.accepted = event.key in actions && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            actions[event.key]();
        }
    }

    Later {
        id: later
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(8)

        RaceBar {
            Layout.margins: Theme.gap
            Layout.topMargin: Theme.px(8)
            Layout.bottomMargin: 0
            visible: !Studio.presenting
            race: screen.race
            onFinished: lanes.forceActiveFocus()
        }

        RowLayout {
            id: lanes

            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            Layout.topMargin: Studio.presenting ? Theme.gap : 0
            spacing: Theme.gap
            focus: true

            Repeater {
                model: screen.race.lanes

                LaneCard {
                    required property Lane modelData
                    required property int index

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    lane: modelData
                    number: index + 1
                    onRemoved: later.call(() => screen.race.removeLane(index))
                }
            }
        }

        Surface {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(screen.height * 0.26)
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap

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
            Layout.fillWidth: true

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

            Slide {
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
                readonly property var durations: [5, 20, 60, 180]

                labels: durations.map(seconds => qsTr("Replay over %1 s").arg(seconds))
                current: durations.indexOf(screen.race.duration)
                onChosen: index => screen.race.duration = durations[index]
            }

            PresenterButtons {}
        }
    }
}
