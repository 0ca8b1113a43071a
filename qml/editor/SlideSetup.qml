import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// What a slide shows: its moment, its puzzle, its engine and its panels.
Surface {
    id: setup

    required property LessonEditor editor
    required property SlideKeys keys
    readonly property Classroom classroom: keys.classroom
    readonly property bool searched: classroom.display === Classroom.Searched
    readonly property bool played: classroom.display === Classroom.Played

    signal kept

    implicitHeight: Theme.px(204)

    Column {
        x: Theme.gap
        y: Theme.px(4)
        width: setup.width - 2 * x
        spacing: Theme.px(6)

        SlideTransport {
            width: parent.width
            visible: setup.searched || setup.keys.raced
            keys: setup.keys
        }

        RowLayout {
            width: parent.width
            visible: setup.classroom.display !== Classroom.Studied
            spacing: Theme.gap

            TextButton {
                objectName: "keepPreview"
                text: qsTr("Keep what the preview shows")
                tip: qsTr("Step, play or turn the preview, and the slide will open so. (Ctrl+M)")
                primary: setup.classroom.strayed
                onClicked: setup.kept()
            }

            Body {
                objectName: "moment"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.controlHeight
                text: setup.classroom.strayed ? qsTr("The preview has moved on, and the slide has not.") : setup.searched ? setup.editor.moment : ""
                color: setup.classroom.strayed ? Theme.ink : Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }

        RowLayout {
            width: parent.width
            visible: setup.searched || setup.played
            spacing: Theme.px(6)

            Picker {
                objectName: "slidePuzzle"
                text: qsTr("Puzzle")
                labels: setup.editor.puzzles
                current: setup.editor.puzzle
                tip: qsTr("For a puzzle of your own, open it in Watch and press Ctrl+M.")
                onChosen: index => setup.editor.puzzle = index
            }

            GoalPicker {
                choice: setup.editor.choice
                text: qsTr("Goal")
            }

            TextButton {
                objectName: "engine"
                visible: setup.searched
                text: qsTr("Engine")
                tip: setup.editor.choice.engineName
                trailingIcon: "down"
                onClicked: gallery.open()
            }

            TextButton {
                visible: setup.searched
                text: qsTr("Options")
                trailingIcon: "down"
                onClicked: options.open()

                OptionsForm {
                    id: options

                    y: -height - Theme.px(4)
                    choice: setup.editor.choice
                }
            }

            Item {
                Layout.fillWidth: true
            }

            Toggle {
                visible: setup.classroom.run.room?.playTools.toString() !== ""
                text: qsTr("Played by hand")
                lit: setup.played
                onClicked: setup.editor.setPanels(lit ? ["board", "tree"] : ["play"])
            }
        }

        Note {
            width: parent.width
            topPadding: Theme.px(6)
            visible: !setup.searched
            text: setup.editor.moment + (setup.played ? "" : "\n" + qsTr("For other settings, make it again in Race or Experiments, press Ctrl+M and choose “Use for slide %1”.").arg(setup.editor.index + 1))
        }

        PanelChooser {
            visible: setup.searched
            columns: 3
            panels: setup.classroom.panels
            lacking: Array.of("tree", "plots", "picture").filter(kind => !Array.from(setup.classroom.run.panelKinds).includes(kind))
            onChosen: panels => setup.editor.setPanels(panels)
        }
    }

    EngineGallery {
        id: gallery

        choice: setup.editor.choice
    }
}
