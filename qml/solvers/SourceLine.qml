import QtQuick
import Tansaku.Controls

// One numbered line of source code. A long one wraps, so that none of it is hidden.
Rectangle {
    id: line

    required property string words
    required property int number
    required property int typeSize
    property color wash: "transparent"
    property bool strong: false
    // Whether a run could stop at it, and whether it will.
    property bool stoppable: false
    property bool stops: false
    // Whether the keyboard is on it.
    property bool pointed: false

    implicitHeight: code.implicitHeight + (words === "" ? 0 : Math.round(typeSize * 0.16))
    radius: Theme.px(4)
    color: wash
    border.color: Theme.accent
    border.width: pointed ? 2 : 0
    Accessible.role: Accessible.ListItem
    Accessible.name: `${number}: ${words}`
    Accessible.checked: stops

    Rectangle {
        x: Theme.px(4)
        anchors.verticalCenter: digits.verticalCenter
        width: Theme.px(9)
        height: width
        radius: width / 2
        visible: line.stoppable || line.stops
        color: line.stops ? Theme.bad : "transparent"
        border.color: line.stops ? Theme.bad : Theme.faint
    }

    Body {
        id: digits

        x: code.x - width - Math.round(line.typeSize * 0.7)
        y: code.y
        text: line.number
        color: Theme.muted
        font.family: Theme.codeFamily
        font.pixelSize: line.typeSize
    }

    Body {
        id: code

        x: Theme.px(15) + Math.round(line.typeSize * (0.7 + 0.61 * Math.max(2, String(line.number).length)))
        y: Math.round((line.height - height) / 2)
        width: line.width - x
        text: line.words
        wrapMode: Text.WrapAnywhere
        color: /^\s*(#|\/\/)/.test(line.words) ? Theme.muted : Theme.ink
        font.family: Theme.codeFamily
        font.pixelSize: line.typeSize
        font.weight: line.strong ? Font.Bold : Font.Normal
    }
}
