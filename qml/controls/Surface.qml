import QtQuick
import Tansaku.Controls

Rectangle {
    color: Theme.card
    border.color: Theme.line
    radius: Theme.radius
}
