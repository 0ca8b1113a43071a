pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

CardButton {
    id: card

    required property EngineChoice choice
    required property string engine
    required property string name
    required property string summary
    required property bool complete
    // The title of the puzzle that shows it best, if that is on offer, and whether a click starts there.
    required property string showcase
    required property bool startsSmall
    required property bool matches
    // What the method takes as its variables, its rules, a result and a failure.
    required property list<string> facts
    readonly property list<string> factNames: [qsTr("Variables"), qsTr("Rules"), qsTr("Result"), qsTr("Failure")]
    readonly property bool current: engine === choice.engine
    // Whether Enter in the search box would choose it.
    property bool proposed: false
    // A picture is made and painted only once its card comes into view.
    property bool inView: false

    signal chosen

    function choose(onExample: bool): void {
        if (onExample) {
            choice.startExample(engine);
        } else {
            choice.leaveExample();
            choice.engine = engine;
        }
        chosen();
    }

    visible: matches
    implicitHeight: column.implicitHeight + 2 * padding + (tryButton.visible ? tryButton.height + Theme.px(6) : 0)
    padding: Theme.px(12)
    text: name
    Accessible.description: summary
    onClicked: choose(startsSmall)

    background: Surface {
        color: card.current ? Theme.accentSoft : card.hovered ? Theme.paper : Theme.card
        border.color: card.current || card.visualFocus || card.proposed ? Theme.accent : Theme.line
        border.width: card.visualFocus || card.proposed ? Theme.px(3) : 1
    }

    Column {
        id: column

        x: card.padding
        y: card.padding
        spacing: Theme.px(3)

        Rectangle {
            width: card.availableWidth
            height: Theme.px(122)
            radius: Theme.px(6)
            color: Theme.card
            border.color: Theme.line

            GlimpseView {
                objectName: "glimpse"
                anchors.fill: parent
                anchors.margins: Theme.px(6)
                visible: card.inView
                look: Theme
                choice: card.choice
                engine: card.engine
                Accessible.ignored: true
            }
        }

        Row {
            topPadding: Theme.px(4)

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

    Note {
        anchors.verticalCenter: tryButton.verticalCenter
        x: card.padding
        width: tryButton.x - x - Theme.px(6)
        visible: card.startsSmall
        text: qsTr("Starts small")
        color: Theme.accent
    }

    TextButton {
        id: tryButton

        objectName: "other " + card.engine
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: card.padding
        visible: card.showcase !== ""
        small: true
        text: card.startsSmall ? qsTr("Use my puzzle") : qsTr("Try it on a puzzle that suits it")
        onClicked: card.choose(!card.startsSmall)
    }
}
