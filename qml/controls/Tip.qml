import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

ToolTip {
    id: tip

    delay: 600
    padding: Theme.px(7)

    contentItem: Body {
        text: tip.text
        color: Theme.card
        font.pixelSize: Theme.smallSize
    }

    background: Rectangle {
        color: Theme.ink
        radius: Theme.px(5)
    }
}
