pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// One of a few, side by side.
Rectangle {
    id: group

    property list<string> labels
    property int current: 0
    // Indices that cannot be chosen now.
    property list<int> unavailable
    property bool small: false
    readonly property int buttonHeight: Theme.px(small ? 24 : 29)
    readonly property real buttonsWidth: Array.from(row.children).reduce((sum, button) => sum + button.implicitWidth, 0)
    readonly property real spacesWidth: 2 * row.x + (labels.length - 1) * row.spacing

    signal chosen(int index)

    implicitWidth: buttonsWidth + spacesWidth
    implicitHeight: buttonHeight + 2 * row.y
    radius: Theme.radius
    color: Theme.paper

    Row {
        id: row

        x: Theme.px(3)
        y: x
        spacing: Theme.px(2)

        Repeater {
            model: group.labels.length

            TextButton {
                required property int index

                width: implicitWidth * (group.width - group.spacesWidth) / Math.max(1, group.buttonsWidth)
                height: group.buttonHeight
                leftPadding: Theme.px(group.small ? 8 : 17)
                text: group.labels[index] ?? ""
                quiet: true
                small: group.small
                primary: index === group.current
                enabled: !Array.from(group.unavailable).includes(index)
                Accessible.role: Accessible.RadioButton
                Accessible.checked: primary
                onClicked: group.chosen(index)
            }
        }
    }
}
