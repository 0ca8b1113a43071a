pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// A menu of values, with a tick at the present one.
PopMenu {
    id: choices

    required property list<string> values
    required property list<string> labels
    required property string value

    signal chosen(string value)

    Repeater {
        model: choices.values.length

        MenuEntry {
            required property int index

            text: choices.labels[index]
            ticked: choices.values[index] === choices.value
            onTriggered: choices.chosen(choices.values[index])
        }
    }
}
