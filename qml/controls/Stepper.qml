import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// A labelled whole number with buttons to either side.
RowLayout {
    id: stepper

    property string label
    property int value
    property int from: 1
    property int to: 99

    signal chosen(int value)

    spacing: Theme.px(4)

    Body {
        Layout.fillWidth: true
        text: stepper.label
    }

    IconButton {
        name: "minus"
        quiet: false
        text: qsTr("Decrease: %1").arg(stepper.label)
        enabled: stepper.value > stepper.from
        onClicked: stepper.chosen(stepper.value - 1)
    }

    Field {
        implicitWidth: Theme.px(52)
        leftPadding: 0
        rightPadding: 0
        horizontalAlignment: Text.AlignHCenter
        value: String(stepper.value)
        Accessible.name: stepper.label
        onSubmitted: typed => {
            stepper.chosen(Math.max(stepper.from, Math.min(stepper.to, isNaN(parseInt(typed)) ? stepper.value : parseInt(typed))));
            text = value;
        }
    }

    IconButton {
        name: "plus"
        quiet: false
        text: qsTr("Increase: %1").arg(stepper.label)
        enabled: stepper.value < stepper.to
        onClicked: stepper.chosen(stepper.value + 1)
    }
}
