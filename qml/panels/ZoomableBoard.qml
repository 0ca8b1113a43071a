import QtQuick
import Tansaku
import Tansaku.Controls

// A painted board, with a magnifier if it is too large to read.
FocusScope {
    id: board

    required property Stage stage
    readonly property alias view: view
    readonly property bool zoomable: view.canZoomIn || view.canZoomOut

    FlatBoard {
        id: view

        objectName: "board"
        anchors.fill: parent
        anchors.rightMargin: board.zoomable ? Theme.px(30) : 0
        stage: board.stage
        focus: true
    }

    Column {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: Theme.px(4)
        visible: board.zoomable

        IconButton {
            name: "plus"
            text: qsTr("Magnify the board (Ctrl and plus, or scroll)")
            objectName: "magnify"
            small: true
            quiet: false
            enabled: view.canZoomIn
            onClicked: view.zoom(1)
        }

        IconButton {
            name: "minus"
            text: qsTr("See more of the board (Ctrl and minus)")
            small: true
            quiet: false
            enabled: view.canZoomOut
            onClicked: view.zoom(-1)
        }
    }
}
