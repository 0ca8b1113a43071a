import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property MazeDrawing drawing

    title: qsTr("Generate")

    Stepper {
        id: multipliers

        width: parent.width
        label: qsTr("Roads that multiply")
        value: 2
        from: 0
        to: 9
        onChosen: count => value = count
    }

    RowLayout {
        width: parent.width

        Picker {
            id: subtractions

            readonly property list<int> shares: [0, 20, 40, 60, 80, 100]

            Layout.fillWidth: true
            labels: Array.from(shares, share => qsTr("Minus roads: %1%").arg(share))
            current: 1
            onChosen: index => current = index
        }

        Picker {
            id: gaps

            readonly property list<int> shares: [0, 10, 20, 30]

            Layout.fillWidth: true
            labels: Array.from(shares, share => qsTr("Gaps: %1%").arg(share))
            current: 0
            onChosen: index => current = index
        }
    }

    MazeNumberPickers {
        width: parent.width
        numbers: card.drawing.numbers
    }

    SeedRow {
        width: parent.width
        busy: card.drawing.generating
        onCancelled: card.drawing.cancel()
        onRequested: seed => card.drawing.generate(multipliers.value, subtractions.shares[subtractions.current], gaps.shares[gaps.current], seed)
    }
}
