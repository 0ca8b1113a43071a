pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

Card {
    id: card

    required property SudokuPlay play
    readonly property bool listing: play.steps.count > 0

    title: qsTr("Steps available: %1").arg(play.steps.count)
    onListingChanged: {
        if (listing) {
            list.forceActiveFocus();
        }
    }

    ListView {
        id: list

        objectName: "steps"
        width: parent.width
        height: Math.min(count, 4) * Theme.px(26)
        model: card.play.steps
        clip: true
        activeFocusOnTab: true
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        currentIndex: card.play.shownStep
        keyNavigationEnabled: false
        Accessible.role: Accessible.List
        Accessible.name: card.title
        Keys.onUpPressed: card.play.showStep(currentIndex - 1)
        Keys.onDownPressed: card.play.showStep(currentIndex + 1)
        Keys.onReturnPressed: card.play.hint()

        delegate: TextButton {
            id: step

            required property string title
            required property string move
            required property int index

            width: list.width - Theme.gap
            small: true
            quiet: !lit
            lit: index === card.play.shownStep
            focusPolicy: Qt.NoFocus
            text: qsTr("%1: %2", "a technique, and its move").arg(title).arg(move)
            onClicked: card.play.showStep(index)

            contentItem: Note {
                text: step.text
                color: Theme.ink
                wrapMode: Text.NoWrap
                font.weight: step.lit && list.activeFocus ? Font.DemiBold : Font.Normal
            }
        }
    }
}
