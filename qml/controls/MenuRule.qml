import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

MenuSeparator {
    padding: Theme.px(4)

    contentItem: Rectangle {
        implicitHeight: 1
        color: Theme.line
    }
}
