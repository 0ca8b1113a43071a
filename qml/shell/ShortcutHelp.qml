pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Modal {
    id: help

    required property Studio studio

    component KeyColumn: Column {
        width: table.cellWidth
        spacing: Theme.px(3)
    }

    component RoomKeys: Repeater {
        id: rooms

        // The name of one of a room's lists.
        required property string lines

        model: help.studio.rooms

        Repeater {
            required property Room modelData

            model: modelData[rooms.lines]

            KeyLine {
                required action
            }
        }
    }

    title: qsTr("Keyboard shortcuts")
    width: Theme.px(1160)

    EvenGrid {
        id: table

        width: parent.width
        columns: 3
        columnSpacing: Theme.px(24)

        KeyColumn {
            KeyLine { keys: qsTr("Everywhere") }
            KeyLine { keys: `Ctrl+1 … ${help.studio.rooms.length}`; action: Array.from(help.studio.rooms, room => room.name).join(qsTr(", ", "between the names in a list")) }
            KeyLine { keys: "Ctrl+D, P, W, R"; action: qsTr("Draw, play, watch, race") }
            KeyLine { keys: "Ctrl+L, F1, F10"; action: qsTr("Library, manual, menu") }
            KeyLine { keys: "Ctrl+O, S"; action: qsTr("Open, save") }
            KeyLine { keys: "Ctrl+C, V"; action: qsTr("Copy or paste a puzzle") }
            KeyLine { keys: "Ctrl+Z, Y"; action: qsTr("Undo, redo") }
            KeyLine { keys: "Ctrl+T, M"; action: qsTr("Lessons, add a slide") }
            KeyLine { keys: "F2"; action: qsTr("Lesson editor") }
            KeyLine { keys: "Ctrl+E, B"; action: qsTr("Experiments, you be the engine") }
            KeyLine { keys: "Tab"; action: qsTr("The next control") }
            KeyLine { keys: qsTr("Drawing") }
            KeyLine { keys: "← ↑ → ↓"; action: qsTr("Move; with Shift, select") }
            RoomKeys { lines: "drawingKeys" }
            KeyLine { keys: "Delete"; action: qsTr("Clear the cell or the road") }
        }

        KeyColumn {
            KeyLine { keys: qsTr("Playing") }
            KeyLine { keys: "Ctrl+N, G"; action: qsTr("New game, your games") }
            KeyLine { keys: "H, K"; action: qsTr("Hint, check; also with Ctrl") }
            KeyLine { keys: "PgDn, PgUp"; action: qsTr("Through a chain, link by link") }
            KeyLine { keys: "P, Esc"; action: qsTr("Pause, cancel the hint") }
            RoomKeys { lines: "playingKeys" }
            KeyLine { keys: qsTr("Cubes and large boards") }
            RoomKeys { lines: "viewingKeys" }
            KeyLine { keys: "Ctrl + −"; action: qsTr("Magnify a large board") }
            KeyLine { keys: qsTr("Racing") }
            KeyLine { keys: "T"; action: qsTr("Boards, trees or two trees overlaid") }
        }

        KeyColumn {
            KeyLine { keys: qsTr("Watching") }
            KeyLine { keys: "Space"; action: qsTr("Play or pause") }
            KeyLine { keys: "← →"; action: qsTr("One step") }
            KeyLine { keys: "↑ ↓"; action: qsTr("Faster, slower") }
            KeyLine { keys: "Home, End"; action: qsTr("The start, the end") }
            KeyLine { keys: "S, R, D, B"; action: qsTr("Next solution, record, dead end, backtrack") }
            KeyLine { keys: "Esc"; action: qsTr("Stop the search") }
            KeyLine { keys: "E"; action: qsTr("Choose an engine") }
            KeyLine { keys: "M, A, G"; action: qsTr("My solver, run again, find my bug") }
            KeyLine { keys: "Shift+← ↑ → ↓"; action: qsTr("Move on the board") }
            KeyLine { keys: "Enter"; action: qsTr("Stop when this cell changes") }
            KeyLine { keys: qsTr("In the tree") }
            KeyLine { keys: "← ↑ → ↓"; action: qsTr("Sibling, parent, child") }
            KeyLine { keys: "Shift+← ↑ → ↓"; action: qsTr("Move the picture") }
            KeyLine { keys: "+ −, 0"; action: qsTr("Zoom, show the whole tree") }
            KeyLine { keys: "F"; action: qsTr("Fold or unfold; so does a right click") }
            KeyLine { keys: qsTr("In class") }
            KeyLine { keys: "F5, B"; action: qsTr("Present, blank the screen") }
            KeyLine { keys: "Ctrl+Shift+E"; action: qsTr("Send it home") }
            KeyLine { keys: "PgDn, PgUp"; action: qsTr("Next slide, previous slide") }
        }
    }
}
