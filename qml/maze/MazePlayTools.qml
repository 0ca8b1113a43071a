import QtQuick
import Tansaku

PlayTools {
    id: tools

    required property MazePlay play

    SumCard {
        width: tools.width
        play: tools.play
    }
}
