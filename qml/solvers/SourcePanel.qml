pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// A program's own source, scrolled to the line that took the step.
Panel {
    id: panel

    required property Run run
    required property Transport transport
    // How much larger than usual the lines are.
    property real zoom: 1
    property bool resizable: false
    property bool enlarged: false
    readonly property ProgramRun program: run.program
    readonly property int line: run.line
    readonly property int typeSize: Math.floor(Math.max(Theme.px(11), Math.min(Theme.codeSize * zoom, (width - Theme.px(70)) / 61 / 0.61)))

    signal resized

    function reveal(): void {
        if (line > 0 && line <= list.count) {
            list.positionViewAtIndex(Math.max(line - 2, 0), ListView.Contain);
            list.positionViewAtIndex(Math.min(line, list.count - 1), ListView.Contain);
        }
    }

    title: qsTr("Source")
    onLineChanged: reveal()
    tools: [
        Note {
            rightPadding: Theme.px(6)
            visible: panel.width > Theme.px(380) && list.count > 0 && panel.program.steppedLines.length > 0
            text: qsTr("click a line with a ring to stop there")
        },
        IconButton {
            visible: panel.resizable
            name: panel.enlarged ? "shrink" : "grow"
            small: true
            text: panel.enlarged ? qsTr("Show all panels") : qsTr("Enlarge the source")
            onClicked: panel.resized()
        }
    ]

    Note {
        width: parent.width
        visible: list.count === 0
        text: qsTr("No source was found. It is looked for among the command's words, and beside an executable under the same name, as solver.cpp for solver.")
    }

    ListView {
        id: list

        objectName: "source"
        anchors.fill: parent
        anchors.leftMargin: -Theme.px(8)
        anchors.rightMargin: -Theme.px(8)
        visible: count > 0
        model: panel.program.source
        clip: true
        cacheBuffer: 0
        activeFocusOnTab: true
        highlightFollowsCurrentItem: false
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        Accessible.role: Accessible.List
        Accessible.name: panel.title
        Keys.onReturnPressed: panel.transport.toggleStopLine(currentIndex + 1)
        Keys.onUpPressed: positionViewAtIndex(currentIndex = Math.max(currentIndex - 1, 0), ListView.Contain)
        Keys.onDownPressed: positionViewAtIndex(currentIndex = Math.min(currentIndex + 1, count - 1), ListView.Contain)
        onHeightChanged: panel.reveal()
        onActiveFocusChanged: {
            if (activeFocus) {
                currentIndex = Math.max(0, panel.line > 0 && panel.line <= count ? panel.line - 1 : indexAt(1, contentY + 1));
            }
        }

        delegate: SourceLine {
            required property int index

            width: list.width - Theme.px(8)
            number: index + 1
            typeSize: panel.typeSize
            wash: number !== panel.line ? "transparent" : panel.program.atFault ? Theme.badSoft : Theme.activeSoft
            strong: number === panel.line
            stoppable: Array.from(panel.program.steppedLines).includes(number)
            stops: Array.from(panel.transport.stopLines).includes(number)
            pointed: list.activeFocus && list.currentIndex === index

            TapHandler {
                onTapped: panel.transport.toggleStopLine(parent.number)
            }
        }
    }

    Announcement {
        words: list.activeFocus ? (list.currentItem as Item)?.Accessible.name ?? "" : ""
    }
}
