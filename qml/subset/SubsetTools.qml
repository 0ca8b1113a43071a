import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: tools

    required property SubsetDrawing drawing

    title: qsTr("Items")

    Field {
        objectName: "items"
        width: parent.width
        value: tools.drawing.items
        Accessible.name: tools.title
        onSubmitted: typed => tools.drawing.setItems(typed)
    }

    RowLayout {
        width: parent.width

        TextButton {
            Layout.fillWidth: true
            text: qsTr("Add an item")
            onClicked: tools.drawing.addItem()
        }

        TextButton {
            Layout.fillWidth: true
            text: qsTr("Remove an item")
            onClicked: tools.drawing.removeItem()
        }
    }

    RowLayout {
        width: parent.width

        Body {
            id: label

            Layout.fillWidth: true
            text: qsTr("Target")
        }

        Field {
            objectName: "target"
            value: tools.drawing.target
            Accessible.name: label.text
            onSubmitted: typed => tools.drawing.setTarget(typed)
        }
    }
}
