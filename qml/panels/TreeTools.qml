pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// Buttons where there is room, and the same in a menu where there is not.
Row {
    id: tools

    required property TreeView tree
    property bool narrow: false
    readonly property list<string> labels: [qsTr("Follow"), qsTr("Fit"), qsTr("Fold dead"), qsTr("Icicle")]
    readonly property list<bool> switchedOn: [tree.follow, false, tree.foldDead, tree.icicle]

    function use(index: int): void {
        [() => tree.follow = !tree.follow, tree.fit, () => tree.foldDead = !tree.foldDead, () => tree.icicle = !tree.icicle][index]();
    }

    spacing: Theme.px(2)

    Repeater {
        model: tools.labels.length

        TextButton {
            required property int index

            visible: !tools.narrow
            text: tools.labels[index]
            small: true
            quiet: true
            lit: tools.switchedOn[index]
            onClicked: tools.use(index)
        }
    }

    TextButton {
        visible: tools.narrow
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
                    ticked: tools.switchedOn[index]
                    onTriggered: tools.use(index)
                }
            }
        }
    }
}
