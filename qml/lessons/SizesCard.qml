import QtQuick
import Tansaku
import Tansaku.Controls

// The slide's engine and goal over a range of sizes, run while the class looks on.
Panel {
    id: card

    required property Classroom classroom
    readonly property Experiment study: classroom.study

    title: study.problem || qsTr("%1 of %2 runs").arg(study.done).arg(study.total)

    ExperimentPlot {
        objectName: "sizesPlot"
        anchors.fill: parent
        look: Theme
        experiment: card.study
        measure: card.classroom.valued ? ExperimentPlot.Answer : ExperimentPlot.Nodes
        zoom: 1.4
        Accessible.role: Accessible.Chart
        Accessible.name: card.study.measures[measure] ?? ""
    }
}
