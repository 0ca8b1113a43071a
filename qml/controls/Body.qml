import QtQuick
import Tansaku.Controls

// All text goes through here, so that a title from a file can never be read as markup.
Text {
    color: Theme.ink
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
