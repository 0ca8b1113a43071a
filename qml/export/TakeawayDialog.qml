import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// The lesson on screen, or else a stretch of the run, for someone who has no Tansaku.
Modal {
    id: dialog

    required property Studio studio
    readonly property bool ofLesson: studio.mode === Studio.LessonMode
    readonly property TakeawayMaker maker: TakeawayMaker {
        look: Theme
        language: dialog.studio.language
        classroom: dialog.ofLesson ? dialog.studio.classroom : null
        run: dialog.studio.mode === Studio.WatchMode ? dialog.studio.run : null
        title: dialog.studio.workspace.title || dialog.studio.workspace.room.name
    }

    title: ofLesson ? qsTr("Send this lesson home") : qsTr("Send this run home")
    width: Theme.px(680)
    // Closing would throw a long piece of work away, so only its Cancel button does that.
    closePolicy: maker.busy ? Popup.NoAutoClose : Popup.CloseOnEscape | Popup.CloseOnPressOutside
    onAboutToShow: maker.suggest(parent.Window.contentItem)
    onClosed: destroy()

    Column {
        width: parent.width
        spacing: Theme.px(7)
        enabled: !dialog.maker.busy

        Heading {
            text: qsTr("HTML: one file for any browser")
        }

        Body {
            width: parent.width
            text: dialog.ofLesson ? qsTr("It works offline, on phones too. Students step through each search and reveal the answers. Long runs are sampled, and the speaker's notes are left out.") : qsTr("It works offline, on phones too. It steps and plays forwards and back, with the board, the panels on screen, the code and the sentence.")
            wrapMode: Text.Wrap
        }

        StepRow {
            objectName: "from"
            width: Theme.px(330)
            visible: !dialog.ofLesson
            label: qsTr("From step")
            step: dialog.maker.from
            onChosen: step => dialog.maker.from = step
        }

        StepRow {
            objectName: "to"
            width: Theme.px(330)
            visible: !dialog.ofLesson
            label: qsTr("To step")
            step: dialog.maker.to
            onChosen: step => dialog.maker.to = step
        }

        Note {
            width: parent.width
            visible: text !== ""
            text: dialog.maker.pace
        }

        Column {
            width: parent.width
            visible: dialog.ofLesson
            spacing: Theme.px(7)

            Heading {
                topPadding: Theme.px(10)
                text: qsTr("PDF: a handout, with a picture of each slide")
            }

            Toggle {
                text: qsTr("Answers, on pages of their own")
                lit: dialog.maker.withAnswers
                onClicked: dialog.maker.withAnswers = !lit
            }

            Toggle {
                text: qsTr("Speaker's notes")
                lit: dialog.maker.withNotes
                onClicked: dialog.maker.withNotes = !lit
            }

            PickerRow {
                width: Theme.px(330)
                label: qsTr("Paper")
                values: [false, true]
                labels: ["A4", qsTr("US Letter")]
                value: dialog.maker.letter
                onChosen: value => dialog.maker.letter = value
            }
        }
    }

    ExportBar {
        width: parent.width
        documents: dialog.studio.documents
        suggestedName: dialog.ofLesson ? dialog.studio.classroom.title.slice(0, 60).replace(/\//g, "-") : dialog.studio.workspace.suggestedName
        exporter: dialog.maker
        obstacle: dialog.maker.obstacle
    }
}
