import QtQuick
import Tansaku
import Tansaku.Controls

// A run with the chosen panels only, and its sentence under them.
Item {
    id: display

    required property Run run
    required property Transport transport
    required property list<string> panels
    // Indices into the run's panels. There is room for the first two.
    readonly property list<int> pictures: Array.from(run.panelKinds, (kind, index) => shows(kind) || (kind === "tree" && shows("icicle")) ? index : -1).filter(index => index >= 0).slice(0, 2)
    readonly property bool hasSide: pictures.length > 0 || shows("code") || shows("figures")
    readonly property bool hasBoard: shows("board") || !hasSide
    // The pictures and the code share what the figures leave, and the code takes a little less.
    readonly property int sharers: pictures.length + Number(shows("code"))
    readonly property real sharedHeight: board.height - (shows("figures") ? figures.height + Theme.gap : 0) - (sharers - 1) * Theme.gap
    readonly property real pictureHeight: Math.floor(sharedHeight / Math.max(0.9, pictures.length + 0.9 * Number(shows("code"))))

    function shows(panel: string): bool {
        return Array.from(panels).includes(panel);
    }

    BoardCard {
        id: board

        width: display.hasSide ? Math.round((display.width - Theme.gap) * (display.run.wide ? 0.553 : 0.488)) : display.width
        height: sentence.y - Theme.gap
        visible: display.hasBoard
        stage: display.run
        focus: true
    }

    Column {
        id: side

        x: display.hasBoard ? board.width + Theme.gap : 0
        width: display.width - x
        visible: display.hasSide
        spacing: Theme.gap

        PanelSlot {
            width: side.width
            height: display.pictureHeight
            visible: panels.length > 0
            panels: Array.from(display.pictures).slice(0, 1)
            run: display.run
            transport: display.transport
            treeView: display.shows("icicle") ? "icicle" : "tree"
        }

        PanelSlot {
            width: side.width
            height: display.pictureHeight
            visible: panels.length > 0
            panels: Array.from(display.pictures).slice(1)
            run: display.run
            transport: display.transport
        }

        CodePanel {
            width: side.width
            height: display.sharedHeight - display.pictures.length * display.pictureHeight
            visible: display.shows("code")
            zoom: 1.35
            run: display.run
            transport: display.transport
        }

        Surface {
            id: figures

            width: side.width
            height: grid.height + 2 * grid.y
            visible: display.shows("figures")

            Figures {
                id: grid

                x: Theme.padding
                y: Theme.px(8)
                width: side.width - 2 * x
                columns: 4
                figures: display.run.figures
            }
        }
    }

    SentenceCard {
        id: sentence

        y: display.height - height
        width: display.width
        stage: display.run
        afterwords: display.run.verdictNotes
    }
}
