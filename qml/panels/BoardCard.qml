import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: card

    required property Stage stage
    // A room may show some puzzles on a board of its own.
    readonly property string component: (stage ? String(stage.boardComponent) : "") || "ZoomableBoard.qml"
    // Whether something lies over the board, so that it takes no input.
    property bool covered: false
    property string loaded

    function load(): void {
        if (loaded !== component) {
            loaded = component;
            loader.setSource(component, {
                "stage": Qt.binding(() => card.stage),
                "focus": true
            });
        }
    }

    onComponentChanged: load()
    Component.onCompleted: load()

    Surface {
        anchors.fill: parent
    }

    // Every board is loaded here, so that the keyboard has only one way down to it.
    Loader {
        id: loader

        anchors.fill: parent
        anchors.margins: Theme.px(8)
        enabled: !card.covered
        focus: true
    }
}
