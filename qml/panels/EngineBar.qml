import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

RowLayout {
    id: bar

    required property EngineChoice choice
    required property string note

    signal showcaseRequested(string puzzle, string engine)

    function showGallery(): void {
        gallery.open();
    }

    spacing: Theme.px(8)

    TextButton {
        objectName: "engine"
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

    BarNote {
        text: bar.note
    }

    EngineGallery {
        id: gallery

        choice: bar.choice
        onShowcaseRequested: (puzzle, engine) => bar.showcaseRequested(puzzle, engine)
    }
}
