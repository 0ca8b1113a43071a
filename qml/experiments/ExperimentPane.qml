import QtQuick
import QtQuick.Layouts
import Tansaku

RowLayout {
    id: pane

    readonly property bool started: experiment.total > 0

    // Another puzzle may have been opened meanwhile. A range of sizes stays with its results.
    function follow(): void {
        if (!visible || experiment.running) {
            return;
        }
        if (experiment.source !== Experiment.Sizes) {
            experiment.takeFrom(experiment.source);
        } else if (!started) {
            experiment.suggest(Studio.puzzle, experiment.puzzle === Studio.puzzle ? experiment.goal : "");
        }
    }

    spacing: Theme.px(22)
    onVisibleChanged: follow()
    Component.onCompleted: experiment.suggest(Studio.puzzle, "")

    Experiment {
        id: experiment

        workspace: Studio.workspace
        list: Studio.cabinet.list
    }

    PictureMaker {
        id: saver

        look: Theme
    }

    Connections {
        function onLanguageChanged(): void {
            experiment.retell();
        }

        target: Studio
    }

    ColumnLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: Theme.px(340)
        spacing: Theme.px(8)

        ExperimentForm {
            Layout.fillWidth: true
            Layout.fillHeight: true
            experiment: experiment
            enabled: !experiment.running
            opacity: enabled ? 1 : 0.6
        }

        Note {
            objectName: "experimentProblem"
            Layout.fillWidth: true
            visible: text !== ""
            text: experiment.problem
            color: Theme.bad
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }

        TextButton {
            objectName: "runExperiment"
            Layout.fillWidth: true
            primary: !experiment.running
            text: experiment.running ? qsTr("Cancel") : qsTr("Run the experiment")
            onClicked: {
                // A number that is still being typed counts.
                forceActiveFocus();
                experiment.running ? experiment.cancel() : experiment.start();
            }
        }
    }

    ColumnLayout {
        spacing: Theme.px(8)

        RowLayout {
            spacing: Theme.px(14)

            Segmented {
                small: true
                labels: experiment.measures
                current: plot.measure
                onLabelsChanged: plot.measure = plot.measure < labels.length ? plot.measure : ExperimentPlot.Nodes
                onChosen: index => {
                    plot.measure = index;
                    plot.axis = ExperimentPlot.Automatic;
                }
            }

            Toggle {
                visible: pane.started && plot.measure !== ExperimentPlot.Success
                text: qsTr("Log axis")
                lit: plot.logarithmic
                onClicked: plot.axis = lit ? ExperimentPlot.Linear : ExperimentPlot.Logarithmic
            }

            Item {
                Layout.fillWidth: true
            }

            Meter {
                Layout.preferredWidth: Theme.px(130)
                visible: experiment.running
                share: experiment.done / Math.max(experiment.total, 1)
            }

            Note {
                objectName: "experimentProgress"
                visible: pane.started
                text: (experiment.running || experiment.done === experiment.total ? qsTr("%1 of %2 runs") : qsTr("Stopped after %1 of %2 runs")).arg(experiment.done).arg(experiment.total)
            }
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            color: pane.started ? Theme.card : Theme.paper

            ExperimentPlot {
                id: plot

                objectName: "experimentPlot"
                anchors.fill: parent
                look: Theme
                experiment: experiment
                Accessible.role: Accessible.Chart
                Accessible.name: experiment.measures[measure] ?? ""
            }

            Body {
                anchors.centerIn: parent
                width: Math.min(Theme.px(440), parent.width)
                visible: !pane.started
                text: qsTr("How does the cost grow with the size? How often does a method succeed? Choose engines and puzzles, then run the experiment.")
                color: Theme.muted
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        }

        ExperimentSummary {
            Layout.fillWidth: true
            visible: pane.started
            lines: experiment.summary
        }

        ExportBar {
            Layout.fillHeight: false
            enabled: experiment.done > 0
            exporter: saver
            suggestedName: qsTr("experiment")
            formats: ["csv", "svg", "png"]
            onSaving: saver.survey(plot)
        }
    }
}
