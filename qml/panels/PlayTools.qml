import QtQuick
import Tansaku
import Tansaku.Controls

// A room's cards in Play, above the hint. The room adds `play`, a required property of its own type.
Column {
    // Takes the keyboard back from a card that goes.
    required property Item board
    // The parent for a button beside the hint's title.
    required property Item hintTools
    required property Commands commands
    // While it wants the column, the game's card makes way and the cards may be this tall.
    property bool wantsColumn: false
    property real roomAboveHint

    spacing: Theme.gap
}
