pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// What lies over a game's board: a curtain while it is paused, and confetti when it is won.
Item {
    id: cover

    required property Play play
    readonly property bool won: play.won
    // How far the confetti has fallen.
    property real fall: 1

    clip: confetti.running
    onWonChanged: {
        if (won && Theme.easeMilliseconds > 0) {
            confetti.restart();
        }
    }

    NumberAnimation {
        id: confetti

        target: cover
        property: "fall"
        from: 0
        to: 1
        duration: 2200
    }

    Repeater {
        model: confetti.running ? 70 : 0

        Rectangle {
            required property int index
            readonly property real reach: Math.random() * 1.1 - 0.55
            readonly property real lift: 1.4 + Math.random() * 1.6

            x: cover.width * (0.5 + reach * cover.fall)
            y: cover.height * (1 - lift * cover.fall * (1 - cover.fall) * 1.4)
            width: Theme.px(11)
            height: Theme.px(6)
            rotation: 900 * reach * cover.fall + index * 40
            antialiasing: true
            color: Theme.numbered(1 + index % 5)
        }
    }

    Surface {
        anchors.fill: parent
        visible: cover.play.paused

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onClicked: cover.play.paused = false
        }

        Column {
            anchors.centerIn: parent
            spacing: Theme.padding

            Body {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Paused")
                font.pixelSize: Theme.px(28)
            }

            TextButton {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Resume")
                primary: true
                onClicked: cover.play.paused = false
            }
        }
    }
}
