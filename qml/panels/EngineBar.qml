import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

RowLayout {
    id: bar

    required property Studio studio
    required property Commands commands
    required property string note
    readonly property EngineChoice choice: studio.workspace.choice

    function findBug(): void {
        action.findBug();
    }

    function showSolverMenu(): void {
        solverMenu.open();
        solverMenu.currentIndex = 0;
    }

    function showGallery(): void {
        gallery.open();
    }

    spacing: Theme.px(8)

    TextButton {
        objectName: "engine"
        Layout.maximumWidth: Theme.px(380)
        text: qsTr("Engine: %1").arg(bar.choice.engineName)
        trailingIcon: "down"
        onClicked: gallery.open()
    }

    GoalPicker {
        choice: bar.choice
    }

    TextButton {
        text: qsTr("Options")
        trailingIcon: "down"
        onClicked: form.open()

        OptionsForm {
            id: form

            y: Theme.controlHeight + Theme.px(4)
            choice: bar.choice
        }
    }

    TextButton {
        objectName: "solver"
        text: solverMenu.title
        trailingIcon: "down"
        onClicked: solverMenu.open()

        SolverMenu {
            id: solverMenu

            y: Theme.controlHeight + Theme.px(4)
            studio: bar.studio
            commands: bar.commands
        }
    }

    SolverAction {
        id: action

        studio: bar.studio
    }

    BarNote {
        text: action.visible ? "" : bar.choice.onExample ? qsTr("Example: %1").arg(bar.choice.exampleTitle) : bar.note
    }

    TextButton {
        objectName: "example"
        visible: bar.choice.onExample || bar.choice.smallExample !== ""
        lit: bar.choice.onExample
        text: bar.choice.onExample ? qsTr("Back to my puzzle") : qsTr("Small example")
        tip: qsTr("Your own puzzle stays as it is.")
        onClicked: bar.choice.onExample ? bar.choice.leaveExample() : bar.choice.startExample(bar.choice.engine)
    }

    EngineGallery {
        id: gallery

        choice: bar.choice
    }
}
