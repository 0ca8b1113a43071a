import QtQuick
import Tansaku.Controls

// How much of some work is done.
Rectangle {
    id: meter

    // From 0 to 1.
    property real share

    implicitHeight: Theme.px(8)
    radius: height / 2
    color: Theme.line
    Accessible.role: Accessible.ProgressBar
    Accessible.name: Math.round(100 * share) + "%"

    Rectangle {
        width: Math.max(height, meter.width * meter.share)
        height: meter.height
        radius: meter.radius
        color: Theme.accent
    }
}
