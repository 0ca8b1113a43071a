import QtQuick
import Tansaku
import Tansaku.Controls

// The lesson editor: the slides, a live preview of one, and its words.
FocusScope {
    id: screen

    required property Studio studio
    required property Commands commands
    readonly property LessonEditor editor: studio.editor
    readonly property Classroom classroom: studio.classroom

    function addSlide(): void {
        editor.add();
        form.focusTitle();
    }

    SlideKeys {
        id: slideKeys

        classroom: screen.classroom
    }

    // Typing is undone with all else, and not by each box for itself.
    Item {
        id: fieldKeys

        Keys.onPressed: event => {
            const control = Boolean(event.modifiers & Qt.ControlModifier);
            event.accepted = event.key === Qt.Key_Escape || (control && (event.key === Qt.Key_Z || event.key === Qt.Key_Y));
            if (event.key === Qt.Key_Escape) {
                slides.forceActiveFocus(Qt.TabFocusReason);
            } else if (event.accepted) {
                event.key === Qt.Key_Y || (event.modifiers & Qt.ShiftModifier) ? screen.studio.redo() : screen.studio.undo();
            }
        }
    }

    Clicker {
        onForward: screen.classroom.turnTo(screen.editor.index + 1)
        onBack: screen.classroom.turnTo(screen.editor.index - 1)
    }

    Shortcut { sequence: "Alt+Up"; onActivated: screen.editor.move(screen.editor.index, screen.editor.index - 1) }
    Shortcut { sequence: "Alt+Down"; onActivated: screen.editor.move(screen.editor.index, screen.editor.index + 1) }
    Shortcut { sequence: "Ctrl+Shift+N"; onActivated: screen.addSlide() }
    Shortcut { sequence: "Ctrl+Shift+D"; onActivated: screen.editor.duplicate() }

    Connections {
        function onKeepWanted(): void {
            screen.editor.keepPreview(preview);
        }

        target: screen.commands
    }

    EditorBar {
        id: bar

        x: Theme.gap
        y: Theme.px(8)
        width: screen.width - 2 * x
        studio: screen.studio
        commands: screen.commands
        fieldKeys: fieldKeys
    }

    OutsideBanner {
        id: banner

        x: bar.x
        y: bar.y + bar.height + Theme.px(8)
        width: bar.width
        draft: screen.editor.draft
    }

    SlideList {
        id: slides

        x: Theme.gap
        y: banner.y + (banner.visible ? banner.height + Theme.px(8) : 0)
        width: Theme.px(196)
        height: screen.height - y - Theme.gap
        editor: screen.editor
        classroom: screen.classroom
        thumbnails: screen.commands.thumbnails
        focus: true
        onAdded: screen.addSlide()
        onEntered: form.focusTitle()
    }

    SlideForm {
        id: form

        x: slides.x + slides.width + Theme.gap
        y: slides.y
        width: Theme.px(300)
        height: slides.height
        editor: screen.editor
        searched: setup.searched
        fieldKeys: fieldKeys
    }

    Surface {
        id: frame

        x: form.x + form.width + Theme.gap
        y: slides.y
        width: screen.width - x - Theme.gap
        height: Math.min(setup.y - y - Theme.gap, Math.round(width * 0.62))
        color: Theme.paper
        border.color: Theme.faint
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Preview")

        // It is laid out as on the projector, and then shrunk.
        SlideView {
            id: preview

            objectName: "preview"
            anchors.centerIn: parent
            width: Theme.px(1060)
            height: Theme.px(538)
            scale: Math.min(frame.width / width, frame.height / height)
            classroom: screen.classroom
            wordsWidth: Theme.px(290)
            Keys.forwardTo: [slideKeys]
        }
    }

    SlideSetup {
        id: setup

        x: frame.x
        y: Math.min(frame.y + Math.round(frame.width * 0.52) + Theme.gap, screen.height - height - Theme.gap)
        width: frame.width
        editor: screen.editor
        keys: slideKeys
        onKept: screen.editor.keepPreview(preview)
    }
}
