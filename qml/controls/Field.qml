import QtQuick
import QtQuick.Controls.Basic
import Tansaku.Controls

// Shows `value`, and hands over what was typed when the typing is finished.
TextField {
    id: field

    property string value
    property bool wrong: false

    signal submitted(string typed)

    implicitWidth: Theme.px(120)
    implicitHeight: Theme.controlHeight
    text: value
    color: Theme.ink
    placeholderTextColor: Theme.muted
    selectionColor: Theme.accent
    selectedTextColor: Theme.card
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize
    leftPadding: Theme.px(10)
    verticalAlignment: Text.AlignVCenter
    onValueChanged: text = value
    onEditingFinished: {
        if (text !== value || wrong) {
            submitted(text);
        }
    }

    background: Rectangle {
        radius: Theme.px(7)
        color: Theme.card
        border.color: field.wrong ? Theme.bad : field.activeFocus ? Theme.accent : Theme.line
        border.width: field.wrong || field.activeFocus ? 2 : 1
    }
}
