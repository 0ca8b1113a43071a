pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// A race's lanes over its standing, or two of its trees laid over each other.
Item {
    id: display

    required property Race race
    readonly property bool overlaid: race.view === 2

    Item {
        id: views

        width: display.width
        height: Theme.px(38)

        Segmented {
            id: chooser

            anchors.verticalCenter: parent.verticalCenter
            small: true
            color: Theme.card
            labels: [qsTr("Boards"), qsTr("Trees, on one scale"), qsTr("Two trees overlaid")]
            current: display.race.view
            onChosen: index => display.race.view = index
        }

        TreeKeyView {
            x: chooser.width + Theme.padding
            width: views.width - x
            height: views.height
            visible: display.race.view === 1
            look: Theme
            ranked: display.race.scored
        }
    }

    OverlayCard {
        ranked: display.race.scored
        x: lanes.x
        y: lanes.y
        width: lanes.width
        height: display.height - y
        visible: display.overlaid
        comparison: display.race.comparison
    }

    EvenGrid {
        id: lanes

        y: views.y + views.height + Theme.px(4)
        width: display.width
        height: progress.y - y - Theme.px(8)
        columns: Math.max(1, display.race.lanes.count)
        columnSpacing: Theme.gap
        visible: !display.overlaid

        Repeater {
            model: display.race.lanes

            LaneCard {
                width: lanes.cellWidth
                height: lanes.height
                race: display.race
                wantsTree: display.race.view === 1
                removable: display.race.canRemove
                onRemoved: display.race.removeLane(index)
            }
        }
    }

    Surface {
        id: progress

        y: display.height - height
        width: display.width
        height: Math.round(display.height * 0.29)
        visible: !display.overlaid

        Body {
            id: standing

            objectName: "standing"
            x: Theme.padding
            y: Theme.px(4)
            width: parent.width - 2 * x
            height: Theme.px(32)
            text: display.race.standing
            wrapMode: Text.Wrap
            font.pixelSize: Theme.px(17)
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.px(11)
            Accessible.role: Accessible.StatusBar
            Accessible.name: text
        }

        Announcement {
            words: display.visible ? display.race.standing : ""
        }

        RacePlot {
            objectName: "racePlot"
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            anchors.topMargin: standing.y + standing.height
            look: Theme
            race: display.race
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Progress")
        }
    }
}
