import QtQuick
import Tansaku.Controls

// The way out, for a bar that stays on screen while the header is hidden.
IconButton {
    name: "shrink"
    text: qsTr("Stop presenting (Esc)")
}
