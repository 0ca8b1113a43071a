import QtQuick
import Tansaku
import Tansaku.Controls

// The paper, and where the answer key goes.
Column {
    id: options

    required property PageExporter maker

    spacing: Theme.px(7)

    PickerRow {
        width: options.width
        label: qsTr("Paper")
        values: [false, true]
        labels: ["A4", qsTr("US Letter")]
        value: options.maker.letter
        onChosen: value => options.maker.letter = value
    }

    Toggle {
        text: qsTr("Add an answer key")
        lit: options.maker.withKey
        onClicked: options.maker.withKey = !lit
    }

    Toggle {
        text: qsTr("Keep the key in a file of its own")
        enabled: options.maker.withKey
        lit: options.maker.withKey && options.maker.keyApart
        onClicked: options.maker.keyApart = !lit
    }
}
