import QtQuick
import Tansaku
import Tansaku.Controls

// The slide's engine and goal over a range of sizes, run while the class looks on.
Panel {
    id: card

    required property Classroom classroom

    function follow(): void {
        study.cancel();
        if (Array.from(classroom.panels).includes("sizes")) {
            classroom.sweepSizes(study);
        }
    }

    title: study.problem || qsTr("%1 of %2 runs").arg(study.done).arg(study.total)
    Component.onCompleted: follow()

    Experiment {
        id: study

        timeLimit: 10
    }

    Connections {
        function onTurned(): void {
            card.follow();
        }

        target: card.classroom
    }

    ExperimentPlot {
        objectName: "sizesPlot"
        anchors.fill: parent
        look: Theme
        experiment: study
        measure: card.classroom.valued ? ExperimentPlot.Answer : ExperimentPlot.Nodes
        zoom: 1.3
        Accessible.role: Accessible.Chart
        Accessible.name: study.measures[measure] ?? ""
    }
}
