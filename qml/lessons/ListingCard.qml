pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A slide's source code, sized to fit, with the lines that the last slide lacked marked.
Panel {
    id: card

    required property Classroom classroom
    readonly property list<string> lines: classroom.listing
    readonly property int columns: Math.max(30, ...Array.from(lines, line => line.length))

    title: qsTr("Source")
    tools: Note {
        rightPadding: Theme.px(6)
        visible: card.classroom.newLines.length > 0
        text: qsTr("new lines are marked")
    }

    Column {
        id: column

        readonly property int typeSize: Math.floor(Math.min(Theme.px(20), (width - Theme.px(18)) / (card.columns + 3.5) / 0.62, parent.height / card.lines.length / 1.4))

        x: -Theme.px(8)
        width: parent.width - 2 * x

        Repeater {
            model: card.lines.length

            SourceLine {
                required property int index

                width: column.width
                words: card.lines[index] ?? ""
                number: index + 1
                typeSize: Math.max(6, column.typeSize)
                strong: Array.from(card.classroom.newLines).includes(index)
                wash: strong ? Theme.goodSoft : "transparent"
            }
        }
    }
}
