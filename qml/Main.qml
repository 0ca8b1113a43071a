import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tansaku

ApplicationWindow {
    id: window

    // Set once all unsaved work has been answered for.
    property bool released: false
    // What to go back to after presenting.
    property int visibilityBefore: Window.Windowed

    function followPresenting(): void {
        if (Studio.presenting) {
            visibilityBefore = visibility;
        }
        visibility = Studio.presenting ? Window.FullScreen : visibilityBefore;
        screens.forceActiveFocus();
    }

    minimumWidth: 960
    minimumHeight: 600
    color: Theme.paper
    title: (Studio.workspace.modified ? "• " : "") + Studio.workspace.caption + " – Tansaku"
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize

    onClosing: close => {
        if (!released) {
            Studio.cabinet.requestClose();
        }
        close.accepted = released;
    }

    // A larger window means a larger room or a denser screen, so everything grows with it.
    // A screen narrower than the minimum width shrinks it further, or the top bar would overlap.
    Binding {
        target: Theme
        property: "scale"
        value: Studio.presenting ? Math.min(window.width / 1060, window.height / 600) : Math.max(Math.min(0.8, window.width / 1200), Math.min(1, window.width / 1200, window.height / 680), Math.min(window.width / 1440, window.height / 840))
    }

    Rearranger {
        root: window.contentItem.parent
    }

    // Closing again from inside the close event that asked would be ignored.
    Timer {
        id: closer

        interval: 0
        onTriggered: window.close()
    }

    Connections {
        function onMayClose(): void {
            window.released = true;
            closer.start();
        }

        target: Studio.cabinet
    }

    Connections {
        // Words that come from C++ are read afresh by a new screen.
        function onLanguageChanged(): void {
            screens.active = false;
            screens.active = true;
        }

        function onPresentingChanged(): void {
            window.followPresenting();
        }

        target: Studio
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Header {
            Layout.fillWidth: true
            visible: !Studio.presenting
            commands: commands
        }

        RecoveryBanner {
            Layout.fillWidth: true
        }

        // A message that stays gets a place of its own, so that it hides none of the puzzle.
        Item {
            id: shelf

            Layout.preferredHeight: notice.stays ? notice.height + Theme.px(8) : 0
        }

        Loader {
            id: screens

            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            source: ["DrawScreen.qml", "PlayScreen.qml", "WatchScreen.qml", "RaceScreen.qml", "LessonScreen.qml"][Studio.mode]
            onLoaded: (item as Item).forceActiveFocus()
        }
    }

    Commands {
        id: commands

        anchors.fill: parent
        onQuitRequested: window.close()
    }

    Notice {
        id: notice

        anchors.horizontalCenter: parent.horizontalCenter
        y: shelf.y + Theme.px(8)
    }

    Announcement {
        words: Studio.mode === Studio.RaceMode || !Studio.stage ? "" : Studio.stage.sentence
    }

    Announcement {
        words: Studio.stage ? Studio.stage.cursorDescription : ""
    }

    Announcement {
        words: Studio.notice
    }

    Presenter {
        anchors.fill: parent
    }
}
