pragma ComponentBehavior: Bound
import QtQuick
import Tansaku.Controls

CardButton {
    id: card

    required property string engine
    required property string name
    required property string summary
    required property bool complete
    required property string showcase
    // What the method takes as its variables, its rules, a result and a failure.
    required property list<string> facts
    readonly property list<string> factNames: [qsTr("Variables"), qsTr("Rules"), qsTr("Result"), qsTr("Failure")]
    property bool current: false
    property bool offersShowcase: true

    signal showcaseRequested

    implicitHeight: column.implicitHeight + 2 * padding + (tryButton.visible ? tryButton.height + Theme.px(6) : 0)
    padding: Theme.px(12)
    text: name
    Accessible.description: summary

    background: Surface {
        color: card.current ? Theme.accentSoft : card.hovered ? Theme.paper : Theme.card
        border.color: card.current || card.visualFocus ? Theme.accent : Theme.line
        border.width: card.visualFocus ? Theme.px(3) : 1
    }

    Column {
        id: column

        x: card.padding
        y: card.padding
        spacing: Theme.px(3)

        Row {
            Body {
                width: card.availableWidth - guarantee.width
                text: card.text
                wrapMode: Text.Wrap
                font.weight: Font.DemiBold
            }

            Note {
                id: guarantee

                topPadding: Theme.px(2)
                leftPadding: Theme.px(6)
                text: card.complete ? qsTr("can prove") : qsTr("proves nothing")
                color: card.complete ? Theme.good : Theme.muted
                elide: Text.ElideNone
            }
        }

        Note {
            width: card.availableWidth
            bottomPadding: Theme.px(3)
            text: card.summary
            color: Theme.ink
        }

        Repeater {
            model: card.factNames.length

            Row {
                id: fact

                required property int index

                Note {
                    width: Theme.px(68)
                    text: card.factNames[fact.index]
                    font.weight: Font.Medium
                }

                Note {
                    width: card.availableWidth - Theme.px(68)
                    text: card.facts[fact.index]
                }
            }
        }
    }

    TextButton {
        id: tryButton

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: card.padding
        visible: card.offersShowcase && card.showcase !== ""
        small: true
        text: qsTr("Try it on a puzzle that suits it")
        onClicked: card.showcaseRequested()
    }
}
