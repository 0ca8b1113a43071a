pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

Panel {
    id: panel

    required property SudokuPlay play
    readonly property StepGroups steps: play.steps

    function focusList(): void {
        list.forceActiveFocus();
    }

    title: qsTr("Steps available: %1").arg(steps.count)
    tools: IconButton {
        name: "close"
        text: qsTr("Close the list (Esc)")
        small: true
        onClicked: panel.play.cancel()
    }

    ListView {
        id: list

        objectName: "steps"
        anchors.fill: parent
        model: panel.steps.rows
        clip: true
        cacheBuffer: 0
        activeFocusOnTab: true
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        // No row is current, or it would take the keys.
        currentIndex: -1
        keyNavigationEnabled: false
        Accessible.role: Accessible.List
        Accessible.name: panel.title
        Keys.onUpPressed: panel.steps.moveByStep(-1)
        Keys.onDownPressed: panel.steps.moveByStep(1)
        Keys.onLeftPressed: panel.steps.moveByTechnique(-1)
        Keys.onRightPressed: panel.steps.moveByTechnique(1)
        Keys.onReturnPressed: panel.play.hint()

        Connections {
            function onShown(): void {
                list.forceLayout();
                list.positionViewAtIndex(panel.steps.currentRow, ListView.Contain);
            }

            target: panel.steps
        }

        delegate: TextButton {
            id: entry

            required property string label
            required property int members
            required property int step
            required property bool current
            readonly property bool heading: members > 0

            width: list.width - Theme.gap
            height: Math.max(Theme.px(26), implicitContentHeight + Theme.px(8))
            leftPadding: Theme.px(heading ? 22 : 30)
            rightPadding: Theme.px(heading ? 40 : 6)
            small: true
            quiet: !lit
            lit: current && !heading
            focusPolicy: Qt.NoFocus
            text: label
            onClicked: panel.steps.show(step)

            contentItem: Note {
                text: entry.text
                color: Theme.ink
                font.weight: entry.heading ? Font.DemiBold : Font.Normal
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: !entry.heading ? "" : entry.current ? "down" : "right"
                colour: Theme.muted
            }

            Note {
                x: entry.width - width - Theme.px(6)
                anchors.verticalCenter: parent.verticalCenter
                visible: entry.heading
                text: entry.members
            }
        }
    }
}
