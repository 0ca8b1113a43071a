pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Panel {
    id: slot

    required property Run run
    required property Transport transport
    // Indices into the run's panels, which take turns here.
    required property list<int> panels
    property bool resizable: false
    property bool enlarged: false
    // What its pictures are painted with.
    property Look look: Theme
    property int chosen: 0
    readonly property int panel: panels[chosen] ?? panels[0] ?? -1
    readonly property string kind: run.panelKinds[panel] ?? ""
    readonly property bool showsTree: kind === "tree"
    readonly property bool showsPicture: kind === "picture"
    // How a tree is first shown, as `TreePanel` names it.
    property string treeView: "tree"
    property bool estimates: true

    signal resized

    title: run.panelTitles[panel] ?? ""
    tools: [
        TreeTools {
            visible: slot.showsTree
            panel: tree
            room: slot.width - Theme.px(slot.panels.length > 1 ? 260 : 170)
        },
        Picker {
            visible: slot.panels.length > 1
            small: true
            quiet: true
            text: qsTr("More")
            labels: Array.from(slot.panels, panel => slot.run.panelTitles[panel] ?? "")
            current: slot.chosen
            onChosen: index => slot.chosen = index
        },
        IconButton {
            visible: slot.resizable
            name: slot.enlarged ? "shrink" : "grow"
            small: true
            text: slot.enlarged ? qsTr("Show all panels") : qsTr("Enlarge this panel")
            onClicked: slot.resized()
        }
    ]

    TreePanel {
        id: tree

        anchors.fill: parent
        anchors.bottomMargin: -Theme.px(5)
        visible: slot.showsTree
        run: slot.run
        transport: slot.transport
        look: slot.look
        opening: slot.treeView
        estimates: slot.estimates
    }

    PlotsView {
        anchors.fill: parent
        visible: slot.kind === "plots"
        look: slot.look
        run: slot.run
        Accessible.role: Accessible.Chart
        Accessible.name: slot.title
    }

    PrintsView {
        anchors.fill: parent
        visible: slot.kind === "prints"
        program: slot.run.program
        Accessible.name: slot.title
    }

    PictureView {
        anchors.fill: parent
        visible: slot.showsPicture
        look: slot.look
        run: slot.run
        panel: slot.panel
        Accessible.role: Accessible.Graphic
        Accessible.name: slot.title
    }
}
