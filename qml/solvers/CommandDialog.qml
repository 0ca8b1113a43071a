import QtQuick
import Tansaku
import Tansaku.Controls

Modal {
    id: dialog

    required property Studio studio
    property string problem

    function run(): void {
        problem = studio.solvers.runCommand(command.text, plain.lit);
        if (problem === "") {
            close();
        }
    }

    title: qsTr("Run a command")
    width: Theme.px(620)
    onOpened: command.forceActiveFocus()
    onClosed: destroy()

    Note {
        width: parent.width
        text: qsTr("For a solver in any language. No shell reads the command, so give each file's whole path, in quotes if it has a space. The program runs with your own rights.")
    }

    Field {
        id: command

        objectName: "command"
        width: parent.width
        value: dialog.studio.run.program.command
        wrong: dialog.problem !== ""
        placeholderText: "java /home/me/Solver.java"
        font.family: Theme.codeFamily
        Accessible.name: qsTr("Command")
        onAccepted: dialog.run()
    }

    Note {
        width: parent.width
        visible: dialog.problem !== ""
        text: dialog.problem
        color: Theme.bad
    }

    Toggle {
        id: plain

        text: qsTr("Plain: it reads and prints bare numbers, as for an online judge")
        lit: dialog.studio.run.program.plain
        onClicked: lit = !lit
    }

    TextButton {
        x: parent.width - width
        primary: true
        text: qsTr("Run")
        onClicked: dialog.run()
    }
}
