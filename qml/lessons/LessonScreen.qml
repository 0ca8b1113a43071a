import QtQuick
import QtQuick.Layouts
import Tansaku

FocusScope {
    id: screen

    readonly property Classroom classroom: Studio.classroom
    readonly property Transport transport: classroom.transport
    readonly property bool sizes: Array.from(classroom.panels).includes("sizes")
    readonly property bool watched: !classroom.play && !sizes

    Announcement {
        words: Studio.classroom.slideTitle + "\n" + Studio.classroom.text + "\n" + (Studio.classroom.answer || Studio.classroom.question)
    }

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_PageDown]: classroom.next,
            [Qt.Key_Right]: classroom.next,
            [Qt.Key_PageUp]: classroom.previous,
            [Qt.Key_Left]: classroom.previous,
            [Qt.Key_Space]: transport.togglePlaying,
            [Qt.Key_Down]: transport.stepForward,
            [Qt.Key_Up]: transport.stepBack,
            [Qt.Key_Home]: transport.toStart,
            [Qt.Key_End]: transport.toEnd,
            [Qt.Key_H]: () => classroom.play?.hint()
        };
        event.accepted = event.key in actions && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            actions[event.key]();
        }
    }

    Connections {
        function onTurned(): void {
            (screen.classroom.play ? game : turner).forceActiveFocus();
        }

        target: screen.classroom
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.gap
            spacing: Theme.gap

            SlideCard {
                id: turner

                Layout.minimumWidth: Theme.px(Studio.presenting ? 310 : 350)
                Layout.fillHeight: true
                classroom: screen.classroom
                focus: !screen.classroom.play
            }

            RunDisplay {
                visible: screen.watched
                run: screen.classroom.run
                transport: screen.transport
                panels: screen.classroom.panels
            }

            SizesCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: screen.sizes
                classroom: screen.classroom
            }

            ColumnLayout {
                visible: screen.classroom.play !== null
                spacing: Theme.gap

                BoardCard {
                    id: game

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    stage: screen.classroom.play
                    focus: screen.classroom.play !== null
                }

                SentenceCard {
                    Layout.fillWidth: true
                    stage: screen.classroom.play
                }
            }
        }

        LessonBar {
            Layout.fillWidth: true
            classroom: screen.classroom
            watched: screen.watched
        }
    }
}
