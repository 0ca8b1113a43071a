import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// Text of several lines, which grows with it. Return starts a new line, and Tab moves on.
TextArea {
    id: box

    property int lines: 2
    property bool showing: false

    // By the person, and not by `show`.
    signal edited

    function show(words: string): void {
        showing = true;
        if (text !== words) {
            text = words;
        }
        showing = false;
    }

    implicitHeight: Math.max(contentHeight, Math.ceil(lines * font.pixelSize * 1.25)) + topPadding + bottomPadding
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    color: Theme.ink
    placeholderTextColor: Theme.muted
    selectionColor: Theme.accent
    selectedTextColor: Theme.card
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize
    padding: Theme.px(7)
    leftPadding: Theme.px(10)
    activeFocusOnTab: true
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
    onTextChanged: {
        if (!showing && activeFocus) {
            edited();
        }
    }

    background: Rectangle {
        radius: Theme.px(7)
        color: Theme.card
        border.color: box.activeFocus ? Theme.accent : Theme.line
        border.width: box.activeFocus ? 2 : 1
    }
}
