import QtQuick
import Tansaku
import Tansaku.Controls

PlayTools {
    id: tools

    required property SudokuPlay play

    SudokuPad {
        width: tools.width
        play: tools.play
    }

    // Above the hint, whose height changes with each step that is picked.
    StepList {
        id: steps

        width: tools.width
        visible: listing
        play: tools.play
        onListingChanged: {
            if (!listing) {
                tools.board.forceActiveFocus();
            }
        }
    }

    TextButton {
        parent: tools.hintTools
        text: qsTr("Show all steps")
        small: true
        quiet: true
        visible: !steps.listing
        onClicked: tools.play.findAllSteps()
    }
}
