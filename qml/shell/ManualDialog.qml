import QtQuick
import Tansaku
import Tansaku.Controls

Modal {
    id: dialog

    required property Studio studio

    title: qsTr("Manual")
    width: Math.min(Theme.px(1140), parent.width - 2 * margins)
    height: parent.height - 2 * margins
    onOpened: view.forceActiveFocus()
    onClosed: destroy()
    Component.onCompleted: view.follow(["drawing-and-playing.md", "drawing-and-playing.md#playing", "watching.md", "watching.md#race", "teaching.md"][studio.mode])

    Row {
        height: dialog.contentRoom
        spacing: Theme.gap

        Column {
            id: contents

            width: Theme.px(240)
            spacing: Theme.px(6)

            IndexList {
                width: parent.width
                height: dialog.contentRoom - remark.height - contents.spacing
                // Every title is kept, so that a change of language rebuilds none.
                displayMarginBeginning: height
                displayMarginEnd: height
                model: view.pages
                page: view.page
                Accessible.name: qsTr("Pages")
                onChosen: chosen => view.page = chosen
            }

            Note {
                id: remark

                width: parent.width
                text: qsTr("The manual is in English.")
            }
        }

        ManualView {
            id: view

            objectName: "manual"
            width: dialog.availableWidth - contents.width - 2 * Theme.gap
            height: parent.height
            look: Theme
            activeFocusOnTab: true
            Accessible.role: Accessible.Document
            Accessible.name: dialog.title
            Accessible.description: words
            Keys.onPressed: event => {
                const line = Theme.px(48);
                const leap = [-line, line, line - height, height - line, height - line, -length, length][[Qt.Key_Up, Qt.Key_Down, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Space, Qt.Key_Home, Qt.Key_End].indexOf(event.key)];
                if (leap !== undefined) {
                    offset += leap;
                    event.accepted = true;
                }
            }

            Scroller {
                id: scroller

                x: view.width
                height: view.height
                orientation: Qt.Vertical
                size: view.height / Math.max(1, view.length)
                onPositionChanged: {
                    if (pressed) {
                        view.offset = position * view.length;
                    }
                }

                // While it is held, the page follows the bar.
                Binding on position {
                    when: !scroller.pressed
                    value: view.offset / Math.max(1, view.length)
                    restoreMode: Binding.RestoreNone
                }
            }
        }
    }
}
