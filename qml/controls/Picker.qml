pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// One of a list, in a menu.
TextButton {
    id: picker

    property list<string> labels
    property int current: -1

    signal chosen(int index)

    text: labels[current] ?? ""
    trailingIcon: "down"
    Accessible.role: Accessible.ComboBox
    onClicked: menu.open()

    PopMenu {
        id: menu

        height: Math.min(implicitHeight, Theme.px(460))
        y: picker.height + Theme.px(4)

        Repeater {
            model: picker.labels.length

            MenuEntry {
                required property int index

                text: picker.labels[index] ?? ""
                ticked: index === picker.current
                onTriggered: {
                    menu.close();
                    picker.chosen(index);
                }
            }
        }
    }
}
