import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tansaku.Controls

// Stands before something that would lose work. Return gives the safe answer, and Escape cancels.
Modal {
    id: question

    property string text
    property string riskyLabel
    property string safeLabel

    signal risky
    signal safe
    signal cancelled

    width: Math.max(Theme.px(480), answers.implicitWidth + 2 * padding)
    closePolicy: Popup.NoAutoClose
    onOpened: safeButton.forceActiveFocus(Qt.TabFocusReason)

    Body {
        width: parent.width
        text: question.text
        wrapMode: Text.Wrap
        maximumLineCount: 4
    }

    RowLayout {
        id: answers

        width: parent.width
        Keys.onEscapePressed: question.cancelled()

        TextButton {
            text: question.riskyLabel
            onClicked: question.risky()
        }

        Item {
            Layout.fillWidth: true
        }

        TextButton {
            text: qsTr("Cancel")
            onClicked: question.cancelled()
        }

        TextButton {
            id: safeButton

            text: question.safeLabel
            primary: true
            onClicked: question.safe()
        }
    }
}
