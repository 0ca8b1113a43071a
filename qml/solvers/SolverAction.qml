import QtQuick
import Tansaku
import Tansaku.Controls

// The one thing to do next about the watched program, if there is one.
TextButton {
    id: button

    required property Studio studio
    readonly property Solvers solvers: studio.solvers
    readonly property ProgramRun program: studio.run.program

    objectName: "solverAction"
    visible: program.active && (solvers.outdated || solvers.hunt.possible || solvers.hunt.busy) && (solvers.outdated || program.hasLostBoard || !program.atFault)
    enabled: solvers.outdated || !solvers.hunt.busy
    primary: solvers.outdated || !program.hasLostBoard
    text: solvers.outdated ? qsTr("The file was saved. Run it again") : solvers.hunt.busy ? qsTr("Looking for the bug…") : !program.hasLostBoard ? qsTr("Find my bug") : program.showsLostBoard ? qsTr("Show my program's board") : qsTr("Show the missed solution")
    tip: solvers.outdated ? "A" : "G"
    onClicked: act()

    function act(): void {
        if (solvers.outdated) {
            solvers.runAgain();
        } else {
            findBug();
        }
    }

    function findBug(): void {
        if (program.hasLostBoard) {
            program.showsLostBoard = !program.showsLostBoard;
        } else {
            solvers.hunt.start();
        }
    }

    Announcement {
        words: button.solvers.outdated ? button.text : ""
    }
}
