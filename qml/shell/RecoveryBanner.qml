pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A line for each copy that a crash left behind. Further ones move up as these are answered.
Rectangle {
    id: banner

    required property DocumentManager documents
    readonly property list<string> copies: documents.recoverable
    readonly property int mostShown: 4

    implicitHeight: lines.height + Theme.px(12)
    visible: copies.length > 0
    color: Theme.activeSoft

    Column {
        id: lines

        x: Theme.padding
        y: Theme.px(6)
        width: later.x - x - Theme.gap

        Repeater {
            model: Math.min(banner.copies.length, banner.mostShown)

            Item {
                id: line

                required property int index

                width: lines.width
                height: Math.max(Theme.px(40), words.implicitHeight + Theme.px(6))

                Body {
                    id: words

                    anchors.verticalCenter: parent.verticalCenter
                    width: answers.x - Theme.gap
                    text: banner.copies[line.index] ?? ""
                    wrapMode: Text.Wrap
                    font.pixelSize: Theme.px(14)
                }

                Row {
                    id: answers

                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.px(8)

                    TextButton {
                        text: qsTr("Restore")
                        visible: words.text !== "" && banner.documents.canRecover(line.index)
                        primary: true
                        Accessible.description: words.text
                        onClicked: banner.documents.recover(line.index)
                    }

                    TextButton {
                        text: qsTr("Discard")
                        Accessible.description: words.text
                        onClicked: banner.documents.discardRecoverable(line.index)
                    }
                }
            }
        }

        Note {
            visible: banner.copies.length > banner.mostShown
            text: qsTr("Further copies: %1.").arg(banner.copies.length - banner.mostShown)
            color: Theme.ink
        }
    }

    TextButton {
        id: later

        x: parent.width - width - Theme.padding
        y: Theme.px(9)
        text: qsTr("Later")
        tip: qsTr("Keep the copies, and ask again at the next launch")
        onClicked: banner.documents.postponeRecovery()
    }
}
