import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// Settings beside a preview, over the buttons that save. It is made for one use.
Modal {
    id: dialog

    required property Studio studio
    required property Exporter exporter
    property alias settings: form.content
    readonly property real settingsWidth: form.width
    property alias actions: bar.actions
    property alias formats: bar.formats
    property alias obstacle: bar.obstacle
    property alias suggestedName: bar.suggestedName

    width: Math.min(Theme.px(1120), parent.width - 2 * margins)
    height: Math.min(Theme.px(760), parent.height - 2 * margins)
    // Closing would throw a long piece of work away, so only its Cancel button does that.
    closePolicy: exporter.busy ? Popup.NoAutoClose : Popup.CloseOnEscape | Popup.CloseOnPressOutside
    onClosed: destroy()

    Row {
        id: row

        height: dialog.contentRoom - bar.height - Theme.px(12)
        spacing: Theme.px(18)

        ScrollColumn {
            id: form

            width: Theme.px(330)
            height: row.height
            spacing: Theme.px(7)
            enabled: !dialog.exporter.busy
        }

        Rectangle {
            width: dialog.availableWidth - form.width - row.spacing
            height: row.height
            radius: Theme.radius
            color: Theme.paper

            ExportPreview {
                anchors.fill: parent
                look: Theme
                exporter: dialog.exporter
                opacity: dialog.exporter.previewing ? 0.25 : 1
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Preview")
            }

            Body {
                objectName: "previewing"
                anchors.centerIn: parent
                visible: dialog.exporter.previewing
                text: qsTr("Preparing the preview…")
            }
        }
    }

    ExportBar {
        id: bar

        width: parent.width
        documents: dialog.studio.documents
        suggestedName: dialog.studio.workspace.suggestedName
        exporter: dialog.exporter
    }
}
