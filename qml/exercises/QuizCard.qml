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

        Body {
            id: total

            objectName: "quizTotal"
            width: words.width
            visible: card.finished
            topPadding: Theme.px(48)
            text: card.quiz.score + " / " + card.quiz.answered
            color: card.quiz.score === card.quiz.answered ? Theme.good : Theme.accent
            font.pixelSize: Theme.px(56)
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
        }

        Body {
            width: words.width
            visible: card.finished
            text: card.quiz.score === card.quiz.answered ? qsTr("Every step as the engine took it.") : qsTr("Steps on which you and the engine agreed.")
            font.pixelSize: Theme.px(17)
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
        }

        Note {
            width: words.width
            visible: card.finished
            text: card.quiz.goesOn ? qsTr("The run goes on, and so can you.") : qsTr("There are no more questions about this run.")
            horizontalAlignment: Text.AlignHCenter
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

        Row {
            spacing: Theme.px(6)

            TextButton {
                objectName: "quizOpen"
                small: true
                lit: card.quiz.seed === 0
                text: qsTr("This puzzle")
                onClicked: card.restart(0)
            }

            TextButton {
                objectName: "quizSmall"
                small: true
                lit: card.quiz.seed > 0
                text: card.quiz.seed > 0 ? qsTr("Another small one") : qsTr("A small one")
                onClicked: card.restart(card.quiz.seed + 1)
            }

            Field {
                objectName: "quizSeed"
                width: Theme.px(64)
                height: Theme.px(26)
                topPadding: 0
                bottomPadding: 0
                value: card.quiz.seed > 0 ? String(card.quiz.seed) : ""
                maximumLength: 5
                font.pixelSize: Theme.smallSize
                placeholderText: qsTr("Seed")
                Accessible.name: placeholderText
                onSubmitted: typed => {
                    const seed = parseInt(typed);
                    if (seed > 0 && seed !== card.quiz.seed) {
                        card.restart(seed);
                    }
                    text = value;
                }
            }
        }
    }
}
