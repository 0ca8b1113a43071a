pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Modal {
    id: picker

    required property Studio studio
    readonly property Classroom classroom: studio.classroom
    readonly property LessonEditor editor: studio.editor
    readonly property bool inLesson: studio.mode === Studio.LessonMode
    property bool ownShown: false

    signal fileRequested
    signal newRequested

    title: qsTr("Lessons")
    width: Math.min(Theme.px(1180), parent.width - 2 * margins)
    onAboutToShow: ownLessons.read(studio.preferences.ownLessons)
    onOpened: (ownShown ? ownCards : cards).itemAt(0)?.forceActiveFocus(Qt.TabFocusReason)

    OwnLessons {
        id: ownLessons
    }

    Item {
        width: parent.width
        height: grid.height

        EvenGrid {
            id: grid

            width: parent.width
            visible: !picker.ownShown
            columns: 3
            rowSpacing: Theme.px(8)
            columnSpacing: Theme.px(8)

            Repeater {
                id: cards

                model: picker.visible ? picker.classroom.lessons : null

                LessonCard {
                    width: grid.cellWidth
                    height: grid.tallest
                    onClicked: {
                        picker.classroom.openBuiltIn(index);
                        picker.close();
                    }
                }
            }
        }

        ScrollColumn {
            anchors.fill: parent
            visible: picker.ownShown

            EvenGrid {
                id: ownGrid

                width: parent.width
                columns: 3
                rowSpacing: grid.rowSpacing
                columnSpacing: grid.columnSpacing

                Repeater {
                    id: ownCards

                    model: picker.visible ? ownLessons.cards : null

                    LessonCard {
                        width: ownGrid.cellWidth
                        height: ownGrid.tallest
                        onClicked: {
                            picker.studio.documents.openPath(path);
                            picker.close();
                        }
                    }
                }
            }

            Note {
                width: parent.width
                text: qsTr("Lessons that you save or open are listed here. Start a new one, or open a built-in lesson and choose “Edit a copy” under “This lesson”.")
            }
        }
    }

    RowLayout {
        width: parent.width
        spacing: Theme.gap

        Segmented {
            labels: [qsTr("Built in"), qsTr("Your own (%1)").arg(ownLessons.cards.count)]
            current: Number(picker.ownShown)
            onChosen: index => picker.ownShown = index === 1
        }

        TextButton {
            text: qsTr("New lesson")
            onClicked: {
                picker.close();
                picker.newRequested();
            }
        }

        TextButton {
            text: qsTr("Open a lesson file…")
            onClicked: {
                picker.close();
                picker.fileRequested();
            }
        }

        Item {
            Layout.fillWidth: true
        }

        TextButton {
            visible: picker.editor.draft.exists && !(picker.inLesson && picker.editor.editing)
            text: qsTr("Back to the editor")
            tip: picker.editor.draft.title
            primary: picker.editor.editing
            onClicked: {
                picker.close();
                picker.editor.resume();
            }
        }

        TextButton {
            visible: picker.classroom.count > 0 && !picker.inLesson && !picker.editor.editing
            text: qsTr("Back to slide %1").arg(picker.classroom.index + 1)
            primary: true
            onClicked: {
                picker.close();
                picker.studio.mode = Studio.LessonMode;
            }
        }
    }
}
