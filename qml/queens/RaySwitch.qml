import QtQuick
import Tansaku
import Tansaku.Controls

// Switches one family of rays, and is its key too.
TextButton {
    id: button

    required property QueensViewState viewState
    required property int family
    readonly property color colour: [Theme.accent, Theme.good, Theme.cause][family]
    readonly property int rays: viewState?.raysShown[family] ?? 0
    readonly property bool shown: rays > 0

    objectName: "rays" + family
    implicitHeight: Theme.px(22)
    small: true
    quiet: true
    leftPadding: Theme.px(20)
    rightPadding: Theme.px(9)
    Accessible.role: Accessible.CheckBox
    Accessible.checked: shown
    onClicked: viewState.rayFamilies ^= 1 << family

    contentItem: Body {
        text: button.shown && button.rays < [6, 12, 8][button.family] ? qsTr("%1 (%2 shown)").arg(button.text).arg(button.rays) : button.text
        color: button.shown ? button.colour : Theme.muted
        font.pixelSize: Theme.smallSize
        font.weight: Font.Medium
        font.strikeout: !button.shown
    }

    Swatch {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.px(3)
        width: Theme.px(13)
        height: width
        look: Theme
        glyph: button.family
        ink: button.shown ? button.colour : Theme.faint
    }
}
