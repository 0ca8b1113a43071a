import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// Takes the hint's place once the game is won.
Surface {
    id: card

    required property Play play
    required property Games games

    implicitHeight: column.implicitHeight + 2 * column.y
    color: Theme.goodSoft
    border.color: Theme.good

    Column {
        id: column

        x: Theme.padding
        y: Theme.px(16)
        width: card.width - 2 * x
        spacing: Theme.px(8)

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            implicitWidth: Theme.px(48)
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.good

            Icon {
                anchors.centerIn: parent
                width: Theme.px(32)
                name: "check"
                colour: Theme.card
            }
        }

        Body {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: card.play.hintsUsed === 0 ? qsTr("Well done, and with no hint!") : qsTr("Well done!")
            font.pixelSize: Theme.figureSize
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }

        RowLayout {
            width: parent.width

            TextButton {
                Layout.fillWidth: true
                text: qsTr("Play again")
                onClicked: card.play.restart()
            }

            TextButton {
                Layout.fillWidth: true
                text: card.games.nextRung >= 0 ? qsTr("Next challenge") : qsTr("New game")
                primary: true
                onClicked: card.games.nextRung >= 0 ? card.games.climb(card.games.nextRung) : card.games.newGame()
            }
        }
    }
}
