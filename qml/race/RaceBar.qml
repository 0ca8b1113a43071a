import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// The terms of a race.
RowLayout {
    id: bar

    required property Race race
    required property Workspace workspace

    // Typing is over, so the keys can drive the race again.
    signal finished

    spacing: Theme.px(8)

    GoalPicker {
        choice: bar.workspace.choice
    }

    Picker {
        labels: [qsTr("Clock: engine time"), qsTr("Clock: nodes")]
        current: Number(bar.race.byNodes)
        tip: bar.race.byNodes ? qsTr("A node is one tried choice. Some engines do far more work in a node than others.") : qsTr("Processor time on one core, in a run that draws nothing.")
        onChosen: index => bar.race.byNodes = index === 1
    }

    Picker {
        readonly property list<int> limits: [1, 3, 10, 30, 120]

        labels: Array.from(limits, seconds => qsTr("At most %1 s each").arg(seconds))
        current: Array.from(limits).indexOf(bar.race.limit)
        onChosen: index => bar.race.limit = limits[index]
    }

    TextButton {
        text: qsTr("Add an engine")
        enabled: bar.race.canAdd
        onClicked: bar.race.addLane()
    }

    Field {
        objectName: "toBeat"
        implicitWidth: Theme.px(140)
        visible: bar.race.scored
        value: bar.race.toBeat
        placeholderText: qsTr("Score to beat")
        Accessible.name: placeholderText
        onSubmitted: typed => wrong = !bar.race.setToBeat(typed)
        onAccepted: bar.finished()
    }

    BarNote {
        text: bar.workspace.title
    }
}
