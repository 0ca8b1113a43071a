import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// One kept game: its board, what it is, and its time.
AbstractButton {
    id: row

    required property int index
    required property string name
    required property string details
    required property string time
    required property bool held
    required property PuzzleList boards
    property bool current: false
    property bool doomed: false

    signal removalRequested

    height: Theme.px(92)
    text: name
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.description: `${details}, ${time}`

    background: Rectangle {
        radius: Theme.radius
        color: row.hovered ? Theme.paper : "transparent"
        border.color: Theme.accent
        border.width: row.current ? Theme.px(2) : 0
    }

    Thumbnail {
        id: board

        x: Theme.px(6)
        y: x
        width: height
        height: row.height - 2 * y
        look: Theme
        list: row.boards
        row: row.index
    }

    Column {
        x: board.x + board.width + Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        width: end.x - x - Theme.gap
        spacing: Theme.px(3)

        Body {
            width: parent.width
            text: row.name
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }

        Note {
            width: parent.width
            text: row.details
        }
    }

    CentredRow {
        id: end

        x: row.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.padding

        Body {
            text: row.time
            font.pixelSize: Theme.figureSize
        }

        TextButton {
            width: Theme.px(136)
            small: true
            quiet: !row.doomed
            lit: row.doomed
            enabled: !row.held
            focusPolicy: Qt.NoFocus
            text: row.held ? qsTr("Open now") : row.doomed ? qsTr("Remove for good?") : qsTr("Remove")
            tip: row.held ? "" : "Delete"
            onClicked: row.removalRequested()
        }
    }
}
