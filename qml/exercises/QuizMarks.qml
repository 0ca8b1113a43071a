pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A disc for each question of the round: ticked, crossed or still to come.
Row {
    id: marks

    required property Quiz quiz

    spacing: Theme.px(3)

    Repeater {
        model: marks.quiz.marks.length

        Rectangle {
            id: disc

            required property int index
            readonly property int result: marks.quiz.marks[index] ?? Quiz.Unanswered

            width: Theme.px(19)
            height: width
            radius: width / 2
            color: result === Quiz.Right ? Theme.good : result === Quiz.Wrong ? Theme.bad : "transparent"
            border.color: result === Quiz.Unanswered ? Theme.line : color
            border.width: 2

            Icon {
                anchors.centerIn: parent
                width: Theme.px(15)
                visible: disc.result !== Quiz.Unanswered
                name: disc.result === Quiz.Right ? "check" : "close"
                colour: Theme.card
            }
        }
    }
}
