import QtQuick
import Tansaku
import Tansaku.Controls

Surface {
    id: card

    required property Stage stage
    // Said after the stage's own sentence.
    property list<string> afterwords
    // For a sentence that is all there is to read.
    property bool emphatic: false

    implicitHeight: Theme.px(66)

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(5)
        height: parent.height - Theme.px(18)
        radius: width / 2
        color: Theme.strong(card.stage ? card.stage.mood : Stage.Neutral)
    }

    Body {
        objectName: "sentence"
        anchors.fill: parent
        anchors.margins: Theme.px(5)
        anchors.leftMargin: Theme.px(18)
        text: card.stage ? [card.stage.sentence, ...Array.from(card.afterwords)].join(" ") : ""
        wrapMode: Text.Wrap
        font.pixelSize: card.emphatic ? Theme.px(28) : Theme.sentenceSize
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(12)
        Accessible.role: Accessible.StatusBar
        Accessible.name: text
    }
}
