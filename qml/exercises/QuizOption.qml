import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// One answer to choose. Once one is chosen, a tick or a cross takes the place of the number.
AbstractButton {
    id: option

    required property int number
    property bool current: false
    property bool correct: false
    property bool mistaken: false
    readonly property bool judged: correct || mistaken
    readonly property color tone: correct ? Theme.good : mistaken ? Theme.bad : current ? Theme.accent : Theme.muted

    implicitHeight: Math.max(Theme.px(36), implicitContentHeight + Theme.px(10))
    leftPadding: Theme.px(40)
    rightPadding: Theme.px(8)
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.role: Accessible.RadioButton
    Accessible.name: text
    Accessible.checked: current

    contentItem: Body {
        text: option.text
        wrapMode: Text.Wrap
    }

    background: Rectangle {
        radius: Theme.px(7)
        color: option.correct ? Theme.goodSoft : option.mistaken ? Theme.badSoft : option.current ? Theme.accentSoft : option.hovered && option.enabled ? Theme.paper : Theme.card
        border.color: option.judged || option.current ? option.tone : Theme.line
        border.width: option.judged || option.current ? 2 : 1

        Body {
            width: option.leftPadding
            height: option.height
            visible: !option.judged
            text: option.number
            color: option.tone
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
        }

        Icon {
            x: (option.leftPadding - width) / 2
            anchors.verticalCenter: parent.verticalCenter
            visible: option.judged
            name: option.correct ? "check" : "close"
            colour: option.tone
        }
    }
}
