import QtQuick
import Tansaku
import Tansaku.Controls

// The choices of how to look at a cube. As it narrows, they retreat into one menu.
Item {
    id: bar

    required property QueensViewState viewState
    // Null on a display without 3D.
    required property CubeView view
    required property bool filled
    required property bool compassShown
    readonly property real leastWidth: (view ? views.width + fill.width : 0) + more.width + Theme.px(16)
    readonly property bool showsSlices: width >= leastWidth + slices.width + Theme.px(8)
    readonly property bool showsAll: width >= leastWidth - more.width + slices.width + camera.width + colour.width + directions.width + Theme.px(20)

    signal compassToggled
    signal fillToggled

    component CameraMenu: ChoiceMenu {
        required property CubeView view

        title: qsTr("Camera")
        values: ["0", "1", "2", "3"]
        labels: [qsTr("Corner"), qsTr("Front"), qsTr("Top"), qsTr("Along a ray")]
        value: String(view?.camera)
        onChosen: camera => view?.look(Number(camera))
    }

    height: views.height

    Row {
        spacing: Theme.px(8)

        Segmented {
            id: views

            objectName: "cubeViews"
            visible: bar.view !== null
            small: true
            labels: [qsTr("Cube"), qsTr("Layers")]
            current: bar.viewState?.apart ? 1 : 0
            onChosen: index => bar.viewState.apart = index === 1
        }

        Segmented {
            id: slices

            visible: bar.showsSlices
            small: true
            labels: [qsTr("Slice z"), "y", "x"]
            current: 2 - (bar.viewState?.axis ?? 2)
            onChosen: index => bar.viewState.axis = 2 - index
        }
    }

    Row {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(4)

        TextButton {
            id: directions

            objectName: "directions"
            visible: bar.showsAll
            text: qsTr("Compass")
            tip: qsTr("Point at or switch each of the 26 directions")
            small: true
            lit: bar.compassShown
            onClicked: bar.compassToggled()
        }

        TextButton {
            id: colour

            objectName: "cubeColours"
            visible: bar.showsAll
            text: qsTr("Colour")
            small: true
            trailingIcon: "down"
            onClicked: colours.open()

            ShadingMenu {
                id: colours

                y: colour.height + Theme.px(4)
                viewState: bar.viewState
            }
        }

        TextButton {
            id: camera

            objectName: "cubeCamera"
            visible: bar.showsAll && bar.view !== null
            text: qsTr("Camera")
            tip: qsTr("Drag to turn, scroll to zoom")
            small: true
            trailingIcon: "down"
            onClicked: cameras.open()

            CameraMenu {
                id: cameras

                y: camera.height + Theme.px(4)
                view: bar.view
            }
        }

        TextButton {
            id: more

            objectName: "cubeMenu"
            visible: !bar.showsAll
            text: qsTr("View")
            small: true
            trailingIcon: "down"
            onClicked: menu.open()

            PopMenu {
                id: menu

                y: more.height + Theme.px(4)

                MenuEntry {
                    text: qsTr("Compass")
                    ticked: bar.compassShown
                    onTriggered: bar.compassToggled()
                }

                ChoiceMenu {
                    title: qsTr("Slice along")
                    values: ["2", "1", "0"]
                    labels: ["z", "y", "x"]
                    value: String(bar.viewState?.axis)
                    onChosen: axis => bar.viewState.axis = Number(axis)
                }

                ShadingMenu {
                    viewState: bar.viewState
                }

                CameraMenu {
                    enabled: bar.view !== null
                    view: bar.view
                }
            }
        }

        IconButton {
            id: fill

            objectName: "fillPanel"
            visible: bar.view !== null
            name: bar.filled ? "shrink" : "grow"
            text: bar.filled ? qsTr("Show the flat layers") : qsTr("Fill the panel with the cube")
            small: true
            quiet: false
            onClicked: bar.fillToggled()
        }
    }
}
