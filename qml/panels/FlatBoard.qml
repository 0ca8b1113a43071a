pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A painted board, with the names and the focus that a painting lacks.
BoardView {
    id: view

    property string label: qsTr("Board")

    look: Theme
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: stage && stage.cursorDescription ? stage.cursorDescription : label
    Accessible.description: stage ? stage.sentence : ""

    Repeater {
        model: view.places

        Item {
            required property int index
            required property string name
            required property point centre

            x: centre.x - width / 2
            y: centre.y - height / 2
            width: Theme.px(14)
            height: width
            Accessible.role: Accessible.Cell
            Accessible.name: name
            Accessible.onPressAction: view.pressPlace(index)
        }
    }

    FocusRing {
        visible: view.activeFocus && view.tabbedTo
    }
}
