import QtQuick
import Tansaku
import Tansaku.Controls

// The run's panels: the first on its own, and the rest taking turns beside it.
Item {
    id: area

    required property Run run
    required property Transport transport
    // The slot that fills the whole column, from 1.
    property int enlarged: 0
    readonly property list<int> panels: Array.from(run.panelKinds, (kind, index) => index)
    readonly property bool shared: enlarged === 0 && panels.length > 1

    PanelSlot {
        id: first

        width: area.shared ? Math.round((area.width - Theme.gap) * (showsPicture ? 0.58 : 0.55)) : area.width
        height: area.height
        visible: area.enlarged !== 2 || area.panels.length < 2
        run: area.run
        transport: area.transport
        panels: Array.from(area.panels).slice(0, 1)
        resizable: true
        enlarged: area.enlarged !== 0
        onResized: area.enlarged = area.enlarged ? 0 : 1
    }

    PanelSlot {
        x: area.shared ? first.width + Theme.gap : 0
        width: area.width - x
        height: area.height
        visible: area.enlarged !== 1 && panels.length > 0
        run: area.run
        transport: area.transport
        panels: Array.from(area.panels).slice(1)
        resizable: true
        enlarged: area.enlarged !== 0
        onResized: area.enlarged = area.enlarged ? 0 : 2
    }
}
