import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Row {
    id: pane

    required property Studio studio
    readonly property bool started: experiment.total > 0

    signal slideWanted(Experiment experiment, int measure, bool logarithmic)

    // Another puzzle may have been opened meanwhile. A range of sizes stays with its results.
    function follow(): void {
        if (!visible || experiment.running) {
            return;
        }
        if (experiment.source !== Experiment.Sizes) {
            experiment.takeFrom(experiment.source);
        } else if (!started) {
            experiment.suggest(studio.room, experiment.room === studio.room ? experiment.goal : "");
        }
    }

    spacing: Theme.px(22)
    onVisibleChanged: follow()
    Component.onCompleted: experiment.suggest(studio.room, "")

    Experiment {
        id: experiment

        workspace: pane.studio.workspace
        list: pane.studio.documents.list
    }

    PictureMaker {
        id: saver

        look: Theme
    }

    Column {
        id: plan

        width: Theme.px(340)
        spacing: Theme.px(8)

        ExperimentForm {
            width: plan.width
            height: pane.height - starter.height - plan.spacing - (experiment.problem ? problem.height + plan.spacing : 0)
            studio: pane.studio
            experiment: experiment
            enabled: !experiment.running
            opacity: enabled ? 1 : 0.6
        }

        Note {
            id: problem

            objectName: "experimentProblem"
            width: plan.width
            visible: text !== ""
            text: experiment.problem
            color: Theme.bad
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }

        TextButton {
            id: starter

            objectName: "runExperiment"
            width: plan.width
            primary: !experiment.running
            text: experiment.running ? qsTr("Cancel") : qsTr("Run the experiment")
            onClicked: {
                // A number that is still being typed counts.
                forceActiveFocus();
                experiment.running ? experiment.cancel() : experiment.start();
            }
        }
    }

    Column {
        id: results

        width: pane.width - plan.width - pane.spacing
        spacing: Theme.px(8)

        RowLayout {
            id: tools

            width: results.width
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
                wrapMode: Text.NoWrap
                text: (experiment.running || experiment.done === experiment.total ? qsTr("%1 of %2 runs") : qsTr("Stopped after %1 of %2 runs")).arg(experiment.done).arg(experiment.total)
            }
        }

        Rectangle {
            width: results.width
            height: pane.height - tools.height - bar.height - 2 * results.spacing - (pane.started ? summary.height + results.spacing : 0)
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
            id: summary

            width: results.width
            visible: pane.started
            lines: experiment.summary
            withSettings: experiment.hasSettings
            mostRows: (pane.height < Theme.px(520) ? 4 : 6) - (withSettings ? 2 : 0)
        }

        ExportBar {
            id: bar

            width: results.width
            documents: pane.studio.documents
            enabled: experiment.done > 0
            exporter: saver
            suggestedName: qsTr("experiment")
            formats: ["csv", "svg", "png"]
            onSaving: saver.survey(plot)

            actions: TextButton {
                id: slideButton

                text: qsTr("Add as a slide…")
                tip: "Ctrl+M"
                onClicked: pane.slideWanted(experiment, plot.measure, plot.logarithmic)

                Shortcut {
                    sequence: "Ctrl+M"
                    enabled: slideButton.visible && slideButton.enabled
                    onActivated: slideButton.clicked()
                }
            }
        }
    }
}
