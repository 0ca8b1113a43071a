import QtQuick
import Tansaku
import Tansaku.Controls

// A run's search tree, in one of four views.
Item {
    id: panel

    required property Run run
    required property Transport transport
    required property Look look
    // Of `views`: the one to open on. "numbered" is the tree with its nodes numbered.
    property string opening: "tree"
    readonly property list<string> views: ["tree", "icicle", "depths", "overview"]
    property int current: 0
    property alias estimates: treeView.estimates
    readonly property alias tree: treeView

    onOpeningChanged: {
        current = Math.max(0, Array.from(views).indexOf(opening));
        treeView.numbered = opening === "numbered";
    }

    TreeView {
        id: treeView

        objectName: panel.visible ? "tree" : ""
        anchors.fill: parent
        visible: panel.current < 2
        look: panel.look
        run: panel.run
        icicle: panel.current === 1
        hurried: panel.transport.playing && panel.transport.speed >= 8
        activeFocusOnTab: true
        Accessible.role: Accessible.Tree
        Accessible.name: qsTr("Search tree")
        Accessible.description: tuple
        onChosen: panel.transport.pause()

        FocusRing {
            visible: treeView.activeFocus
        }

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: Math.max(Theme.px(24), caption.implicitHeight + Theme.px(6))
            radius: Theme.px(5)
            color: Theme.accentSoft
            visible: caption.text !== ""

            Note {
                id: caption

                objectName: panel.visible ? "tuple" : ""
                anchors.centerIn: parent
                width: parent.width - Theme.px(14)
                text: treeView.tuple
                color: Theme.ink
            }
        }
    }

    NodeCard {
        preview: treeView.preview
        parent: panel.Window.contentItem
    }

    DepthsView {
        objectName: "depths"
        anchors.fill: parent
        visible: panel.current === 2
        look: panel.look
        run: panel.run
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Nodes and dead ends by depth")
    }

    OverviewView {
        objectName: "overview"
        anchors.fill: parent
        visible: panel.current === 3
        look: panel.look
        run: panel.run
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Overview of the run")
        onChosen: panel.transport.pause()
    }
}
