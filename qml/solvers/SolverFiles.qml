import QtQuick
import Tansaku
import Tansaku.Controls

// The file dialogs of the My solver menu.
Item {
    id: files

    required property Studio studio

    function create(starter: int): void {
        saver.starter = starter;
        saver.suffix = "py";
        saver.open(studio.solvers.usualFolder(), studio.solvers.freeName());
    }

    function open(plain: bool): void {
        opener.plain = plain;
        opener.open(studio.solvers.usualFolder(), "");
    }

    SaveDialog {
        id: saver

        property int starter

        documents: files.studio.documents
        title: qsTr("Save a new solver")
        filterName: qsTr("Python files")
        onChosen: file => files.studio.solvers.create(starter, file)
    }

    FileDialog {
        id: opener

        property bool plain

        look: Theme
        purpose: FileDialog.OpenAny
        title: qsTr("Run a Python file or an executable")
        onChosen: file => files.studio.solvers.open(file, plain)
    }
}
