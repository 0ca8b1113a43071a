pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// The legend of a board or a cube of queens.
Flow {
    id: keys

    required property BoardView board
    required property QueensViewState viewState
    property bool cube: false
    property alias dotted: legend.dotted
    property string note
    readonly property bool terse: width < Theme.px(legend.keys.count > 3 ? 800 : 440)

    QueensLegend {
        id: legend

        board: keys.board
    }

    RaySwitch {
        visible: keys.cube
        viewState: keys.viewState
        family: 0
        text: keys.terse ? qsTr("6 axis") : qsTr("6 along the axes")
        tip: qsTr("Show the 6 rays along the axes")
    }

    RaySwitch {
        visible: keys.cube
        viewState: keys.viewState
        family: 1
        text: keys.terse ? qsTr("12 face") : qsTr("12 across faces")
        tip: qsTr("Show the 12 rays along the face diagonals")
    }

    RaySwitch {
        visible: keys.cube
        viewState: keys.viewState
        family: 2
        text: keys.terse ? qsTr("8 space") : qsTr("8 through space")
        tip: qsTr("Show the 8 rays along the space diagonals")
    }

    Repeater {
        model: legend.keys

        Row {
            id: key

            required property string name
            required property var fills
            required property int glyph
            required property color ink
            required property string from
            required property string to

            height: Theme.px(22)
            leftPadding: Theme.px(3)
            rightPadding: Theme.px(9)
            spacing: Theme.px(4)

            Note {
                height: key.height
                visible: key.from !== ""
                text: key.from
            }

            Row {
                anchors.verticalCenter: parent.verticalCenter
                spacing: -1

                Repeater {
                    model: key.fills.length

                    Swatch {
                        required property int index

                        width: Theme.px(14)
                        height: width
                        look: Theme
                        fill: key.fills[index] ?? "transparent"
                        glyph: key.glyph
                        ink: key.ink
                    }
                }
            }

            Note {
                height: key.height
                text: key.to === "" ? key.name : key.to + " " + key.name
            }
        }
    }

    Note {
        width: keys.width
        visible: keys.note !== ""
        text: keys.note
    }
}
