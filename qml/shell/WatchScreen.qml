import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: screen

    required property Studio studio
    required property Commands commands
    // Whether a program's source has the whole column.
    property bool sourceEnlarged: false
    readonly property bool ownProgram: run.program.active
    readonly property Run run: studio.run
    readonly property Transport transport: studio.transport

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_Space]: transport.togglePlaying,
            [Qt.Key_Right]: transport.stepForward,
            [Qt.Key_PageDown]: transport.stepForward,
            [Qt.Key_Left]: transport.stepBack,
            [Qt.Key_PageUp]: transport.stepBack,
            [Qt.Key_Home]: transport.toStart,
            [Qt.Key_End]: transport.toEnd,
            [Qt.Key_Escape]: () => run.finished ? transport.pause() : transport.stop(),
            [Qt.Key_Up]: () => studio.preferences.speed = Math.min(transport.speed + 1, transport.fastestSpeed),
            [Qt.Key_Down]: () => studio.preferences.speed = Math.max(transport.speed - 1, 0),
            [Qt.Key_S]: () => transport.runOnTo(Transport.NextSolution),
            [Qt.Key_R]: () => transport.runOnTo(Transport.NextRecord),
            [Qt.Key_D]: () => transport.runOnTo(Transport.NextDeadEnd),
            [Qt.Key_B]: () => transport.runOnTo(Transport.NextBacktrack),
            [Qt.Key_E]: engineBar.showGallery,
            [Qt.Key_M]: () => studio.presenting || engineBar.showSolverMenu(),
            [Qt.Key_G]: engineBar.findBug,
            [Qt.Key_A]: studio.solvers.runAgain
        };
        event.accepted = event.key in actions && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            actions[event.key]();
        }
    }

    EngineBar {
        id: engineBar

        x: Theme.gap
        y: Theme.px(8)
        width: parent.width - 2 * x
        visible: !screen.studio.presenting
        studio: screen.studio
        commands: screen.commands
        note: screen.run.foldNote || (screen.studio.handedOver ? qsTr("Carrying on from your position") : screen.studio.workspace.title)
    }

    Loader {
        readonly property string file: screen.studio.presenting ? "RunDisplay.qml" : ""

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.bottomMargin: bar.height + Theme.px(8)
        focus: screen.studio.presenting
        onFileChanged: setSource(file, {
            "run": screen.run,
            "transport": screen.transport,
            "panels": Qt.binding(() => screen.studio.preferences.presentedPanels)
        })
    }

    Item {
        id: desk

        anchors.top: engineBar.bottom
        anchors.bottom: bar.top
        anchors.margins: Theme.px(8)
        x: Theme.gap
        width: parent.width - 2 * x
        visible: !screen.studio.presenting

        StagePane {
            id: board

            width: Math.round(screen.width * (screen.ownProgram ? (screen.run.wide ? 0.42 : 0.36) : screen.run.wide ? 0.52 : screen.run.ledByPicture ? 0.31 : 0.43))
            height: desk.height
            stage: screen.run
            wordy: screen.ownProgram
            focus: !screen.studio.presenting
        }

        PanelArea {
            id: panels

            x: board.width + Theme.gap
            width: desk.width - x
            height: enlarged ? desk.height : code.y - Theme.gap
            visible: !source.enlarged
            run: screen.run
            transport: screen.transport
        }

        CodePanel {
            id: code

            x: panels.x
            y: desk.height - height
            width: figures.x - x - Theme.gap
            height: screen.ownProgram ? Math.round(screen.height * 0.41) : Math.min(Math.max(implicitHeight, Theme.px(236)), Math.round(screen.height * 0.39))
            visible: !panels.enlarged && !screen.ownProgram
            run: screen.run
            transport: screen.transport
        }

        SourcePanel {
            id: source

            x: code.x
            y: enlarged ? 0 : code.y
            width: enlarged ? panels.width : code.width
            height: desk.height - y
            visible: !panels.enlarged && screen.ownProgram
            resizable: true
            enlarged: screen.sourceEnlarged && screen.ownProgram
            run: screen.run
            transport: screen.transport
            onResized: screen.sourceEnlarged = !enlarged
        }

        RunPanel {
            id: figures

            x: desk.width - width
            y: code.y
            width: Theme.px(screen.run.wide ? 210 : 250)
            height: code.height
            visible: !panels.enlarged && !source.enlarged
            run: screen.run
        }
    }

    TransportBar {
        id: bar

        y: parent.height - height
        width: parent.width
        run: screen.run
        transport: screen.transport
        preferences: screen.studio.preferences
        presenting: screen.studio.presenting
        onStopPresenting: screen.studio.presenting = false
    }
}
