import QtQuick
import Tansaku
import Tansaku.Controls

// The compass of a queen's 26 directions, and what it says of the one pointed at.
FocusScope {
    id: pane

    required property BoardView layers
    // Null on a display without 3D.
    required property CubeView view
    readonly property bool telling: compass.vector !== ""

    CubeCompass {
        id: compass

        objectName: "compass"
        width: pane.width
        height: Math.max(Theme.px(90), Math.min(1.55 * width, pane.height - Theme.px(140)))
        look: Theme
        layers: pane.layers
        yaw: pane.view?.yaw ?? 38
        activeFocusOnTab: true
        Accessible.role: Accessible.Table
        Accessible.name: qsTr("Compass")
        Accessible.description: qsTr("Arrows, Page Up and Page Down choose a direction. Space switches it, and Enter looks along it.")
        onSighted: direction => pane.view?.lookAlong(direction)

        FocusRing {
            anchors.margins: 0
            visible: compass.activeFocus
        }
    }

    Announcement {
        words: pane.telling ? compass.vector + "\n" + details.text : ""
    }

    Column {
        y: compass.height + Theme.px(8)
        width: pane.width
        spacing: Theme.px(2)

        Body {
            objectName: "compassVector"
            width: pane.width
            text: pane.telling ? compass.vector : qsTr("26 directions")
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }

        Note {
            id: details

            objectName: "compassWords"
            width: pane.width
            visible: pane.telling || pane.height >= Theme.px(350)
            text: pane.telling ? compass.family + "\n" + compass.reach : qsTr("Point at one. Click to switch it, or right-click to look along it.")
        }
    }

    TextButton {
        objectName: "growRays"
        y: pane.height - height
        width: pane.width
        visible: pane.view !== null
        text: qsTr("Grow the rays")
        tip: qsTr("One family at a time")
        small: true
        onClicked: pane.view.growRays()
    }
}
