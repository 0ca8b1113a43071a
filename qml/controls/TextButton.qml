import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// A click leaves the keyboard on the board; Tab still reaches the button.
AbstractButton {
    id: button

    // Filled with the accent: the one thing to do next.
    property bool primary: false
    // Without an outline, for toolbars.
    property bool quiet: false
    property bool small: false
    // Shown as switched on. Unlike `checked`, a click never changes it, so its binding lasts.
    property bool lit: false
    property real radius: Theme.px(7)
    property string trailingIcon
    property string tip
    readonly property color inkColour: !enabled ? Theme.faint : primary ? Theme.card : lit ? Theme.accent : quiet ? Theme.muted : Theme.ink

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: small ? Theme.px(26) : Theme.controlHeight
    leftPadding: Theme.px(small ? 7 : quiet ? 10 : 13)
    rightPadding: trailingIcon ? Theme.px(small ? 24 : 32) : leftPadding
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: tip
    Accessible.checked: lit
    Keys.onReturnPressed: clicked()

    contentItem: Body {
        text: button.text
        color: button.inkColour
        horizontalAlignment: button.trailingIcon ? Text.AlignLeft : Text.AlignHCenter
        font.pixelSize: button.small ? Theme.smallSize : Theme.bodySize
        font.weight: button.primary ? Font.DemiBold : Font.Normal
        font.underline: button.lit && button.quiet
    }

    background: Rectangle {
        radius: button.radius
        color: button.primary && button.enabled ? (button.hovered ? Qt.darker(Theme.accent, 1.12) : Theme.accent) : button.lit || button.down ? Theme.accentSoft : button.hovered && button.enabled ? Theme.paper : button.quiet ? "transparent" : Theme.card
        border.color: button.lit ? Theme.accent : Theme.line
        border.width: button.quiet || (button.primary && button.enabled) ? 0 : button.lit ? 2 : 1

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            x: parent.width - width - Theme.px(button.small ? 3 : 8)
            name: button.trailingIcon
            colour: button.primary ? Theme.card : Theme.muted
        }

        FocusRing {
            visible: button.visualFocus
        }
    }

    Tip {
        text: button.tip
        // The delay may outlast the button's stay in the window.
        visible: button.hovered && button.tip !== "" && button.Window.window !== null
    }
}
