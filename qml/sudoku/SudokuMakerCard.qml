import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property SudokuMaker maker
    required property int size

    title: qsTr("Generate")

    RowLayout {
        width: parent.width

        Picker {
            id: demand

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            labels: card.maker.demands
            current: 1
            Accessible.description: qsTr("Difficulty")
            onChosen: index => current = index
        }

        Picker {
            id: symmetry

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            labels: card.maker.symmetries
            current: 1
            Accessible.description: qsTr("Symmetry")
            onChosen: index => current = index
        }
    }

    SeedRow {
        width: parent.width
        busy: card.maker.busy
        onRequested: seed => card.maker.generate(card.size, demand.current, symmetry.current, seed)
        onCancelled: card.maker.cancel()
    }
}
