import QtQuick
import Tansaku
import Tansaku.Controls

// Which puzzle the quiz is on: the open one, or a small one by its seed.
Row {
    id: source

    required property Quiz quiz

    // 0 for the open puzzle.
    signal chosen(int seed)

    spacing: Theme.px(6)

    TextButton {
        objectName: "quizOpen"
        small: true
        lit: source.quiz.seed === 0
        text: qsTr("This puzzle")
        onClicked: source.chosen(0)
    }

    TextButton {
        objectName: "quizSmall"
        small: true
        lit: source.quiz.seed > 0
        text: source.quiz.seed > 0 ? qsTr("Another small one") : qsTr("A small one")
        onClicked: source.chosen(source.quiz.seed + 1)
    }

    Field {
        objectName: "quizSeed"
        width: Theme.px(64)
        height: Theme.px(26)
        topPadding: 0
        bottomPadding: 0
        value: source.quiz.seed > 0 ? String(source.quiz.seed) : ""
        maximumLength: 5
        font.pixelSize: Theme.smallSize
        placeholderText: qsTr("Seed")
        Accessible.name: placeholderText
        onSubmitted: typed => {
            const seed = parseInt(typed);
            if (seed > 0 && seed !== source.quiz.seed) {
                source.chosen(seed);
            }
            text = value;
        }
    }
}
