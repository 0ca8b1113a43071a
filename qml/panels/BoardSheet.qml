pragma ComponentBehavior: Bound
import QtQuick
import Tansaku

// A painted board, with the names and the focus that a painting lacks.
BoardView {
    id: view

    property string label: qsTr("Board")
    // Read once for each change, since every read of a C++ list copies it.
    readonly property var cells: Array.from(places)

    look: Theme
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: stage && stage.cursorDescription ? stage.cursorDescription : label
    Accessible.description: stage ? stage.sentence : ""

    Repeater {
        model: view.cells.length

        Item {
            required property int index
            readonly property var place: view.cells[index] ?? { name: "", centre: Qt.point(0, 0) }

            x: place.centre.x - width / 2
            y: place.centre.y - height / 2
            width: Theme.px(14)
            height: width
            Accessible.role: Accessible.Cell
            Accessible.name: place.name
            Accessible.onPressAction: view.pressPlace(index)
        }
    }

    FocusRing {
        visible: view.activeFocus && view.tabbedTo
    }
}
