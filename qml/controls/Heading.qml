import QtQuick
import Tansaku.Controls

Body {
    color: Theme.muted
    font.pixelSize: Theme.px(14)
    font.weight: Font.DemiBold
}
