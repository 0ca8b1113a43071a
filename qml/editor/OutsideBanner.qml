import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// The file and the editor have both changed, and only the person knows which is wanted.
Surface {
    id: banner

    required property LessonDraft draft

    implicitHeight: Theme.px(46)
    visible: draft.outdated
    color: Theme.activeSoft

    Announcement {
        words: banner.visible ? message.text : ""
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.px(6)
        spacing: Theme.px(8)

        Body {
            id: message

            Layout.fillWidth: true
            text: qsTr("%1 was changed outside, and you have unsaved changes here.").arg(banner.draft.fileName)
        }

        TextButton {
            text: qsTr("Keep mine")
            tip: qsTr("Saving will then replace the file's changes.")
            onClicked: banner.draft.keepOwn()
        }

        TextButton {
            text: qsTr("Take the file's")
            tip: qsTr("Undo brings yours back.")
            onClicked: banner.draft.takeOutside()
        }
    }
}
