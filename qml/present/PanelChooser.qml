pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

Grid {
    id: chooser

    required property list<string> panels
    readonly property list<string> kinds: ["board", "tree", "plots", "picture", "code", "figures"]
    readonly property list<string> labels: [qsTr("Board"), qsTr("Search tree"), qsTr("Progress"), qsTr("The method's picture"), qsTr("Algorithm or source"), qsTr("This run")]

    signal chosen(var panels)

    columnSpacing: Theme.px(18)
    rowSpacing: Theme.px(4)

    Repeater {
        model: chooser.kinds

        Toggle {
            required property string modelData
            required property int index

            text: chooser.labels[index]
            lit: Array.from(chooser.panels).includes(modelData)
            onClicked: chooser.chosen(Array.from(chooser.panels).filter(panel => panel !== modelData).concat(lit ? [] : [modelData]))
        }
    }
}
