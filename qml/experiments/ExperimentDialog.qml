import QtQuick
import Tansaku
import Tansaku.Controls

// Once opened it keeps its results, and an experiment goes on while it is closed.
Modal {
    id: dialog

    required property Studio studio

    signal slideWanted(Experiment experiment, int measure, bool logarithmic)

    title: qsTr("Experiments")
    width: Math.min(Theme.px(1240), parent.width - 2 * margins)
    height: Math.min(Theme.px(800), parent.height - 2 * margins)
    onAboutToShow: {
        if (pane.status === Loader.Null) {
            pane.setSource("ExperimentPane.qml", { "studio": studio });
        }
    }

    Connections {
        function onSlideWanted(experiment: Experiment, measure: int, logarithmic: bool): void {
            dialog.slideWanted(experiment, measure, logarithmic);
        }

        target: pane.item
    }

    Loader {
        id: pane

        width: parent.width
        height: dialog.contentRoom
    }
}
