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

        // Half a row shows that there are more.
        height: Math.min(implicitHeight, Theme.px(444))
        y: picker.height + Theme.px(4)
        // In a dialog, a press on another picker does not count as one outside.
        onActiveFocusChanged: {
            if (opened && !activeFocus) {
                close();
            }
        }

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
