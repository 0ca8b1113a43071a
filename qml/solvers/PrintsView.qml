pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// What a program has printed by the step at the cursor, with that step's own lines marked.
ListView {
    id: list

    required property ProgramRun program

    objectName: "prints"
    model: visible ? program.prints : null
    clip: true
    cacheBuffer: 0
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: Scroller {}
    Accessible.role: Accessible.List
    Keys.onUpPressed: contentY = Math.max(originY, contentY - height / 3)
    Keys.onDownPressed: contentY = Math.max(originY, Math.min(originY + contentHeight - height, contentY + height / 3))
    onHeightChanged: follower.start(0)
    onCountChanged: follower.start(0)

    delegate: Body {
        id: line

        required property string words
        required property bool fresh
        required property bool errors

        width: list.width - Theme.px(8)
        leftPadding: Theme.px(4)
        text: words
        wrapMode: Text.WrapAnywhere
        color: errors ? Theme.bad : Theme.ink
        font.family: Theme.codeFamily
        font.pixelSize: Theme.smallSize
        Accessible.role: Accessible.ListItem
        Accessible.name: text

        Rectangle {
            anchors.fill: parent
            z: -1
            visible: line.fresh
            color: Theme.activeSoft
        }
    }

    Note {
        width: list.width
        visible: list.count === 0
        text: qsTr("Nothing is printed by this step.")
    }

    FocusRing {
        parent: list
        anchors.margins: 0
        visible: list.activeFocus
    }

    Delay {
        id: follower

        onTriggered: list.positionViewAtEnd()
    }

    Connections {
        function onMoved(): void {
            follower.start(0);
        }

        target: list.program
    }
}
