import QtQuick
import Tansaku
import Tansaku.Controls

// A slide's experiment, run while the class looks on.
Panel {
    id: card

    required property Classroom classroom
    readonly property Experiment study: classroom.study

    title: qsTr("%1 of %2 runs").arg(study.problem ? 0 : study.done).arg(study.problem ? 0 : study.total)

    ExperimentPlot {
        id: plot

        objectName: "sizesPlot"
        anchors.fill: parent
        visible: !card.classroom.asking && card.study.problem === ""
        look: Theme
        experiment: card.study
        measure: card.classroom.measure
        axis: card.classroom.axis
        zoom: 1.4
        Accessible.role: Accessible.Chart
        Accessible.name: card.study.measures[measure] ?? ""
    }

    Body {
        anchors.fill: parent
        visible: !plot.visible
        text: card.study.problem || qsTr("The results come with the answer.")
        color: card.study.problem ? Theme.bad : Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.sentenceSize
    }
}
