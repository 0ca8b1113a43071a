import QtQuick
import Tansaku
import Tansaku.Controls

// The end of a round.
Column {
    id: total

    required property Quiz quiz

    spacing: Theme.px(6)

    Body {
        objectName: "quizTotal"
        width: total.width
        topPadding: Theme.px(48)
        text: total.quiz.score + " / " + total.quiz.answered
        color: total.quiz.score === total.quiz.answered ? Theme.good : Theme.accent
        font.pixelSize: Theme.px(56)
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
    }

    Body {
        width: total.width
        text: total.quiz.score === total.quiz.answered ? qsTr("Every step as the engine took it.") : qsTr("Steps on which you and the engine agreed.")
        font.pixelSize: Theme.px(17)
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    Note {
        width: total.width
        text: total.quiz.goesOn ? qsTr("The run goes on, and so can you.") : qsTr("There are no more questions about this run.")
        horizontalAlignment: Text.AlignHCenter
    }
}
