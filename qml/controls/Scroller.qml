import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

ScrollBar {
    id: bar

    minimumSize: 0.06
    visible: size < 1

    contentItem: Rectangle {
        implicitWidth: Theme.px(6)
        radius: width / 2
        color: bar.pressed ? Theme.accent : Theme.faint
    }
}
