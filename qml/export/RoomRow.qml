import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// Chooses the kind of puzzle. Their names need more room than a `PickerRow` gives.
RowLayout {
    id: row

    required property var rooms
    required property Room current

    signal chosen(Room room)

    Body {
        id: label

        Layout.fillWidth: true
        text: qsTr("Puzzle")
    }

    Picker {
        objectName: "kindPicker"
        Layout.preferredWidth: Theme.px(170)
        labels: Array.from(row.rooms, room => room.name)
        current: Array.from(row.rooms).indexOf(row.current)
        Accessible.description: label.text
        onChosen: index => row.chosen(row.rooms[index])
    }
}
