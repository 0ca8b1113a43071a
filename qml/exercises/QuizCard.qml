pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// The score, the question and its answers, and what to do next. It has the keyboard.
Item {
    id: card

    required property Quiz quiz
    readonly property bool asking: quiz.phase === Quiz.Asking
    readonly property bool explaining: quiz.phase === Quiz.Explaining
    readonly property bool finished: quiz.phase === Quiz.Finished
    readonly property bool correct: quiz.chosen === quiz.rightOption
    // Whether Enter would start on a new puzzle.
    readonly property bool over: quiz.phase === Quiz.Empty || (finished && !quiz.goesOn)
    // The answer that the arrows have reached. None at first, so that a second Enter chooses nothing.
    property int cursor: -1

    function move(by: int): void {
        const count = quiz.options.length;
        if (asking) {
            cursor = cursor < 0 ? (by > 0 ? 0 : count - 1) : (cursor + by + count) % count;
        }
    }

    function restart(seed: int): void {
        quiz.start(seed);
        forceActiveFocus();
    }

    function proceed(): void {
        if (asking) {
            quiz.answer(cursor);
        } else if (over) {
            restart(quiz.seed + 1);
        } else {
            quiz.next();
            forceActiveFocus();
        }
    }

    objectName: "quizCard"
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: quiz.prompt
    onAskingChanged: {
        cursor = -1;
        words.scrollTo(0);
    }
    Keys.onUpPressed: move(-1)
    Keys.onLeftPressed: move(-1)
    Keys.onDownPressed: move(1)
    Keys.onRightPressed: move(1)
    Keys.onReturnPressed: proceed()
    Keys.onEnterPressed: proceed()
    Keys.onSpacePressed: proceed()
    Keys.onDigit1Pressed: quiz.answer(0)
    Keys.onDigit2Pressed: quiz.answer(1)
    Keys.onDigit3Pressed: quiz.answer(2)
    Keys.onDigit4Pressed: quiz.answer(3)

    QuizMarks {
        anchors.verticalCenter: score.verticalCenter
        quiz: card.quiz
    }

    Heading {
        id: score

        objectName: "quizScore"
        x: card.width - width
        height: Theme.px(24)
        visible: card.asking || card.explaining
        text: qsTr("Score %1 / %2").arg(card.quiz.score).arg(card.quiz.answered)
    }

    ScrollColumn {
        id: words

        y: score.height + Theme.gap
        width: card.width
        height: foot.y - y - Theme.gap
        spacing: Theme.px(6)
        // The explanation comes last, and must not be missed.
        onContentHeightChanged: scrollTo(card.explaining ? contentHeight : 0)

        Note {
            objectName: "quizNote"
            width: words.width
            visible: text !== "" && card.quiz.answered === 0
            text: card.quiz.note
            color: Theme.active
        }

        Body {
            width: words.width
            visible: card.asking
            text: card.quiz.premise
            color: Theme.muted
            wrapMode: Text.Wrap
        }

        Body {
            objectName: "quizPrompt"
            width: words.width
            visible: text !== ""
            bottomPadding: Theme.px(4)
            text: card.quiz.prompt
            font.pixelSize: Theme.px(17)
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }

        Repeater {
            model: card.quiz.options.length

            QuizOption {
                required property int index

                objectName: "option" + number
                width: words.width
                number: index + 1
                text: card.quiz.options[index] ?? ""
                enabled: card.asking
                current: card.asking && index === card.cursor
                correct: index === card.quiz.rightOption
                mistaken: index === card.quiz.chosen && !correct
                onClicked: {
                    card.quiz.answer(index);
                    card.forceActiveFocus();
                }
            }
        }

        Body {
            id: verdict

            objectName: "quizVerdict"
            width: words.width
            visible: card.explaining
            topPadding: Theme.px(4)
            text: card.correct ? qsTr("Right. The engine says:") : qsTr("Not so. The engine says:")
            color: card.correct ? Theme.good : Theme.bad
            font.weight: Font.DemiBold
        }

        Body {
            objectName: "quizExplanation"
            width: words.width
            visible: card.explaining
            text: card.quiz.explanation
            wrapMode: Text.Wrap
        }

        QuizTotal {
            width: words.width
            visible: card.finished
            quiz: card.quiz
        }
    }

    Announcement {
        words: card.explaining ? verdict.text + " " + card.quiz.explanation : card.finished ? score.text : card.cursor >= 0 ? card.quiz.options[card.cursor] ?? "" : card.quiz.premise + " " + card.quiz.prompt + " " + Array.from(card.quiz.options, (option, index) => `${index + 1}: ${option}.`).join(" ")
    }

    Column {
        id: foot

        y: card.height - height
        width: card.width
        spacing: Theme.px(6)

        Note {
            width: foot.width
            visible: card.asking
            text: qsTr("Press a number, or use the arrows and Enter.")
        }

        TextButton {
            objectName: "quizNext"
            width: foot.width
            visible: !card.asking && card.quiz.phase !== Quiz.Preparing
            primary: true
            text: card.explaining ? qsTr("Next") : card.over ? qsTr("Try a new small puzzle") : qsTr("Keep going")
            onClicked: card.proceed()
        }

        QuizSource {
            quiz: card.quiz
            onChosen: seed => card.restart(seed)
        }
    }
}
