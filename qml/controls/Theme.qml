pragma Singleton
import QtQuick
import Tansaku.Controls

// Every size, and the colours of the chosen theme.
Colours {
    property bool reducedMotion: false

    readonly property real gap: px(10)
    readonly property real padding: px(14)
    readonly property real radius: px(9)
    readonly property real controlHeight: px(34)
    readonly property real sideWidth: px(400)
    readonly property int smallSize: px(13)
    readonly property int bodySize: px(15)
    readonly property int codeSize: px(14.5)
    readonly property int sentenceSize: px(19)
    readonly property int figureSize: px(21)
    readonly property color shade: Qt.rgba(0.04, 0.06, 0.1, 0.5)

    function px(length: real): int {
        return Math.round(length * scale);
    }

    // Reading the list makes a binding follow the theme, which calling C++ alone would not.
    function numbered(number: int): color {
        return distinct[number - 1] ?? distinctColour(number);
    }

    function strong(mood: int): color {
        return [accent, active, good, bad][mood];
    }

    function soft(mood: int): color {
        return [accentSoft, activeSoft, goodSoft, badSoft][mood];
    }

    easeMilliseconds: reducedMotion ? 0 : 160
}
