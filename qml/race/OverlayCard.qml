import QtQuick
import Tansaku
import Tansaku.Controls

// The trees of two lanes, laid over each other.
Surface {
    id: card

    required property Comparison comparison
    required property bool ranked

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Two trees laid over each other")

    Row {
        id: pickers

        x: Theme.gap
        y: Theme.px(8)
        spacing: Theme.px(8)
        visible: card.comparison.choices.length > 1

        Picker {
            small: true
            labels: card.comparison.choices
            current: card.comparison.first
            onChosen: index => card.comparison.choose(0, index)
        }

        Picker {
            small: true
            labels: card.comparison.choices
            current: card.comparison.second
            onChosen: index => card.comparison.choose(1, index)
        }

        TextButton {
            visible: !tree.fitted
            text: qsTr("Fit")
            small: true
            onClicked: tree.fit()
        }
    }

    Body {
        id: summary

        objectName: "overlaySummary"
        x: Theme.padding
        y: card.comparison.ready ? pickers.y + pickers.height + Theme.px(6) : Math.round((card.height - height) / 2)
        width: card.width - 2 * x
        text: card.comparison.summary
        color: card.comparison.ready ? Theme.ink : Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: card.comparison.ready ? Text.AlignLeft : Text.AlignHCenter
    }

    OverlayView {
        id: tree

        objectName: "overlay"
        ranked: card.ranked
        x: Theme.padding
        y: summary.y + summary.height
        width: summary.width
        height: card.height - y - Theme.px(6)
        visible: card.comparison.ready
        look: Theme
        comparison: card.comparison
        activeFocusOnTab: true
        Accessible.role: Accessible.Tree
        Accessible.name: summary.text

        FocusRing {
            visible: tree.activeFocus
        }
    }

    NodeCard {
        preview: tree.preview
        parent: card.Window.contentItem
    }
}
