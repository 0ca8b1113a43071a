pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

Grid {
    id: chooser

    required property list<string> panels
    // The kinds that the engine does not have.
    property list<string> lacking
    readonly property list<string> kinds: ["board", "tree", "plots", "picture", "code", "figures"]
    readonly property list<string> labels: [qsTr("Board"), qsTr("Search tree"), qsTr("Progress"), qsTr("The method's picture"), qsTr("Algorithm or source"), qsTr("This run")]

    signal chosen(var panels)

    // A slide may name one view of the tree, or one of the pictures.
    function kindOf(panel: string): string {
        return panel.endsWith("-picture") ? "picture" : /^(numbered|icicle|overview|depths)$/.test(panel) ? "tree" : panel;
    }

    columnSpacing: Theme.px(18)
    rowSpacing: Theme.px(4)

    Repeater {
        model: chooser.kinds

        Toggle {
            required property string modelData
            required property int index

            text: chooser.labels[index]
            enabled: !Array.from(chooser.lacking).includes(modelData)
            lit: enabled && Array.from(chooser.panels).some(panel => chooser.kindOf(panel) === modelData)
            onClicked: chooser.chosen(Array.from(chooser.panels).filter(panel => chooser.kindOf(panel) !== modelData).concat(lit ? [] : [modelData]))
        }
    }
}
