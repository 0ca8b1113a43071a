import QtQuick
import Tansaku
import Tansaku.Controls

BoardScreen {
    id: screen

    Loader {
        width: parent.width
        Component.onCompleted: setSource(screen.workspace.room.drawTools, { "drawing": screen.stage })
    }

    DetailsCard {
        width: parent.width
        workspace: screen.workspace
    }

    exits: [
        TextButton {
            text: qsTr("Play it by hand")
            visible: screen.studio.play !== null
            onClicked: screen.studio.mode = Studio.PlayMode
        },
        TextButton {
            text: qsTr("Watch an engine")
            primary: true
            onClicked: screen.studio.mode = Studio.WatchMode
        }
    ]
}
