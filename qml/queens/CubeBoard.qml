pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// A cube, in three dimensions and as flat layers. Both show the same stage.
FocusScope {
    id: board

    required property Stage stage
    // Qt Quick 3D draws nothing without OpenGL, Vulkan, Metal or Direct3D.
    readonly property bool flatOnly: GraphicsInfo.api === GraphicsInfo.Software
    property CubeScene scene: null
    property bool apart: false
    // Null for the moment in which the stage has gone on to another puzzle.
    readonly property QueensViewState viewState: stage?.viewState as QueensViewState

    focus: true

    FlatBoard {
        id: flat

        objectName: "board"
        x: board.flatOnly ? 0 : Math.round(board.width * 0.53)
        width: board.width - x
        height: bar.y - Theme.px(4)
        stage: board.stage
        focus: true
        label: qsTr("Layers")
    }

    // A Loader in Qt 6.4 cannot make a bound component.
    Repeater {
        model: board.GraphicsInfo.api !== GraphicsInfo.Unknown && !board.flatOnly ? 1 : 0

        CubeScene {
            id: cube

            width: flat.x
            height: flat.height
            layers: flat
            apart: board.apart
            Component.onCompleted: board.scene = cube
        }
    }

    RowLayout {
        id: bar

        y: board.height - height
        width: board.width
        spacing: Theme.px(4)

        TextButton {
            objectName: "pullApart"
            text: qsTr("Pull apart")
            tip: qsTr("Move the layers away from each other")
            small: true
            lit: board.apart
            visible: !board.flatOnly
            onClicked: board.apart = !board.apart
        }

        TextButton {
            objectName: "resetView"
            text: qsTr("Reset view")
            small: true
            visible: board.scene !== null && board.scene.moved
            onClicked: board.scene.reset()
        }

        Note {
            objectName: "cubeNote"
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(4)
            text: board.flatOnly ? qsTr("This display cannot show 3D. The layers work as usual.") : board.scene && board.scene.moved ? "" : qsTr("Drag to turn, scroll to zoom")
            wrapMode: Text.NoWrap
        }

        RaySwitch {
            viewState: board.viewState
            family: 0
            glyph: "M12 4v16M4 12h16"
            colour: Theme.accent
            text: qsTr("6 axis")
            tip: qsTr("Show the 6 rays along the axes")
        }

        RaySwitch {
            viewState: board.viewState
            family: 1
            glyph: "M6 6l12 12M18 6L6 18"
            colour: Theme.good
            text: qsTr("12 face")
            tip: qsTr("Show the 12 rays along the face diagonals")
        }

        RaySwitch {
            viewState: board.viewState
            family: 2
            glyph: "M12 5l7 7-7 7-7-7z"
            colour: Theme.cause
            text: qsTr("8 space")
            tip: qsTr("Show the 8 rays along the space diagonals")
        }
    }
}
