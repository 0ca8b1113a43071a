import QtQuick
import Tansaku
import Tansaku.Controls

// A board over its sentence.
FocusScope {
    id: pane

    required property Stage stage
    // For sentences that can run to several lines.
    property bool wordy: false
    property alias overlay: board.data
    property alias covered: board.covered
    property alias emphatic: sentence.emphatic

    function focusBoard(): void {
        board.focusBoard();
    }

    BoardCard {
        id: board

        width: pane.width
        height: sentence.y - Theme.gap
        stage: pane.stage
        focus: true
    }

    SentenceCard {
        id: sentence

        y: pane.height - height
        width: pane.width
        height: pane.wordy ? Theme.px(90) : implicitHeight
        stage: pane.stage
    }
}
