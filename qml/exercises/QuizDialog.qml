import QtQuick
import Tansaku
import Tansaku.Controls

// "You be the engine": the run so far on the left, and what is asked of it on the right.
Modal {
    id: dialog

    required property Studio studio
    readonly property Quiz quiz: Quiz {
        workspace: dialog.studio.workspace
    }
    readonly property bool shown: quiz.phase !== Quiz.Preparing && quiz.phase !== Quiz.Empty

    title: qsTr("You be the engine: %1").arg(quiz.subject)
    width: parent.width - 2 * margins
    height: parent.height - 2 * margins
    onClosed: destroy()
    onOpened: side.forceActiveFocus()
    Component.onCompleted: quiz.start(0)

    Item {
        id: area

        width: parent.width
        height: dialog.contentRoom

        Item {
            id: views

            readonly property real boardWidth: Math.round(width * (dialog.quiz.hasTree ? 0.45 : 0.55))

            width: side.x - Theme.px(18)
            height: area.height
            visible: dialog.shown

            FlatBoard {
                id: board

                objectName: "quizBoard"
                width: views.boardWidth
                height: dialog.quiz.hasTree ? method.y - Theme.gap : views.height
                enabled: false
                stage: dialog.quiz.board
            }

            // A click on a node would move the run, and so show what comes next.
            QuizTreeView {
                objectName: "quizTree"
                x: board.width + Theme.gap
                width: Math.max(0, views.width - x)
                height: board.height
                visible: dialog.quiz.hasTree
                enabled: false
                look: Theme
                run: dialog.quiz.run
                estimates: false
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Search tree")
            }

            QuizMethod {
                id: method

                x: dialog.quiz.hasTree ? 0 : board.width + Theme.gap
                y: views.height - height
                width: views.width - x
                height: dialog.quiz.hasTree ? Math.round(Math.min(Theme.px(Math.max(220, 12 + 21 * dialog.quiz.run.code.count)), views.height * 0.4)) : views.height
                stacked: !dialog.quiz.hasTree
                quiz: dialog.quiz
            }
        }

        Body {
            width: views.width
            height: views.height
            visible: !dialog.shown
            text: dialog.quiz.phase === Quiz.Preparing ? qsTr("Running the engine…") : qsTr("On this puzzle the engine’s first steps leave nothing to ask. Try a small puzzle.")
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
        }

        QuizCard {
            id: side

            x: area.width - width
            width: Math.round(Math.min(Theme.sideWidth, area.width * 0.37))
            height: area.height
            quiz: dialog.quiz
        }
    }
}
