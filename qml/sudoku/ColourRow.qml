pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

// Colours 1 to 9, and then 0.
EvenGrid {
    id: row

    // -1 where none stays chosen.
    property int current: -1
    property string zeroLabel

    signal chosen(int colour)

    columns: 10

    Repeater {
        model: 9

        TextButton {
            id: swatch

            required property int index

            objectName: "colour" + (index + 1)
            width: row.cellWidth
            leftPadding: 0
            lit: row.current === index + 1
            text: index + 1
            tip: qsTr("Colour %1 (Alt+%1)").arg(index + 1)
            focusPolicy: Qt.NoFocus
            onClicked: row.chosen(index + 1)

            contentItem: Body {
                horizontalAlignment: Text.AlignHCenter
                text: swatch.text
                color: Theme.card
                font.weight: Font.DemiBold

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: Theme.px(4)
                    z: -1
                    radius: Theme.px(4)
                    color: Theme.numbered(swatch.index + 1)
                }
            }
        }
    }

    IconButton {
        width: row.cellWidth
        name: "close"
        quiet: false
        lit: row.current === 0
        text: row.zeroLabel
        focusPolicy: Qt.NoFocus
        onClicked: row.chosen(0)
    }
}
