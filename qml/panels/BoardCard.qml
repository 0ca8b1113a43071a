import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: card

    required property Stage stage
    // A room may show some puzzles on a board of its own.
    readonly property string component: stage ? stage.boardComponent : ""
    readonly property bool special: component !== ""
    // Whether something lies over the board, so that it takes no input.
    property bool covered: false
    readonly property bool zoomable: !special && (view.canZoomIn || view.canZoomOut)

    onComponentChanged: loader.setSource(component, { "stage": Qt.binding(() => card.stage) })

    Surface {
        anchors.fill: parent
    }

    FlatBoard {
        id: view

        objectName: card.special ? "" : "board"
        anchors.fill: parent
        anchors.margins: Theme.px(8)
        anchors.rightMargin: Theme.px(card.zoomable ? 38 : 8)
        visible: !card.special
        enabled: !card.covered
        stage: card.stage
        focus: !card.special
    }

    Column {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.px(8)
        spacing: Theme.px(4)
        visible: card.zoomable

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

    Loader {
        id: loader

        anchors.fill: parent
        anchors.margins: Theme.px(8)
        enabled: !card.covered
        focus: card.special
    }
}
