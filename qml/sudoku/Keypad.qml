pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// The digits of a grid for the mouse, and 0 to erase.
EvenGrid {
    id: keypad

    required property int size

    signal entered(int digit)

    columns: size <= 6 ? size + 1 : size <= 9 ? 10 : 9

    Repeater {
        model: keypad.size

        TextButton {
            required property int index

            objectName: "digit" + text
            width: keypad.cellWidth
            leftPadding: 0
            text: "123456789ABCDEFGHIJKLMNOP"[index]
            focusPolicy: Qt.NoFocus
            onClicked: keypad.entered(index + 1)
        }
    }

    IconButton {
        width: keypad.cellWidth
        name: "close"
        quiet: false
        text: qsTr("Erase")
        focusPolicy: Qt.NoFocus
        onClicked: keypad.entered(0)
    }
}
