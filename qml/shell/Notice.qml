import QtQuick
import Tansaku
import Tansaku.Controls

// Good news goes away by itself; anything else waits to be read.
Surface {
    id: notice

    required property Studio studio
    property bool withheld: false
    readonly property string message: studio.documents.busy ? qsTr("Reading…") : studio.notice
    readonly property int mood: studio.documents.busy ? Stage.Neutral : studio.noticeMood
    readonly property bool stays: !withheld && studio.notice !== "" && studio.noticeMood !== Stage.Good

    width: Math.min(Math.ceil(oneLine.advanceWidth) + dismiss.width + 2 * Theme.padding, Theme.px(760))
    height: Math.max(words.height, dismiss.height) + Theme.px(16)
    visible: message !== "" && !withheld
    color: Theme.soft(mood)
    border.color: Theme.strong(mood)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: message

    Delay {
        // Only good news goes away by itself.
        readonly property string news: notice.studio.noticeMood === Stage.Good ? notice.studio.notice : ""

        onNewsChanged: news === "" ? stop() : start(2500 + 45 * news.length)
        onTriggered: notice.studio.notify("", Stage.Neutral)
    }

    // Wrapped text knows its natural width only by laying itself out at the width that it has.
    TextMetrics {
        id: oneLine

        font: words.font
        text: notice.message
    }

    Body {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: Theme.padding
        width: dismiss.x - x - Theme.px(5)
        text: notice.message
        wrapMode: Text.Wrap
        maximumLineCount: 8
    }

    IconButton {
        id: dismiss

        anchors.verticalCenter: parent.verticalCenter
        x: notice.width - width - Theme.px(6)
        name: "close"
        small: true
        text: qsTr("Dismiss")
        onClicked: notice.studio.notify("", Stage.Neutral)
    }
}
