import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Tansaku.Controls

Popup {
    id: modal

    property string title
    default property alias content: column.data
    // The height below the title, for a dialog that sets its own.
    readonly property real contentRoom: availableHeight - column.y
    readonly property bool closable: closePolicy !== Popup.NoAutoClose

    parent: T.Overlay.overlay
    anchors.centerIn: T.Overlay.overlay
    width: Theme.px(480)
    padding: Theme.px(20)
    margins: Theme.px(16)
    modal: true
    focus: true

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }

    background: Surface {}

    contentChildren: Item {
        anchors.fill: parent
        implicitHeight: column.y + column.height
        Accessible.role: Accessible.Dialog
        Accessible.name: modal.title

        Body {
            id: heading

            width: closer.x
            height: modal.closable ? closer.height : Theme.px(23)
            text: modal.title
            font.pixelSize: Theme.sentenceSize
            font.weight: Font.DemiBold
        }

        IconButton {
            id: closer

            x: modal.availableWidth - width
            name: "close"
            text: qsTr("Close")
            visible: modal.closable
            onClicked: modal.close()
        }

        Column {
            id: column

            y: heading.height + spacing
            width: modal.availableWidth
            spacing: Theme.px(12)
        }
    }
}
