import QtQuick
import Tansaku.Controls

// One line of the sheet of shortcuts. Without an action, it is a heading.
Row {
    id: line

    required property string keys
    property string action

    width: parent?.width ?? 0
    topPadding: action ? 0 : Theme.px(6)

    Body {
        id: label

        width: line.action ? Theme.px(135) : line.width
        text: line.keys
        color: line.action ? Theme.ink : Theme.accent
        font.weight: Font.DemiBold
    }

    Body {
        width: line.width - label.width
        text: line.action
        wrapMode: Text.Wrap
    }
}
