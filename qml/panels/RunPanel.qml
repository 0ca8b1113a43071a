import QtQuick
import Tansaku
import Tansaku.Controls

Panel {
    id: panel

    required property Run run

    title: qsTr("This run")

    Figures {
        id: figures

        width: parent.width
        figures: panel.run.figures
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: figures.height + Theme.px(8)
        anchors.leftMargin: -Theme.px(4)
        anchors.rightMargin: -Theme.px(4)
        radius: Theme.px(7)
        color: panel.run.hasVerdict ? Theme.soft(panel.run.verdictMood) : Theme.paper

        ScrollColumn {
            anchors.fill: parent
            anchors.margins: Theme.px(8)
            spacing: Theme.px(2)

            Body {
                objectName: "verdict"
                width: parent.width
                text: panel.run.verdictTitle
                color: panel.run.verdictMood === Stage.Good ? Theme.good : Theme.ink
                font.weight: Font.DemiBold
            }

            Meter {
                width: parent.width
                visible: panel.run.estimate !== ""
                share: panel.run.shareDone
            }

            Note {
                objectName: "outlook"
                width: parent.width
                text: panel.run.estimate || panel.run.verdictText
                color: Theme.ink
            }
        }
    }
}
