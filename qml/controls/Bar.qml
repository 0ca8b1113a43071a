import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// A strip along the bottom of the window, of controls that are one line high.
Rectangle {
    default property alias content: row.data

    implicitHeight: Theme.px(62)
    color: Theme.card

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.line
    }

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.padding
        spacing: Theme.px(8)
    }
}
