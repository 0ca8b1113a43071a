pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

Surface {
    id: card

    required property Lane lane
    required property Race race
    required property int index
    required property bool removable
    readonly property int number: index + 1
    required property bool wantsTree
    readonly property bool hasTree: Array.from(lane.run.panelKinds).includes("tree")
    readonly property color colour: Theme.numbered(number)

    signal removed

    Accessible.role: Accessible.Grouping
    Accessible.name: lane.name

    RowLayout {
        id: head

        x: Theme.px(6)
        y: x
        width: card.width - 2 * x
        spacing: Theme.px(2)

        Rectangle {
            Layout.leftMargin: Theme.px(4)
            implicitWidth: Theme.px(22)
            implicitHeight: implicitWidth
            radius: width / 2
            color: card.colour

            Heading {
                anchors.centerIn: parent
                text: card.number
                color: Theme.card
            }
        }

        TextButton {
            id: engine

            objectName: "lane" + card.number
            Layout.fillWidth: true
            text: card.lane.name
            tip: card.lane.name
            quiet: true
            leftPadding: Theme.px(6)
            trailingIcon: "down"
            onClicked: menu.open()

            contentItem: Body {
                text: engine.text
                font.weight: Font.DemiBold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(10)
            }

            PopMenu {
                id: menu

                y: engine.height

                MenuEntry {
                    text: qsTr("Choose an engine…")
                    onTriggered: gallery.open()
                }

                MenuEntry {
                    text: qsTr("Options…")
                    onTriggered: form.open()
                }

                MenuEntry {
                    text: qsTr("Remove this lane")
                    enabled: card.removable
                    onTriggered: card.removed()
                }
            }

            OptionsForm {
                id: form

                y: engine.height
                choice: card.lane.choice
            }
        }
    }

    BoardView {
        anchors.fill: tree
        visible: !tree.visible
        enabled: false
        look: Theme
        stage: card.lane.run
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Board")
    }

    LaneTree {
        id: tree

        objectName: "laneTree" + card.number
        x: effort.x
        y: head.y + head.height
        width: effort.width
        height: outcome.y - y - Theme.px(6)
        visible: card.wantsTree && card.hasTree
        enabled: false
        look: Theme
        run: card.lane.run
        race: card.race
        Accessible.role: Accessible.Tree
        Accessible.name: qsTr("Search tree")
    }

    RowLayout {
        id: outcome

        x: effort.x
        y: effort.y - height
        width: effort.width

        Body {
            objectName: "result" + card.number
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(22)
            text: card.lane.result
            color: card.colour
            font.pixelSize: Theme.px(18)
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(11)
        }

        Note {
            objectName: "status" + card.number
            padding: Theme.px(3)
            leftPadding: Theme.px(8)
            rightPadding: leftPadding
            text: card.lane.status
            wrapMode: Text.NoWrap
            color: Theme.ink

            Rectangle {
                anchors.fill: parent
                z: -1
                radius: height / 2
                color: card.lane.mood === Stage.Neutral ? Theme.paper : Theme.soft(card.lane.mood)
            }
        }
    }

    Note {
        id: effort

        x: Theme.px(12)
        y: card.height - height - Theme.px(6)
        width: card.width - 2 * x
        // A slide's lanes are narrow.
        height: Theme.px(card.width < Theme.px(280) ? 32 : 17)
        text: card.lane.behind && card.lane.effort ? qsTr("%1; the picture is catching up").arg(card.lane.effort) : card.lane.effort
        verticalAlignment: Text.AlignTop
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(10)
    }

    EngineGallery {
        id: gallery

        choice: card.lane.choice
    }
}
