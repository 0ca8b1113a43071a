import QtQuick
import Tansaku.Controls

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: Theme.radius
    color: "transparent"
    border.color: Theme.accent
    border.width: Theme.px(2)
}
