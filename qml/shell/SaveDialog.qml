import QtQuick
import Tansaku
import Tansaku.Controls

// Asks where to write a file, and again before replacing one.
FileDialog {
    id: saver

    required property DocumentManager documents
    property url candidate
    readonly property string candidateName: decodeURIComponent(String(candidate).split("/").pop())

    function ask(name: string, extension: string): void {
        suffix = extension;
        open(documents.usualFolder(), name);
    }

    look: Theme
    purpose: FileDialog.Save
    title: qsTr("Save as")
    filterName: suffix === "tansaku" ? qsTr("Tansaku files") : qsTr("%1 files").arg(suffix.toUpperCase())
    onWouldReplace: file => {
        candidate = file;
        confirmation.open();
    }

    Question {
        id: confirmation

        title: qsTr("Replace this file?")
        text: qsTr("“%1” already exists.").arg(saver.candidateName)
        riskyLabel: qsTr("Replace")
        safeLabel: qsTr("Choose another name")
        onRisky: {
            close();
            saver.chosen(saver.candidate);
        }
        onSafe: {
            close();
            saver.ask(saver.candidateName.slice(0, -1 - saver.suffix.length), saver.suffix);
        }
        onCancelled: {
            close();
            saver.cancelled();
        }
    }
}
