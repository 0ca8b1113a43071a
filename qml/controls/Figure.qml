import QtQuick
import Tansaku.Controls

// A counter over its name.
Column {
    id: figure

    required property string value
    required property string label
    // How much larger than usual it is.
    property real zoom: 1

    Body {
        width: figure.width
        height: Theme.px(26 * figure.zoom)
        text: figure.value
        font.pixelSize: Math.round(Theme.figureSize * figure.zoom)
        font.weight: Font.DemiBold
        elide: Text.ElideNone
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
    }

    Note {
        width: figure.width
        // Names come from engines too, with and without a capital.
        text: figure.label.charAt(0).toUpperCase() + figure.label.slice(1)
        font.pixelSize: Math.round(Theme.smallSize * figure.zoom)
    }
}
