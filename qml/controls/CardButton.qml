import QtQuick
import QtQuick.Controls.Basic

// One of many cards to choose from. The arrows go from one to the next.
AbstractButton {
    function passFocus(forwards: bool): void {
        // While every card is hidden, the chain goes round without meeting one.
        const passed = new Set();
        let next = nextItemInFocusChain(forwards);
        while (next.objectName !== objectName && !passed.has(next)) {
            passed.add(next);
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
