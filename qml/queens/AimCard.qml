import QtQuick
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property QueensPlay play
    required property QueensDrawing drawing
    required property EngineChoice choice
    // Dimensions and size. Draw offers every other.
    readonly property var shapes: [[2, 5], [2, 6], [2, 8], [2, 10], [2, 12], [3, 3], [3, 4], [3, 5], [3, 6], [3, 7]]
    // A game that was dealt comes with its goal.
    readonly property bool dealt: play.workspace.dealName !== ""

    function nameOf(dimensions: int, size: int): string {
        return (dimensions === 3 ? qsTr("Cube %1 × %1 × %1") : qsTr("Board %1 × %1")).arg(size);
    }

    title: qsTr("The aim")
    tools: Picker {
        objectName: "shape"
        visible: !card.dealt
        small: true
        text: card.nameOf(card.drawing.dimensions, card.drawing.size)
        labels: card.shapes.map(shape => card.nameOf(shape[0], shape[1]))
        current: labels.indexOf(text)
        onChosen: index => card.drawing.reshape(card.shapes[index][0], card.shapes[index][1])
    }

    Body {
        width: parent.width
        visible: card.dealt
        text: card.play.task
        wrapMode: Text.Wrap
    }

    GoalPicker {
        visible: !card.dealt
        width: parent.width
        choice: card.choice
    }

    Note {
        objectName: "aim"
        width: parent.width
        text: card.play.aim
    }
}
