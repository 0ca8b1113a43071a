import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// Words that take the rest of a toolbar. The item keeps their wrapping from the layout.
Item {
    property alias text: note.text

    Layout.fillWidth: true
    implicitHeight: Theme.controlHeight

    Note {
        id: note

        anchors.fill: parent
        anchors.rightMargin: Theme.px(4)
        horizontalAlignment: Text.AlignRight
    }
}
