pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

Panel {
    id: panel

    required property Run run
    required property Transport transport
    // How much larger than usual the lines may be, where there is room.
    property real zoom: 1

    implicitHeight: frameHeight + run.code.count * Theme.px(23)
    title: qsTr("Algorithm")
    tools: Note {
        rightPadding: Theme.px(6)
        visible: panel.width > Theme.px(340)
        text: qsTr("click a line to stop there")
    }

    // The lines share the room, so that all of the code is always in view.
    Item {
        id: lines

        readonly property real pitch: Math.min(Theme.px(25 * panel.zoom), height / Math.max(1, panel.run.code.count))

        anchors.fill: parent
        anchors.leftMargin: -Theme.px(8)
        anchors.rightMargin: -Theme.px(8)

        Repeater {
            model: panel.run.code

            AbstractButton {
                id: line

                required property int number
                required property int indent
                required property string words
                required property bool stepped
                required property int index
                readonly property bool current: number === panel.run.line
                readonly property bool stops: Array.from(panel.transport.stopLines).includes(number)

                y: Math.round(index * lines.pitch)
                width: lines.width
                height: Math.round(lines.pitch)
                leftPadding: Theme.px(20)
                text: words
                // A run can stop only where it takes a step.
                enabled: stepped
                focusPolicy: Qt.TabFocus
                hoverEnabled: stepped
                Accessible.role: stepped ? Accessible.Button : Accessible.StaticText
                Accessible.checked: stops
                onClicked: panel.transport.toggleStopLine(number)

                contentItem: Body {
                    text: "  ".repeat(line.indent) + line.text
                    font.family: Theme.codeFamily
                    font.weight: line.current ? Font.Bold : Font.Normal
                    font.pixelSize: Math.floor(Math.max(Theme.px(9), Math.min(Theme.codeSize * panel.zoom, lines.pitch * 0.8, line.availableWidth / Math.max(1, panel.run.codeColumns) / 0.61)))
                    // Hinting rounds each letter's width, so the size above can be a little too large.
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: font.pixelSize - 2
                }

                background: Rectangle {
                    radius: Theme.px(5)
                    color: line.current ? Theme.activeSoft : line.hovered ? Theme.paper : "transparent"
                    border.color: Theme.accent
                    border.width: line.visualFocus ? 2 : 0

                    Rectangle {
                        x: Theme.px(5)
                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.px(10)
                        height: width
                        radius: width / 2
                        color: line.stops ? Theme.bad : Theme.line
                        visible: line.stops || line.hovered
                    }
                }
            }
        }
    }
}
