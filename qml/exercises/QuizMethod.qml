pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// The pseudo-code at the step on screen, and the rules that it leaves open.
Rectangle {
    id: method

    required property Quiz quiz
    // Whether the rules go under the code, and not beside it.
    required property bool stacked

    radius: Theme.radius
    color: Theme.paper

    Column {
        id: code

        readonly property real pitch: Math.floor(Math.min(Theme.px(22), (method.height - 2 * y) / Math.max(1, method.quiz.run.code.count)))

        x: Theme.px(6)
        y: Theme.px(6)
        width: method.stacked ? method.width - 2 * x : Math.round(method.width * 0.5)

        Repeater {
            model: method.quiz.run.code

            Rectangle {
                id: line

                required property int number
                required property int indent
                required property string words
                readonly property bool current: number === method.quiz.run.line

                width: code.width
                height: code.pitch
                radius: Theme.px(4)
                color: current ? Theme.activeSoft : "transparent"

                Body {
                    x: Theme.px(6)
                    width: line.width - x
                    height: line.height
                    text: "  ".repeat(line.indent) + line.words
                    font.family: Theme.codeFamily
                    font.weight: line.current ? Font.Bold : Font.Normal
                    font.pixelSize: Math.floor(Math.min(Theme.codeSize, code.pitch * 0.78, width / Math.max(1, method.quiz.run.codeColumns) / 0.61))
                    // Hinting rounds each letter's width, so the size above can be a little too large.
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: font.pixelSize - 2
                }
            }
        }
    }

    ScrollColumn {
        x: method.stacked ? Theme.px(12) : code.x + code.width + Theme.gap
        y: method.stacked ? code.y + code.height + Theme.padding : Theme.px(8)
        width: method.width - x - Theme.padding
        height: method.height - y - Theme.px(8)

        Note {
            objectName: "quizRules"
            width: parent.width
            text: method.quiz.rules
        }
    }
}
