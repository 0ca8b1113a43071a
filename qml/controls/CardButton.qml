import QtQuick
import QtQuick.Controls.Basic

// One of many cards to choose from. The arrows go from one to the next.
AbstractButton {
    function passFocus(forwards: bool): void {
        let next = nextItemInFocusChain(forwards);
        while (next.objectName !== objectName) {
            next = next.nextItemInFocusChain(forwards);
        }
        next.forceActiveFocus(Qt.TabFocusReason);
    }

    objectName: "card"
    hoverEnabled: true
    Keys.onReturnPressed: clicked()
    Keys.onLeftPressed: passFocus(false)
    Keys.onRightPressed: passFocus(true)
    Keys.onUpPressed: passFocus(false)
    Keys.onDownPressed: passFocus(true)
}
