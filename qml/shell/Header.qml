pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Rectangle {
    id: header

    required property Studio studio
    required property Commands commands

    implicitHeight: Theme.px(50)
    color: Theme.card

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.line
    }

    CentredRow {
        id: puzzles

        x: Theme.px(18)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(2)

        Body {
            rightPadding: Theme.px(20)
            text: "Tansaku"
            font.pixelSize: Theme.px(20)
            font.weight: Font.Bold
        }

        Repeater {
            model: header.studio.rooms

            TextButton {
                id: tab

                required property Room modelData
                readonly property bool current: header.studio.room === modelData && header.studio.mode !== Studio.LessonMode

                text: modelData.name
                quiet: true
                Accessible.role: Accessible.PageTab
                Accessible.checked: current
                onClicked: header.studio.room = modelData

                contentItem: Body {
                    text: tab.text
                    color: tab.current ? Theme.accent : Theme.muted
                    font.weight: Font.Medium
                }

                Rectangle {
                    x: tab.leftPadding
                    y: header.height - puzzles.y - tab.y - height
                    width: tab.availableWidth
                    height: Theme.px(3)
                    color: Theme.accent
                    visible: tab.current
                }
            }
        }
    }

    Segmented {
        x: Math.max((parent.width - width) / 2, puzzles.x + puzzles.width + Theme.gap)
        anchors.verticalCenter: parent.verticalCenter
        labels: [qsTr("Draw"), qsTr("Play"), qsTr("Watch"), qsTr("Race")]
        current: header.studio.mode
        unavailable: header.studio.play ? [] : [Studio.PlayMode]
        onChosen: index => header.studio.mode = index
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(2)

        TextButton {
            text: qsTr("Library")
            quiet: true
            onClicked: header.commands.showList(header.studio.documents.library)
        }

        TextButton {
            text: qsTr("Lessons")
            quiet: true
            lit: header.studio.mode === Studio.LessonMode
            onClicked: header.commands.showLessons()
        }

        TextButton {
            text: qsTr("Present")
            tip: "F5"
            quiet: true
            onClicked: header.studio.presenting = true
        }

        TextButton {
            id: menuButton

            text: qsTr("Menu")
            tip: menu.visible ? "" : "F10"
            quiet: true
            onClicked: menu.open()

            Shortcut {
                sequence: "F10"
                enabled: header.visible
                onActivated: {
                    menu.open();
                    menu.currentIndex = 0;
                }
            }

            MainMenu {
                id: menu

                x: menuButton.width - width
                y: menuButton.height + Theme.px(4)
                studio: header.studio
                commands: header.commands
            }
        }
    }
}
