pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

ExportDialog {
    id: dialog

    readonly property bool generating: maker.source === WorksheetMaker.Generated
    readonly property bool listing: maker.source === WorksheetMaker.OpenList
    readonly property PuzzleList list: studio.documents.list
    property Room printedRoom
    // Whether it opens on just the puzzle on screen.
    property bool alone: false
    readonly property WorksheetMaker maker: WorksheetMaker {
        look: PrintLook {}
        workspace: dialog.studio.workspace
        list: dialog.list
        title: dialog.alone ? dialog.studio.workspace.room.name : qsTr("Worksheet")
        source: dialog.alone ? WorksheetMaker.OpenPuzzle : WorksheetMaker.Generated
        withKey: !dialog.alone
        onChanged: dialog.printedRoom = printedRoom
    }

    title: alone ? qsTr("Print this puzzle") : qsTr("Make a worksheet")
    exporter: maker
    suggestedName: qsTr("worksheet")
    onPrintedRoomChanged: options.setSource(printedRoom.worksheetOptions, { "maker": maker, "settings": maker.settingsOf(printedRoom) })
    Component.onCompleted: maker.suggest()

    actions: PageActions {
        maker: dialog.maker
        documents: dialog.studio.documents
        suggestedName: dialog.suggestedName
    }

    settings: [
        Segmented {
            width: parent.width
            small: true
            labels: [qsTr("New puzzles"), qsTr("This puzzle"), qsTr("This list")]
            current: dialog.maker.source
            unavailable: dialog.list.count > 0 ? [] : [WorksheetMaker.OpenList]
            onChosen: index => dialog.maker.source = index
        },
        RoomRow {
            width: parent.width
            visible: dialog.generating
            rooms: Array.from(dialog.maker.generatingRooms)
            current: dialog.maker.room
            onChosen: room => dialog.maker.room = room
        },
        Loader {
            id: options

            width: parent.width
            visible: status === Loader.Ready
        },
        Stepper {
            width: parent.width
            visible: dialog.generating
            label: qsTr("Seed")
            value: dialog.maker.seed
            to: 99999
            onChosen: value => dialog.maker.seed = value
        },
        Note {
            width: parent.width
            visible: dialog.listing
            text: dialog.list.name
        },
        Stepper {
            width: parent.width
            visible: dialog.listing
            label: qsTr("Start at puzzle")
            value: dialog.maker.firstRow
            to: dialog.list.count
            onChosen: value => dialog.maker.firstRow = value
        },
        Stepper {
            width: parent.width
            visible: dialog.generating || dialog.listing
            label: qsTr("Number of puzzles")
            value: dialog.maker.count
            to: 240
            onChosen: value => dialog.maker.count = value
        },
        Stepper {
            width: parent.width
            visible: !dialog.generating && !dialog.listing
            label: qsTr("Copies")
            value: dialog.maker.copies
            to: 240
            onChosen: value => dialog.maker.copies = value
        },
        Heading {
            topPadding: Theme.px(10)
            text: qsTr("Title and paper")
        },
        Field {
            objectName: "worksheetTitle"
            width: parent.width
            value: dialog.maker.title
            maximumLength: 120
            placeholderText: qsTr("Title")
            Accessible.name: placeholderText
            onTextEdited: dialog.maker.title = text
        },
        PickerRow {
            objectName: "perPage"
            width: parent.width
            visible: dialog.generating || dialog.listing || dialog.maker.copies > 1
            label: qsTr("Puzzles on a page")
            values: [1, 2, 4, 6]
            value: dialog.maker.perPage
            onChosen: value => {
                if (dialog.maker.count === dialog.maker.perPage) {
                    dialog.maker.count = value;
                }
                dialog.maker.perPage = value;
            }
        },
        PageOptions {
            width: parent.width
            maker: dialog.maker
        }
    ]
}
