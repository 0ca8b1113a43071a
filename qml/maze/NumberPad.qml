pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// Ten digits for the mouse, and under them wider keys that share the row.
Flow {
    id: pad

    required property list<string> extras
    // How many digits wide each is.
    required property list<int> spans

    signal digitPressed(string digit)
    signal extraPressed(int index)

    spacing: Theme.px(4)

    Repeater {
        model: 10 + pad.spans.length

        TextButton {
            required property int index

            width: (pad.spans[index - 10] ?? 1) * Math.floor((pad.width + pad.spacing) / 10) - pad.spacing
            leftPadding: 0
            text: index < 10 ? (index + 1) % 10 : pad.extras[index - 10]
            focusPolicy: Qt.NoFocus
            onClicked: index < 10 ? pad.digitPressed(text) : pad.extraPressed(index - 10)
        }
    }
}
