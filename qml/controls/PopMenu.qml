import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

Menu {
    id: menu

    padding: Theme.px(5)
    margins: Theme.px(6)
    overlap: Theme.px(4)
    delegate: MenuEntry {}
    onAboutToShow: {
        let widest = Theme.px(150);
        for (let index = 0; index < count; ++index) {
            widest = Math.max(widest, itemAt(index).implicitWidth);
        }
        width = Math.min(widest, Theme.px(620)) + 2 * padding;
    }

    background: Surface {
        border.color: Theme.faint
    }
}
