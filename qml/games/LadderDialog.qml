pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

Modal {
    id: dialog

    required property Studio studio

    function focusFirstOpen(): void {
        const cards = Array.from(grid.children).filter(child => child.objectName === "card");
        (cards.find(card => card.best === "") ?? cards[0])?.forceActiveFocus(Qt.TabFocusReason);
    }

    title: qsTr("Challenges")
    width: Math.min(Theme.px(860), parent.width - 2 * margins)
    onOpened: focusFirstOpen()
    onClosed: destroy()

    Note {
        width: parent.width
        text: qsTr("They are the same for everyone, from the easiest up. Take them in any order.")
    }

    EvenGrid {
        id: grid

        width: parent.width
        columns: 3
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        Repeater {
            model: dialog.studio.games.ladder

            CardButton {
                id: card

                required property int index
                required property string name
                required property string best

                width: grid.cellWidth
                height: Theme.px(76)
                text: qsTr("Challenge %1").arg(index + 1)
                Accessible.description: `${name}, ${record.text}`
                onClicked: {
                    dialog.close();
                    dialog.studio.games.climb(index);
                }

                background: Surface {
                    color: card.best !== "" ? Theme.goodSoft : card.hovered ? Theme.paper : Theme.card

                    FocusRing {
                        visible: card.activeFocus
                    }
                }

                Body {
                    id: number

                    width: Theme.px(54)
                    height: card.height
                    horizontalAlignment: Text.AlignHCenter
                    text: card.index + 1
                    color: card.best !== "" ? Theme.good : Theme.accent
                    font.pixelSize: Theme.px(26)
                    font.weight: Font.DemiBold
                }

                Column {
                    x: number.width
                    anchors.verticalCenter: parent.verticalCenter
                    width: card.width - x - Theme.px(6)
                    spacing: Theme.px(3)

                    Body {
                        width: parent.width
                        text: card.name
                        wrapMode: Text.Wrap
                    }

                    Note {
                        id: record

                        text: card.best === "" ? qsTr("Not won yet") : qsTr("Won in %1").arg(card.best)
                        color: card.best === "" ? Theme.muted : Theme.good
                    }
                }
            }
        }
    }
}
