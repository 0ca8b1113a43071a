import QtQuick
import Tansaku.Controls

// A panel that is as tall as its column of content.
Panel {
    default property alias rows: column.data

    implicitHeight: frameHeight + column.height

    Column {
        id: column

        width: parent.width
        spacing: Theme.px(8)
    }
}
