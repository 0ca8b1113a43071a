import QtQuick
import Tansaku
import Tansaku.Controls

// The grade and the size of the next game.
Row {
    id: row

    required property Games games

    spacing: Theme.px(4)

    Picker {
        objectName: "grade"
        labels: row.games.grades
        current: row.games.grade
        Accessible.description: qsTr("Grade of the next game")
        onChosen: index => row.games.grade = index
    }

    Picker {
        objectName: "gameSize"
        labels: row.games.sizes
        current: row.games.size
        Accessible.description: qsTr("Size of the next game")
        onChosen: index => row.games.size = index
    }
}
