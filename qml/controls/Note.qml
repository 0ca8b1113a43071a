import QtQuick
import Tansaku.Controls

Body {
    color: Theme.muted
    font.pixelSize: Theme.smallSize
    wrapMode: Text.Wrap
}
