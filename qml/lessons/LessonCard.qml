import QtQuick
import Tansaku.Controls

CardButton {
    id: card

    required property int index
    required property string title
    required property string summary
    required property int slides
    required property string path

    implicitHeight: column.height + 2 * padding
    padding: Theme.px(10)
    text: title
    Accessible.description: summary

    background: Surface {
        color: card.hovered ? Theme.accentSoft : Theme.paper

        FocusRing {
            visible: card.visualFocus
        }
    }

    Column {
        id: column

        x: card.padding
        y: card.padding
        spacing: Theme.px(2)

        Heading {
            width: card.availableWidth
            text: card.path ? qsTr("Slides: %1 · %2").arg(card.slides).arg(card.path.split("/").pop()) : qsTr("Lesson %1 · %2 slides").arg(card.index + 1).arg(card.slides)
            color: Theme.accent
        }

        Body {
            width: card.availableWidth
            text: card.title
            font.pixelSize: Theme.px(16)
            font.weight: Font.DemiBold
        }

        Note {
            width: card.availableWidth
            text: card.summary
            maximumLineCount: 4
        }
    }
}
