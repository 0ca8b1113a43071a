import QtQuick
import Tansaku.Controls

// One option: a check box, a list or a number. Its value travels as text.
CentredRow {
    id: row

    required property string label
    required property string help
    required property string value
    property bool flag: false
    property list<string> ids
    property list<string> labels
    property string problem
    readonly property bool listed: ids.length > 0

    signal submitted(string typed)

    spacing: Theme.gap
    onValueChanged: problem = ""
    onLabelChanged: problem = ""

    Column {
        width: row.width - (row.flag ? toggle.width : row.listed ? picker.width : field.width) - row.spacing

        Body {
            width: parent.width
            text: row.label
        }

        Note {
            width: parent.width
            text: row.problem || row.help
            color: row.problem ? Theme.bad : Theme.muted
        }
    }

    Toggle {
        id: toggle

        visible: row.flag
        lit: row.value === "true"
        Accessible.name: row.label
        onClicked: row.submitted(String(!lit))
    }

    Picker {
        id: picker

        width: Math.min(implicitWidth, Theme.px(210))
        visible: row.listed
        labels: row.labels
        current: Array.from(row.ids).indexOf(row.value)
        Accessible.description: row.label
        onChosen: index => row.submitted(row.ids[index])
    }

    Field {
        id: field

        visible: !row.flag && !row.listed
        value: row.value
        wrong: row.problem !== ""
        Accessible.name: row.label
        onSubmitted: typed => row.submitted(typed)
    }
}
