import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

MenuItem {
    id: entry

    property bool ticked: false
    // The keys that do the same.
    property string keys

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.px(30)
    leftPadding: Theme.px(30)
    rightPadding: hint.implicitWidth + Theme.px(30)
    Accessible.checked: ticked

    contentItem: Body {
        text: entry.text
        color: entry.enabled ? Theme.ink : Theme.faint
        elide: Text.ElideMiddle
    }

    indicator: Icon {
        x: Theme.px(7)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(16)
        name: entry.ticked ? "check" : ""
        colour: Theme.accent
    }

    arrow: Icon {
        x: entry.width - width - Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        name: entry.subMenu ? "right" : ""
        colour: Theme.muted
    }

    background: Rectangle {
        radius: Theme.px(6)
        color: entry.highlighted ? Theme.accentSoft : "transparent"
    }

    Note {
        id: hint

        anchors.verticalCenter: parent.verticalCenter
        x: entry.width - width - Theme.px(8)
        text: entry.keys
    }
}
