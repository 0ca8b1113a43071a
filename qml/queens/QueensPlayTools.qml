import QtQuick
import Tansaku

PlayTools {
    id: tools

    required property QueensPlay play

    AimCard {
        width: tools.width
        play: tools.play
        drawing: tools.drawing as QueensDrawing
        choice: tools.choice
    }
}
