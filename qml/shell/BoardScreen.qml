import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// The layout of Draw and Play: a large board, cards beside it, and a bar that starts with undo.
FocusScope {
    id: screen

    required property Studio studio
    required property Workspace workspace
    required property Stage stage
    readonly property Item boardPane: board
    default property alias cards: side.content
    property alias actions: leading.data
    // The ways on from here, at the far end of the bar.
    property alias exits: trailing.data
    property alias overBoard: board.overlay
    property alias covered: board.covered
    property alias emphatic: board.emphatic

    function focusBoard(): void {
        board.focusBoard();
    }

    Keys.onEscapePressed: event => {
        focusBoard();
        event.accepted = false;
    }

    StagePane {
        id: board

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: side.width + 2 * Theme.gap
        anchors.bottomMargin: bar.height + Theme.gap
        stage: screen.stage
        focus: true
    }

    ScrollColumn {
        id: side

        x: parent.width - width - Theme.gap
        y: board.y
        width: Theme.sideWidth
        height: board.height
    }

    Bar {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width

        TextButton {
            text: qsTr("Undo")
            tip: "Ctrl+Z"
            enabled: screen.studio.canUndo
            onClicked: screen.studio.undo()
        }

        TextButton {
            text: qsTr("Redo")
            tip: "Ctrl+Y"
            enabled: screen.studio.canRedo
            onClicked: screen.studio.redo()
        }

        Row {
            id: leading

            spacing: Theme.px(8)
        }

        Item {
            Layout.fillWidth: true
        }

        Row {
            id: trailing

            spacing: Theme.px(8)
        }
    }
}
