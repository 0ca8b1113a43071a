import QtQuick
import Tansaku.Controls

// Its `text` is what a screen reader says and the tip shows.
TextButton {
    id: button

    property string name

    implicitWidth: implicitHeight
    leftPadding: 0
    quiet: true
    tip: text

    contentItem: Item {
        Icon {
            x: Math.round((button.width - width) / 2)
            y: Math.round((button.height - width) / 2)
            width: Math.round(button.height * (button.small ? 0.66 : 0.62))
            name: button.name
            colour: button.quiet && button.enabled && !button.small && !button.primary ? Theme.ink : button.inkColour
        }
    }
}
