import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// A label, and one of some values to choose beside it.
RowLayout {
    id: row

    property string label
    property var values: []
    property list<string> labels: Array.from(values).map(String)
    property var value

    signal chosen(var value)

    Body {
        Layout.fillWidth: true
        text: row.label
    }

    Picker {
        objectName: row.objectName + "Picker"
        Layout.preferredWidth: Theme.px(128)
        labels: row.labels
        current: Array.from(row.values).indexOf(row.value)
        Accessible.description: row.label
        onChosen: index => row.chosen(row.values[index])
    }
}
