import QtQuick
import Tansaku
import Tansaku.Controls

// Back a slide, and on to the answer or the next one.
CentredRow {
    id: buttons

    required property Classroom classroom

    spacing: Theme.px(8)

    IconButton {
        name: "left"
        quiet: false
        text: qsTr("Previous slide (←)")
        enabled: buttons.classroom.index > 0
        onClicked: buttons.classroom.previous()
    }

    TextButton {
        objectName: "next"
        width: Math.max(implicitWidth, Theme.px(110))
        text: buttons.classroom.asking ? qsTr("Reveal") : qsTr("Next")
        tip: "→"
        primary: true
        enabled: buttons.classroom.asking || buttons.classroom.index + 1 < buttons.classroom.count
        onClicked: buttons.classroom.next()
    }
}
