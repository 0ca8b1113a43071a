import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// Back and forwards through a few steps, with a slider for when they are many.
RowLayout {
    id: bar

    property string label
    property int value
    property int from: 0
    property int to
    property string backLabel
    property string forwardLabel
    // Whether stepping off either end comes round again.
    property bool wraps: false

    signal stepped(int way)
    signal moved(int value)

    spacing: Theme.px(6)

    IconButton {
        name: "left"
        quiet: false
        text: bar.backLabel
        enabled: bar.wraps || bar.value > bar.from
        onClicked: bar.stepped(-1)
    }

    IconButton {
        name: "right"
        quiet: false
        text: bar.forwardLabel
        enabled: bar.wraps || bar.value < bar.to
        onClicked: bar.stepped(1)
    }

    Body {
        Layout.minimumWidth: Theme.px(132)
        text: bar.label
    }

    ValueSlider {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.px(40)
        from: bar.from
        to: bar.to
        stepSize: 1
        value: bar.value
        Accessible.name: bar.label
        onMoved: bar.moved(Math.round(value))
    }
}
