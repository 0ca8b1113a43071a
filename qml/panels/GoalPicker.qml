import QtQuick
import Tansaku
import Tansaku.Controls

Picker {
    required property EngineChoice choice

    objectName: "goal"
    text: qsTr("Goal: %1").arg(labels[current] ?? "")
    labels: choice.goals
    current: choice.goalIndex
    onChosen: index => choice.goalIndex = index
}
