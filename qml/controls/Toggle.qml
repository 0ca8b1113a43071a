import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// A check box that shows `lit`, and leaves changing it to whoever handles `clicked`.
AbstractButton {
    id: toggle

    property bool lit: false

    implicitWidth: implicitContentWidth + leftPadding
    implicitHeight: Theme.px(26)
    leftPadding: Theme.px(27)
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: lit

    contentItem: Body {
        text: toggle.text
        color: toggle.enabled ? Theme.ink : Theme.faint
    }

    indicator: Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(19)
        height: width
        radius: Theme.px(5)
        color: toggle.lit ? Theme.accent : Theme.card
        border.color: toggle.lit ? Theme.accent : Theme.faint

        Icon {
            anchors.centerIn: parent
            width: Theme.px(16)
            name: toggle.lit ? "check" : ""
            colour: Theme.card
        }

        FocusRing {
            visible: toggle.visualFocus
        }
    }
}
