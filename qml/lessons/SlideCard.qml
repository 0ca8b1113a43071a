import QtQuick
import Tansaku
import Tansaku.Controls

// A slide's words. They shrink to fit, since nobody scrolls a projector.
Surface {
    id: card

    required property Classroom classroom
    readonly property bool asks: classroom.question !== ""
    readonly property real inset: Theme.px(9)

    component Words: Body {
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        font.pixelSize: Theme.px(21)
    }

    // Behind its words, and a little wider.
    component Wash: Rectangle {
        anchors.fill: parent
        anchors.leftMargin: -Theme.px(8)
        anchors.rightMargin: -Theme.px(8)
        z: -1
        radius: Theme.px(7)
    }

    Accessible.role: Accessible.Document
    Accessible.name: classroom.slideTitle
    Accessible.description: `${classroom.text}\n${classroom.question}\n${classroom.answer}`

    Column {
        id: head

        x: Theme.px(16)
        y: Theme.px(12)
        width: card.width - 2 * x
        spacing: Theme.px(6)

        Heading {
            width: parent.width
            text: card.classroom.title
            color: Theme.accent
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }

        Body {
            objectName: "slideTitle"
            width: parent.width
            text: card.classroom.slideTitle
            wrapMode: Text.Wrap
            maximumLineCount: 3
            font.pixelSize: Theme.px(23)
            font.weight: Font.Bold
        }
    }

    // Finds one size for the text, the question and the answer, so that revealing moves nothing.
    Words {
        id: gauge

        width: head.width
        height: body.room - (card.asks ? 4 * card.inset + 2 * body.spacing : 0)
        visible: false
        text: `${card.classroom.text}\n${card.classroom.question}\n${card.classroom.comingAnswer}`.trim()
        font.weight: card.asks ? Font.DemiBold : Font.Normal
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(8)
    }

    Column {
        id: body

        readonly property real room: foot.y - y - head.spacing

        x: head.x
        y: head.y + head.height + Theme.gap
        width: head.width
        spacing: Theme.px(8)

        Words {
            objectName: "slideText"
            width: parent.width
            height: Math.min(implicitHeight, body.room)
            text: card.classroom.text
            font.pixelSize: gauge.fontInfo.pixelSize
        }

        Words {
            objectName: "question"
            width: parent.width
            topPadding: card.inset
            bottomPadding: card.inset
            visible: card.asks
            text: card.classroom.question
            font.pixelSize: gauge.fontInfo.pixelSize
            font.weight: Font.DemiBold

            Wash {
                color: Theme.activeSoft
            }
        }

        Words {
            objectName: "answer"
            width: parent.width
            topPadding: card.inset
            bottomPadding: card.inset
            visible: text !== ""
            text: card.classroom.answer
            font.pixelSize: gauge.fontInfo.pixelSize

            Wash {
                color: Theme.goodSoft
            }
        }
    }

    Note {
        id: foot

        x: head.x
        y: card.height - height - Theme.gap
        width: head.width
        visible: !card.classroom.play && card.classroom.engineName !== ""
        text: card.classroom.note || qsTr("Engine: %1").arg(card.classroom.engineName)
    }
}
