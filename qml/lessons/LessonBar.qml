import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Bar {
    id: bar

    required property Studio studio
    required property Commands commands
    required property SlideKeys keys
    readonly property Classroom classroom: studio.classroom

    SlideButtons {
        classroom: bar.classroom
    }

    Heading {
        Layout.minimumWidth: Theme.px(60)
        Layout.leftMargin: Theme.px(4)
        text: `${bar.classroom.index + 1} / ${bar.classroom.count}`
    }

    SlideTransport {
        id: transport

        Layout.fillWidth: true
        keys: bar.keys
    }

    SpeedSlider {
        preferences: bar.studio.preferences
        visible: transport.searched
        transport: bar.classroom.transport
    }

    TextButton {
        visible: bar.classroom.play !== null
        text: qsTr("Restart")
        onClicked: bar.classroom.turnTo(bar.classroom.index)
    }

    TextButton {
        visible: !bar.studio.presenting
        text: qsTr("Try it yourself")
        tip: qsTr("Opens this slide's puzzle in the studio.")
        onClicked: bar.studio.exploreSlide()
    }

    TextButton {
        visible: !bar.studio.presenting
        text: qsTr("This lesson")
        trailingIcon: "down"
        onClicked: menu.open()

        PopMenu {
            id: menu

            y: -height - Theme.px(4)

            MenuEntry {
                text: bar.classroom.own ? qsTr("Edit") : qsTr("Edit a copy")
                keys: "F2"
                onTriggered: bar.studio.editor.edit()
            }

            MenuEntry {
                text: qsTr("Send it home…")
                keys: "Ctrl+Shift+E"
                onTriggered: bar.commands.show("TakeawayDialog.qml")
            }

            MenuEntry {
                text: qsTr("Rehearse with the presenter's screen")
                onTriggered: bar.commands.rehearsalWanted()
            }
        }
    }

    StopPresentingButton {
        visible: bar.studio.presenting
        onClicked: bar.studio.presenting = false
    }
}
