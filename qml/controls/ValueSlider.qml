import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

Slider {
    id: slider

    implicitWidth: Theme.px(130)
    implicitHeight: Theme.px(22)
    padding: 0
    topInset: (height - Theme.px(4)) / 2
    bottomInset: topInset
    focusPolicy: Qt.TabFocus

    background: Rectangle {
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: slider.visualPosition * parent.width
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: Theme.px(16)
        height: width
        radius: width / 2
        color: Theme.accent

        FocusRing {
            radius: width / 2
            visible: slider.visualFocus
        }
    }
}
