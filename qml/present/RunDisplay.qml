import QtQuick
import Tansaku
import Tansaku.Controls

// A run with the chosen panels only, and its counters and its sentence under them.
Item {
    id: display

    required property Run run
    required property Transport transport
    required property list<string> panels
    property bool estimates: true
    // Which view of the tree is asked for, if any.
    readonly property string treeView: run.treeViewNamed(panels)
    // Indices into the run's panels. Reading their kinds makes this follow them.
    readonly property list<int> pictures: run.panelKinds.length > 0 ? run.panelsNamed(panels) : []
    readonly property bool hasSide: pictures.length > 0 || shows("code")
    readonly property bool hasBoard: shows("board") || !hasSide
    readonly property real boardShare: run.wide ? 0.55 : shows("main-picture") && sharers === 1 ? 0.4 : 0.5
    readonly property real panelHeight: (shows("figures") ? figures.y : sentence.y) - Theme.gap
    // A column of several panels needs all its height, so the counters then go under the board.
    readonly property bool tallSide: hasBoard && sharers > 1
    // The pictures and the code share the height, and the code takes a little less.
    readonly property int sharers: pictures.length + Number(shows("code"))
    readonly property real sharedHeight: (tallSide ? sentence.y - Theme.gap : panelHeight) - (sharers - 1) * Theme.gap
    // With the whole width to themselves, a tree and another picture stand side by side.
    readonly property bool abreast: !hasBoard && !shows("code") && pictures.length === 2 && treeView !== ""
    readonly property real pictureHeight: abreast ? panelHeight : Math.floor(sharedHeight / Math.max(0.9, pictures.length + 0.9 * Number(shows("code"))))

    function shows(panel: string): bool {
        // A fault in a program is no use without its line.
        return Array.from(panels).includes(panel) || (panel === "code" && run.program.atFault);
    }

    // A method's own picture has room for larger type only when it has the column to itself.
    ZoomedLook {
        id: large

        zoom: 1.2
    }

    BoardCard {
        id: board

        width: display.hasSide ? Math.round((display.width - Theme.gap) * display.boardShare) : display.width
        height: display.panelHeight
        visible: display.hasBoard
        stage: display.run
        focus: true
    }

    Flow {
        id: side

        x: display.hasBoard ? board.width + Theme.gap : 0
        width: display.width - x
        visible: display.hasSide
        spacing: Theme.gap

        PanelSlot {
            id: first

            width: display.abreast ? Math.floor(side.width * 0.56) : side.width
            height: display.pictureHeight
            visible: panels.length > 0
            panels: Array.from(display.pictures).slice(0, 1)
            run: display.run
            transport: display.transport
            treeView: display.treeView || "tree"
            estimates: display.estimates
            look: (showsPicture || display.shows("code")) && display.sharers > 1 && !display.abreast ? Theme : large
        }

        PanelSlot {
            width: display.abreast ? Math.floor(side.width - first.width - Theme.gap) : side.width
            height: display.pictureHeight
            visible: panels.length > 0
            panels: Array.from(display.pictures).slice(1)
            run: display.run
            transport: display.transport
            treeView: display.treeView || "tree"
            estimates: display.estimates
            look: (showsPicture || display.shows("code")) && display.sharers > 1 && !display.abreast ? Theme : large
        }

        SourcePanel {
            width: code.width
            height: code.height
            visible: display.shows("code") && display.run.program.active
            zoom: code.zoom
            run: display.run
            transport: display.transport
        }

        CodePanel {
            id: code

            width: side.width
            height: display.sharedHeight - display.pictures.length * display.pictureHeight
            visible: display.shows("code") && !display.run.program.active
            zoom: 1.35
            run: display.run
            transport: display.transport
        }
    }

    Surface {
        id: figures

        y: sentence.y - Theme.gap - height
        width: display.tallSide ? board.width : display.width
        height: grid.height + 2 * grid.y
        visible: display.shows("figures")

        Figures {
            id: grid

            x: Theme.px(display.tallSide ? 12 : 18)
            y: Theme.px(5)
            width: figures.width - 2 * x
            columns: 4
            zoom: display.tallSide ? 0.9 : 1.25
            figures: display.run.figures
        }
    }

    SentenceCard {
        id: sentence

        y: display.height - height
        width: display.width
        stage: display.run
        afterwords: display.run.atEnd ? display.run.verdictNotes : []
    }
}
