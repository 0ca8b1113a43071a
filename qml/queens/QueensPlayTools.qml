import QtQuick
import Tansaku

PlayTools {
    id: tools

    required property QueensPlay play

    AimCard {
        width: tools.width
        play: tools.play
        drawing: tools.play.workspace.drawing as QueensDrawing
        choice: tools.play.workspace.choice
    }
}
