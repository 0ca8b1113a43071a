pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

ExportDialog {
    id: dialog

    readonly property FilmMaker maker: FilmMaker {
        look: Theme
        run: dialog.studio.mode === Studio.LessonMode ? dialog.studio.classroom.run : dialog.studio.run
    }

    title: qsTr("Film the run")
    exporter: maker
    formats: ["gif", "mp4"]
    obstacle: maker.obstacle
    Component.onCompleted: maker.suggest()

    settings: [
        Heading {
            width: parent.width
            visible: dialog.studio.mode === Studio.WatchMode || dialog.studio.mode === Studio.LessonMode
            text: dialog.maker.run.progress
        },
        StepRow {
            objectName: "from"
            width: parent.width
            label: qsTr("From step")
            step: dialog.maker.from
            onChosen: step => dialog.maker.from = step
        },
        StepRow {
            objectName: "to"
            width: parent.width
            label: qsTr("To step")
            step: dialog.maker.to
            onChosen: step => dialog.maker.to = step
        },
        Stepper {
            width: parent.width
            label: qsTr("Length in seconds")
            value: dialog.maker.seconds
            to: 300
            onChosen: value => dialog.maker.seconds = value
        },
        Toggle {
            visible: dialog.maker.hasTree
            text: qsTr("Show the search tree")
            lit: dialog.maker.withTree
            onClicked: dialog.maker.withTree = !lit
        },
        Note {
            width: parent.width
            topPadding: Theme.px(6)
            text: dialog.maker.pace
        },
        Note {
            width: parent.width
            text: qsTr("The preview shows the last step, which stays for two more seconds.")
        }
    ]
}
