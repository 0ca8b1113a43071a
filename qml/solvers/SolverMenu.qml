pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

PopMenu {
    // Not `menu`, which in a repeated entry means the submenu that holds it.
    id: solverMenu

    required property Studio studio
    required property Commands commands
    readonly property Solvers solvers: studio.solvers

    title: qsTr("My solver")

    ModelMenu {
        title: qsTr("New")
        model: solverMenu.solvers.starters

        entry: MenuEntry {
            required property string name
            required property int index

            text: name + "…"
            onTriggered: solverMenu.commands.solverFiles.create(index)
        }
    }

    MenuEntry {
        text: qsTr("Open…")
        onTriggered: solverMenu.commands.solverFiles.open(false)
    }

    ModelMenu {
        title: qsTr("Open recent")
        model: solverMenu.solvers.recent

        entry: MenuEntry {
            required property string engine
            required property string label

            text: label
            onTriggered: solverMenu.solvers.reopen(engine)
        }
    }

    MenuEntry {
        text: qsTr("Open a plain program for an online judge…")
        onTriggered: solverMenu.commands.solverFiles.open(true)
    }

    MenuEntry {
        text: qsTr("Run a command…")
        onTriggered: solverMenu.commands.show("CommandDialog.qml")
    }

    MenuRule {}

    MenuEntry {
        text: qsTr("Run it again")
        keys: "A"
        enabled: solverMenu.solvers.chosen
        onTriggered: solverMenu.solvers.runAgain()
    }

    MenuEntry {
        text: qsTr("Find my bug")
        keys: "G"
        enabled: solverMenu.solvers.chosen && solverMenu.studio.mode === Studio.WatchMode
        onTriggered: solverMenu.solvers.hunt.start()
    }

    MenuEntry {
        text: qsTr("Check on many puzzles…")
        enabled: solverMenu.solvers.chosen
        onTriggered: solverMenu.commands.show("CheckDialog.qml")
    }

    MenuEntry {
        text: qsTr("Take it off the lists")
        enabled: solverMenu.solvers.chosen
        onTriggered: solverMenu.solvers.forget()
    }
}
