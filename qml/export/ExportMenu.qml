import QtQuick
import QtQuick.Templates as T
import Tansaku
import Tansaku.Controls

PopMenu {
    id: menu

    required property Studio studio

    // A dialog is not even read until it is wanted, which keeps the launch quick.
    function show(file: string): void {
        studio.transport.pause();
        studio.classroom.transport.pause();
        (Qt.createComponent(file).createObject(menu.parent, { "studio": studio }) as T.Popup).open();
    }

    title: qsTr("Take it away")

    MenuEntry {
        text: qsTr("Worksheet as PDF…")
        onTriggered: menu.show("WorksheetDialog.qml")
    }

    MenuEntry {
        text: qsTr("Picture of the board, tree or plots…")
        onTriggered: menu.show("PictureDialog.qml")
    }

    MenuEntry {
        text: qsTr("Video or GIF of the run…")
        onTriggered: menu.show("FilmDialog.qml")
    }
}
