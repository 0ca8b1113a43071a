import QtQuick
import Tansaku
import Tansaku.Controls

// A flat board of queens, over its legend and the choices of how to look at it.
FocusScope {
    id: board

    required property Stage stage
    // Null for the moment in which the stage has gone on to another puzzle.
    readonly property QueensViewState viewState: stage?.viewState as QueensViewState

    focus: true

    ZoomableBoard {
        id: flat

        width: board.width
        height: board.height - Math.max(legend.height, more.height) - Theme.px(2)
        stage: board.stage
        focus: true
    }

    BoardKeys {
        id: legend

        y: board.height - height
        width: more.x - Theme.px(4)
        board: flat.view
        viewState: board.viewState
    }

    TextButton {
        id: more

        objectName: "boardMenu"
        x: board.width - width
        y: board.height - height
        text: qsTr("View")
        small: true
        trailingIcon: "down"
        onClicked: menu.open()

        ShadingMenu {
            id: menu

            y: -height - Theme.px(4)
            x: more.width - width
            viewState: board.viewState

            MenuRule {}

            MenuEntry {
                objectName: "chessNames"
                text: qsTr("Name the squares as in chess")
                enabled: board.viewState?.offersChessNames ?? false
                ticked: board.viewState?.chessNames ?? false
                onTriggered: board.viewState.chessNames = !ticked
            }
        }
    }
}
