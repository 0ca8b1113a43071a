import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

ApplicationWindow {
    id: window

    required property Studio studio
    // Set once all unsaved work has been answered for.
    property bool released: false
    // What to go back to after presenting.
    property int visibilityBefore: Window.Windowed

    function followPresenting(): void {
        if (studio.presenting) {
            visibilityBefore = visibility;
        }
        fillScreens();
    }

    function fillScreens(): void {
        second.follow();
        if (!second.sharing) {
            visibility = studio.presenting ? Window.FullScreen : visibilityBefore;
        }
        screens.forceActiveFocus();
    }

    minimumWidth: 960
    minimumHeight: 600
    color: Theme.paper
    title: (studio.mode === Studio.LessonMode ? (studio.classroom.own && studio.editor.draft.modified ? "• " : "") + (commands.inEditor && studio.editor.draft.fileName ? studio.editor.draft.fileName + " – " : "") + studio.classroom.title : (studio.workspace.modified ? "• " : "") + studio.workspace.caption) + " – Tansaku"
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize

    onClosing: close => {
        if (!released) {
            studio.documents.requestClose();
        }
        close.accepted = released;
    }

    // A larger window means a larger room or a denser screen, so everything grows with it.
    // A screen narrower than the minimum width shrinks it further, or the top bar would overlap.
    Binding {
        target: Theme
        property: "scale"
        value: window.studio.presenting ? Math.min(window.width / 1060, window.height / 600) : Math.max(Math.min(0.8, window.width / 1200), Math.min(1, window.width / 1200, window.height / 680), Math.min(window.width / 1440, window.height / 840))
    }

    Binding {
        target: Theme
        property: "name"
        value: window.studio.preferences.theme
    }

    Binding {
        target: Theme
        property: "reducedMotion"
        value: window.studio.preferences.reducedMotion
    }

    // Closing again from inside the close event that asked would be ignored.
    Delay {
        id: closer

        onTriggered: window.close()
    }

    Connections {
        function onMayClose(): void {
            window.released = true;
            second.desk?.hide();
            closer.start(0);
        }

        target: window.studio.documents
    }

    Connections {
        function onPresentingChanged(): void {
            window.followPresenting();
        }

        target: window.studio
    }

    Column {
        id: top

        width: parent.width
        // The board is the first stop of Tab in Draw and Play.
        Keys.onEscapePressed: (window.studio.mode === Studio.DrawMode || window.studio.mode === Studio.PlayMode ? screens.nextItemInFocusChain(true) : screens).forceActiveFocus()

        Header {
            width: parent.width
            visible: !window.studio.presenting
            studio: window.studio
            commands: commands
        }

        RecoveryBanner {
            width: parent.width
            documents: window.studio.documents
        }
    }

    ScreenLoader {
        id: screens

        // A message that stays gets a place of its own, so that it hides none of the puzzle.
        y: notice.stays ? notice.y + notice.height : top.height
        width: parent.width
        height: parent.height - y
        studio: window.studio
        commands: commands
        focus: true
    }

    Commands {
        id: commands

        anchors.fill: parent
        studio: window.studio
        onQuitRequested: window.close()
        onRehearsalWanted: second.rehearse()
    }

    Notice {
        id: notice

        anchors.horizontalCenter: parent.horizontalCenter
        y: top.height + Theme.px(8)
        // The presenter has it, and the class need not see it.
        withheld: second.sharing
        studio: window.studio
    }

    Announcement {
        words: window.studio.mode === Studio.RaceMode || !window.studio.stage ? "" : window.studio.stage.sentence
    }

    Announcement {
        words: window.studio.stage ? window.studio.stage.cursorDescription : ""
    }

    Announcement {
        words: window.studio.notice
    }

    Presenter {
        id: presenter

        anchors.fill: parent
        studio: window.studio
    }

    SecondScreen {
        id: second

        studio: window.studio
        thumbnails: commands.thumbnails
        presenter: presenter
        onOutdated: window.fillScreens()
    }
}
