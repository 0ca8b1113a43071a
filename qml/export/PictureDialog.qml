pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

ExportDialog {
    id: dialog

    readonly property PictureMaker maker: PictureMaker {
        look: Theme
    }

    title: qsTr("Save a picture")
    exporter: maker
    obstacle: maker.subjects.length === 0 ? qsTr("There is no picture on screen.") : ""
    // The overlay's parent holds the whole window.
    Component.onCompleted: maker.survey(parent.parent)

    settings: [
        Repeater {
            model: dialog.maker.subjects.length

            TextButton {
                required property int index

                objectName: "subject " + text
                width: dialog.settingsWidth
                text: dialog.maker.subjects[index]
                lit: index === dialog.maker.subject
                Accessible.role: Accessible.RadioButton
                onClicked: dialog.maker.choose(index)
            }
        },
        Note {
            width: parent.width
            topPadding: Theme.px(6)
            text: qsTr("Any board, tree, plot or panel that is on screen can be saved, in the current theme.")
        },
        Note {
            width: parent.width
            visible: Array.from(dialog.maker.formats).includes("dot")
            text: qsTr("The pictures keep the folds on screen. Graphviz gets every node up to this step, and folds only past 5,000.")
        }
    ]
}
