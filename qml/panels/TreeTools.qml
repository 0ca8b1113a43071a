pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// The ways to look at a search tree: side by side where there is room, and else in the menu.
CentredRow {
    id: tools

    required property TreePanel panel
    // The width that it may take.
    required property real room
    readonly property TreeView tree: panel.tree
    readonly property list<string> labels: [qsTr("Tree"), qsTr("Icicle"), qsTr("Depths"), qsTr("Overview")]
    readonly property bool narrow: room < views.implicitWidth + options.implicitWidth + Theme.px(60)

    spacing: Theme.px(2)

    TextButton {
        visible: tools.tree.visible && !tools.tree.fitted && !tools.narrow
        text: qsTr("Fit")
        tip: qsTr("Show the whole tree (0)")
        small: true
        onClicked: tools.tree.fit()
    }

    Segmented {
        id: views

        visible: !tools.narrow
        small: true
        labels: tools.labels
        current: tools.panel.current
        onChosen: index => tools.panel.current = index
    }

    TextButton {
        id: options

        objectName: tools.visible ? "treeOptions" : ""
        text: qsTr("View")
        small: true
        quiet: true
        trailingIcon: "down"
        onClicked: menu.open()

        PopMenu {
            id: menu

            y: Theme.px(28)

            Repeater {
                model: tools.labels.length

                MenuEntry {
                    required property int index

                    text: tools.labels[index]
                    ticked: tools.panel.current === index
                    onTriggered: tools.panel.current = index
                }
            }

            MenuRule {}

            MenuEntry {
                text: qsTr("Give the current node room")
                ticked: tools.tree.follow
                onTriggered: tools.tree.follow = !tools.tree.follow
            }

            MenuEntry {
                text: qsTr("Number the nodes in order")
                ticked: tools.tree.numbered
                onTriggered: tools.tree.numbered = !tools.tree.numbered
            }

            MenuEntry {
                text: qsTr("Fold dead subtrees")
                ticked: tools.tree.foldDead
                onTriggered: tools.tree.foldDead = !tools.tree.foldDead
            }

            MenuEntry {
                text: qsTr("Show dead ends on the board")
                ticked: tools.panel.run.showsHeat
                onTriggered: tools.panel.run.showsHeat = !tools.panel.run.showsHeat
            }

            MenuEntry {
                text: qsTr("Show the whole tree")
                keys: "0"
                enabled: !tools.tree.fitted
                onTriggered: tools.tree.fit()
            }
        }
    }
}
