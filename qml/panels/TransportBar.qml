import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Bar {
    id: bar

    required property Run run
    required property Transport transport
    required property Preferences preferences
    required property bool presenting

    signal stopPresenting

    TransportButtons {
        playing: bar.transport.playing
        onToStart: bar.transport.toStart()
        onStepBack: bar.transport.stepBack()
        onTogglePlaying: bar.transport.togglePlaying()
        onStepForward: bar.transport.stepForward()
        onToEnd: bar.transport.toEnd()

        IconButton {
            name: "stop"
            text: qsTr("Stop the search (Esc)")
            enabled: !bar.run.finished
            onClicked: bar.transport.stop()
        }
    }

    Picker {
        readonly property list<int> moments: [Transport.NextSolution, Transport.NextRecord, Transport.NextDeadEnd, Transport.NextBacktrack]

        visible: !bar.presenting
        text: qsTr("Run on to")
        labels: [qsTr("the next solution (S)"), qsTr("the next record (R)"), qsTr("the next dead end (D)"), qsTr("the next backtrack (B)")]
        onChosen: index => bar.transport.runOnTo(moments[index])
    }

    TimelineView {
        objectName: "timeline"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(54)
        look: Theme
        run: bar.run
        Accessible.role: Accessible.Slider
        Accessible.name: bar.run.progress
        onGrabbed: bar.transport.pause()
    }

    Column {
        Layout.preferredWidth: Theme.px(235)
        visible: !bar.presenting

        Body {
            width: parent.width
            height: Theme.px(18)
            text: bar.run.progress
            font.pixelSize: Theme.px(14)
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(10)
        }

        RowLayout {
            width: parent.width

            Note {
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(18)
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(10)
                text: bar.transport.stopText || qsTr("Click a cell to stop when it changes")
            }

            IconButton {
                implicitHeight: Theme.px(18)
                name: "close"
                small: true
                text: qsTr("Clear the stops")
                visible: bar.transport.stopText !== ""
                onClicked: bar.transport.clearStops()
            }
        }
    }

    SpeedSlider {
        preferences: bar.preferences
        transport: bar.transport
    }

    TextButton {
        visible: bar.presenting
        text: qsTr("Panels")
        trailingIcon: "down"
        onClicked: chooser.open()

        Popup {
            id: chooser

            y: -height - Theme.px(4)
            padding: Theme.padding
            margins: Theme.gap
            focus: true

            background: Surface {}

            PanelChooser {
                columns: 1
                panels: bar.preferences.presentedPanels
                onChosen: panels => bar.preferences.presentedPanels = panels
            }
        }
    }

    StopPresentingButton {
        visible: bar.presenting
        onClicked: bar.stopPresenting()
    }
}
