pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// Every way to take a puzzle out, besides saving it.
PopMenu {
    // Not `menu`, which in a repeated entry means the submenu that holds it.
    id: share

    required property Studio studio
    required property Commands commands
    readonly property DocumentManager documents: studio.documents
    readonly property BoardCopier copier: BoardCopier {
        onCopied: share.studio.notify(qsTr("The picture is copied."), Stage.Good)
    }

    component CopyEntry: MenuEntry {
        required property string name
        required property string format

        text: name
        onTriggered: share.documents.copy(format)
    }

    component SaveEntry: MenuEntry {
        required property string name
        required property string format
        required property string extension

        text: name
        onTriggered: share.commands.exportAs(format, extension)
    }

    title: qsTr("Share")

    MenuEntry {
        text: qsTr("Copy as a picture")
        onTriggered: share.copier.copy(share.studio.stage, Theme)
    }

    ModelMenu {
        title: qsTr("Copy as a link")
        model: share.documents.links
        entry: CopyEntry {}
    }

    ModelMenu {
        title: qsTr("Copy as text")
        model: share.documents.formats
        entry: CopyEntry {}
    }

    MenuRule {}

    MenuEntry {
        text: qsTr("Print this puzzle…")
        onTriggered: share.commands.showWith("WorksheetDialog.qml", { "alone": true })
    }

    MenuEntry {
        text: qsTr("Make a worksheet…")
        onTriggered: share.commands.show("WorksheetDialog.qml")
    }

    MenuEntry {
        text: qsTr("Make exercises about search…")
        onTriggered: share.commands.show("ExerciseDialog.qml")
    }

    MenuRule {}

    MenuEntry {
        text: qsTr("Save a picture…")
        onTriggered: share.commands.show("PictureDialog.qml")
    }

    MenuEntry {
        text: qsTr("Save a video or GIF of the run…")
        onTriggered: share.commands.show("FilmDialog.qml")
    }

    MenuEntry {
        text: share.studio.mode === Studio.LessonMode ? qsTr("Send this lesson home…") : qsTr("Send this run home…")
        keys: "Ctrl+Shift+E"
        onTriggered: share.commands.show("TakeawayDialog.qml")
    }

    ModelMenu {
        title: qsTr("Save as text")
        model: share.documents.formats
        entry: SaveEntry {}
    }

    ModelMenu {
        title: qsTr("Save for a solver")
        model: share.documents.encodings
        entry: SaveEntry {}
    }
}
