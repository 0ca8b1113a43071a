pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A cube, in three dimensions and as flat layers. Both show the same stage.
FocusScope {
    id: board

    required property Stage stage
    // Qt Quick 3D draws nothing without OpenGL, Vulkan, Metal or Direct3D.
    readonly property bool flatOnly: GraphicsInfo.api === GraphicsInfo.Software
    property CubeScene scene: null
    // Null for the moment in which the stage has gone on to another puzzle.
    readonly property QueensViewState viewState: stage?.viewState as QueensViewState
    readonly property bool large: viewState !== null && viewState.size > 6

    // The 3D view comes first, then the flat layers, then the compass, until a person says otherwise.
    readonly property bool roomy: width >= Theme.px(700)
    property bool filled: width < Theme.px(large ? 560 : 470) || height < Theme.px(300)
    property bool compassWanted: roomy && !large && height >= Theme.px(380)
    readonly property bool showsFlat: flatOnly || (!filled && (roomy || !compassWanted))
    readonly property real middleY: bar.height + Theme.px(6)
    readonly property real middleHeight: legend.y - Theme.px(5) - middleY
    readonly property real compassWidth: compassWanted ? Theme.px(126) : 0
    readonly property real spareWidth: width - compassWidth - Math.round(1.06 * middleHeight)
    // One column of layers, unless there are many and there is room for two.
    readonly property real columnWidth: Math.round(Theme.px(60) + middleHeight / Math.max(4, viewState?.size ?? 4))
    readonly property real flatWidth: large ? Math.min(Theme.px(320), Math.round(0.37 * width)) : viewState?.size > 4 && spareWidth >= Theme.px(215) ? Math.min(spareWidth, Math.round(0.64 * middleHeight)) : columnWidth

    focus: true
    onCompassWantedChanged: {
        if (compass.focus) {
            flat.focus = true;
        }
    }

    // Folded to no width, it still takes the keys and tells the 3D view what to draw.
    FlatBoard {
        id: flat

        objectName: "board"
        x: board.width - width
        y: board.middleY
        width: board.flatOnly ? board.width - board.compassWidth : board.showsFlat ? board.flatWidth : 0
        height: board.middleHeight
        stage: board.stage
        focus: true
        label: qsTr("Layers")
    }

    // A Loader in Qt 6.4 cannot make a bound component.
    Repeater {
        model: board.GraphicsInfo.api !== GraphicsInfo.Unknown && !board.flatOnly ? 1 : 0

        CubeScene {
            id: cube

            x: board.compassWidth
            y: flat.y
            width: flat.x - x - (board.showsFlat ? Theme.px(4) : 0)
            height: flat.height
            layers: flat
            Component.onCompleted: board.scene = cube
        }
    }

    CompassPane {
        id: compass

        y: flat.y
        width: Theme.px(120)
        height: flat.height
        visible: board.compassWanted
        layers: flat
        view: board.scene?.view ?? null
    }

    CubeBar {
        id: bar

        width: board.width
        viewState: board.viewState
        view: board.scene?.view ?? null
        filled: !board.showsFlat
        compassShown: board.compassWanted
        onCompassToggled: board.compassWanted = !board.compassWanted
        onFillToggled: {
            board.filled = board.showsFlat;
            if (!board.roomy) {
                board.compassWanted = false;
            }
        }
    }

    BoardKeys {
        id: legend

        y: board.height - height
        width: board.width
        board: flat
        viewState: board.viewState
        cube: true
        dotted: !board.flatOnly && board.viewState !== null && !board.viewState.apart && !board.large
        note: board.flatOnly ? qsTr("This display cannot show 3D. The layers work as usual.") : ""
    }
}
