pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

ExportDialog {
    id: dialog

    readonly property ExerciseMaker maker: ExerciseMaker {
        look: PrintLook {}
        workspace: dialog.studio.workspace
        title: qsTr("How search works")
    }

    title: qsTr("Make exercises about search")
    exporter: maker
    suggestedName: qsTr("exercises")
    Component.onCompleted: maker.suggest()

    actions: PageActions {
        maker: dialog.maker
        documents: dialog.studio.documents
        suggestedName: dialog.suggestedName
    }

    settings: [
        RoomRow {
            width: parent.width
            rooms: Array.from(dialog.studio.rooms)
            current: rooms[dialog.maker.roomIndex]
            onChosen: room => dialog.maker.roomIndex = room.index
        },
        Picker {
            objectName: "methodPicker"
            width: parent.width
            labels: dialog.maker.methods
            current: dialog.maker.methodIndex
            Accessible.description: qsTr("Engine")
            onChosen: index => dialog.maker.methodIndex = index
        },
        Note {
            width: parent.width
            visible: text !== ""
            text: dialog.maker.note
        },
        Column {
            width: parent.width
            spacing: Theme.px(2)

            Repeater {
                model: dialog.maker.kinds

                Toggle {
                    required property int kind
                    required property string name
                    required property bool included

                    text: name
                    lit: included
                    onClicked: dialog.maker.toggle(kind)
                }
            }
        },
        Stepper {
            width: parent.width
            label: qsTr("Students")
            value: dialog.maker.students
            to: 200
            onChosen: value => dialog.maker.students = value
        },
        Stepper {
            width: parent.width
            label: qsTr("Seed")
            value: dialog.maker.seed
            to: 99999
            onChosen: value => dialog.maker.seed = value
        },
        Heading {
            topPadding: Theme.px(10)
            text: qsTr("Title and paper")
        },
        Field {
            objectName: "exerciseTitle"
            width: parent.width
            value: dialog.maker.title
            maximumLength: 120
            placeholderText: qsTr("Title")
            Accessible.name: placeholderText
            onTextEdited: dialog.maker.title = text
        },
        PageOptions {
            width: parent.width
            maker: dialog.maker
        },
        Toggle {
            text: qsTr("For printing on both sides")
            lit: dialog.maker.twoSided
            onClicked: dialog.maker.twoSided = !lit
        }
    ]
}
