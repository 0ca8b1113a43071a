import QtQuick
import Tansaku
import Tansaku.Controls

// What the colour of a cell says.
ChoiceMenu {
    required property QueensViewState viewState

    title: qsTr("Colour")
    values: ["0", "1", "2", "3"]
    labels: [qsTr("Free or attacked"), qsTr("How many queens attack it"), qsTr("How many free cells a queen would take"), qsTr("No shading")]
    value: String(viewState?.shading)
    onChosen: shading => viewState.shading = Number(shading)
}
