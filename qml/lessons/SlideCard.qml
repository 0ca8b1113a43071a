import QtQuick
import Tansaku
import Tansaku.Controls

// A slide's words. They shrink to fit, since nobody scrolls a projector.
Surface {
    id: card

    required property Classroom classroom

    Accessible.role: Accessible.Document
    Accessible.name: classroom.slideTitle
    Accessible.description: `${classroom.text}\n${classroom.answer || classroom.question}`

    Column {
        id: head

        x: Theme.px(16)
        y: x
        width: card.width - 2 * x
        spacing: Theme.px(8)

        Heading {
            width: parent.width
            text: card.classroom.title
            color: Theme.accent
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

    Body {
        objectName: "slideText"
        x: head.x
        y: head.y + head.height + head.spacing
        width: head.width
        height: foot.y - y - head.spacing
        text: card.classroom.text
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        lineHeight: 1.1
        font.pixelSize: Theme.px(20)
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(10)
    }

    Column {
        id: foot

        x: head.x
        y: card.height - height - head.y
        width: head.width
        spacing: head.spacing

        Rectangle {
            width: parent.width
            height: Math.round(card.height * 0.3)
            visible: card.classroom.question !== ""
            radius: Theme.px(7)
            color: card.classroom.answer ? Theme.goodSoft : Theme.activeSoft

            Body {
                objectName: "question"
                anchors.fill: parent
                anchors.margins: Theme.px(10)
                text: card.classroom.answer || card.classroom.question
                wrapMode: Text.Wrap
                font.pixelSize: Theme.px(19)
                font.weight: card.classroom.answer ? Font.Normal : Font.DemiBold
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.px(10)
            }
        }

        Note {
            width: parent.width
            visible: !card.classroom.play
            text: card.classroom.note || qsTr("Engine: %1").arg(card.classroom.engineName)
        }
    }
}
