import QtQuick
import Tansaku
import Tansaku.Controls

// Switches one family of rays, and is its key too.
TextButton {
    id: button

    required property QueensViewState viewState
    required property int family
    required property string glyph
    required property color colour
    readonly property bool shown: viewState !== null && (viewState.rayFamilies & (1 << family)) !== 0

    objectName: "rays" + family
    small: true
    leftPadding: Theme.px(24)
    rightPadding: Theme.px(8)
    Accessible.role: Accessible.CheckBox
    Accessible.checked: shown
    onClicked: viewState.rayFamilies ^= 1 << family

    contentItem: Body {
        text: button.text
        color: button.shown ? Theme.ink : Theme.faint
        font.pixelSize: Theme.smallSize
        font.strikeout: !button.shown
    }

    Image {
        readonly property color ink: button.shown ? button.colour : Theme.faint

        anchors.verticalCenter: parent.verticalCenter
        x: Theme.px(7)
        sourceSize.width: Theme.px(14)
        sourceSize.height: Theme.px(14)
        source: "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${button.glyph}" fill="${ink}" stroke="${ink}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/></svg>`)
    }
}
