import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: screen

    required property Studio studio
    required property Commands commands
    readonly property Classroom classroom: studio.classroom

    Keys.forwardTo: [slideKeys]

    SlideKeys {
        id: slideKeys

        classroom: screen.classroom
    }

    Announcement {
        words: screen.classroom.slideTitle + "\n" + screen.classroom.text + "\n" + (screen.classroom.answer || screen.classroom.question)
    }

    Clicker {
        onForward: screen.classroom.next()
        onBack: screen.classroom.previous()
    }

    Connections {
        function onTurned(): void {
            slide.takeKeyboard();
        }

        target: screen.classroom
    }

    SlideView {
        id: slide

        width: screen.width
        height: bar.y
        classroom: screen.classroom
        wordsWidth: Theme.px(screen.studio.presenting ? 290 : 340)
        focus: true
    }

    LessonBar {
        id: bar

        y: parent.height - height
        width: parent.width
        studio: screen.studio
        commands: screen.commands
        keys: slideKeys
    }
}
