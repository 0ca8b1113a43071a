import QtQuick
import QtQuick.Layouts
import Tansaku

// Good news goes away by itself; anything else waits to be read.
Surface {
    id: notice

    readonly property string message: Studio.cabinet.busy ? qsTr("Reading…") : Studio.notice
    readonly property int mood: Studio.cabinet.busy ? Stage.Neutral : Studio.noticeMood
    readonly property bool stays: Studio.notice !== "" && Studio.noticeMood !== Stage.Good

    width: Math.min(row.implicitWidth + 2 * Theme.padding, Theme.px(760))
    height: row.implicitHeight + Theme.px(16)
    visible: message !== ""
    color: Theme.soft(mood)
    border.color: Theme.strong(mood)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: message

    Timer {
        interval: 2500 + 45 * Studio.notice.length
        running: Studio.notice !== "" && Studio.noticeMood === Stage.Good
        onTriggered: Studio.notify("", Stage.Neutral)
    }

    RowLayout {
        id: row

        anchors.verticalCenter: parent.verticalCenter
        x: Theme.padding
        width: parent.width - Theme.padding - Theme.px(6)

        Body {
            Layout.fillWidth: true
            text: notice.message
            wrapMode: Text.Wrap
            maximumLineCount: 8
        }

        IconButton {
            name: "close"
            small: true
            text: qsTr("Dismiss")
            onClicked: Studio.notify("", Stage.Neutral)
        }
    }
}
