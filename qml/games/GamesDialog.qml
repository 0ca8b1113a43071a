pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Tansaku
import Tansaku.Controls

// The games that are kept, and a way to play someone else's seed.
Modal {
    id: dialog

    required property Studio studio
    readonly property GameList list: GameList {
        studio: dialog.studio
    }
    // The row whose removal waits for a second press.
    property int doomed: -1

    function choose(row: int): void {
        close();
        list.open(row);
    }

    function remove(row: int): void {
        const confirmed = doomed === row;
        doomed = confirmed ? -1 : row;
        if (confirmed) {
            list.remove(row);
        }
    }

    function dealSeed(): void {
        if (seed.acceptableInput) {
            close();
            studio.games.dealSeed(seed.text);
        }
    }

    title: qsTr("Your games")
    width: Math.min(Theme.px(820), parent.width - 2 * margins)
    height: Math.min(Theme.px(700), parent.height - 2 * margins)
    onOpened: rows.forceActiveFocus()
    onClosed: destroy()

    Segmented {
        labels: [qsTr("Under way"), qsTr("Finished")]
        current: Number(dialog.list.finished)
        onChosen: index => {
            dialog.doomed = -1;
            dialog.list.finished = index === 1;
        }
    }

    Note {
        width: parent.width
        visible: text !== ""
        text: dialog.list.problems
        color: Theme.bad
    }

    ListView {
        id: rows

        objectName: "games"
        width: parent.width
        height: dialog.contentRoom - y - (shared.visible ? shared.height + Theme.px(12) : 0)
        model: dialog.list.rows
        clip: true
        cacheBuffer: 0
        activeFocusOnTab: true
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: Scroller {}
        Accessible.role: Accessible.List
        Accessible.name: dialog.title
        Keys.onReturnPressed: dialog.choose(currentIndex)
        Keys.onDeletePressed: dialog.remove(currentIndex)

        delegate: GameRow {
            width: rows.width - Theme.gap
            boards: dialog.list.boards
            current: rows.currentIndex === index && rows.activeFocus
            doomed: dialog.doomed === index
            onClicked: dialog.choose(index)
            onRemovalRequested: dialog.remove(index)
        }

        Note {
            anchors.centerIn: parent
            visible: rows.count === 0
            text: dialog.list.finished ? qsTr("No game has been finished yet.") : qsTr("No game is under way. Each keeps itself here as you play.")
            font.pixelSize: Theme.bodySize
        }
    }

    CentredRow {
        id: shared

        visible: dialog.studio.play !== null
        spacing: Theme.px(8)

        Body {
            text: qsTr("A seed that was shared:")
        }

        NewGameRow {
            games: dialog.studio.games
        }

        Field {
            id: seed

            objectName: "sharedSeed"
            placeholderText: qsTr("Seed")
            validator: RegularExpressionValidator {
                regularExpression: /\d{1,19}/
            }
            Accessible.name: placeholderText
            onAccepted: dialog.dealSeed()
        }

        TextButton {
            text: qsTr("Play it")
            enabled: seed.acceptableInput
            onClicked: dialog.dealSeed()
        }
    }
}
