import QtQuick
import Tansaku.Controls

// A counter over its name.
Column {
    id: figure

    required property string value
    required property string label

    Body {
        width: figure.width
        height: Theme.px(26)
        text: figure.value
        font.pixelSize: Theme.figureSize
        font.weight: Font.DemiBold
        elide: Text.ElideNone
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(10)
    }

    Note {
        width: figure.width
        text: figure.label
        wrapMode: Text.NoWrap
    }
}
