pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// Captures the current view as the last slide of a lesson file.
Modal {
    id: dialog

    required property Studio studio
    // The lesson that is being written. It stays for the next slide.
    property url file
    readonly property string fileName: decodeURIComponent(String(file).split("/").pop())
    property string anchor
    property string problem

    function add(): void {
        problem = maker.addTo(file);
        if (problem === "") {
            titleField.text = textField.text = questionField.text = "";
            studio.notify(qsTr("The slide was added to %1.").arg(fileName), Stage.Good);
            close();
        }
    }

    title: qsTr("Add this as a slide")
    width: Theme.px(620)
    onAboutToShow: {
        studio.transport.pause();
        anchor = maker.anchor();
        problem = "";
    }
    onOpened: titleField.forceActiveFocus()

    SlideMaker {
        id: maker

        studio: dialog.studio
        title: titleField.text
        text: textField.text
        question: questionField.enabled ? questionField.text : ""
        panels: ["board", "tree", "plots", "picture"]
    }

    FileDialog {
        id: fileDialog

        visible: false
        look: Theme
        purpose: FileDialog.Append
        title: qsTr("The lesson to add to, or a name for a new one")
        suffix: "lesson"
        filterName: qsTr("Lessons")
        onChosen: file => {
            dialog.file = file;
            dialog.add();
        }
    }

    Field {
        id: titleField

        objectName: "slideTitleField"
        width: parent.width
        placeholderText: qsTr("Title")
        Accessible.name: placeholderText
    }

    Field {
        id: textField

        objectName: "slideTextField"
        width: parent.width
        height: Theme.px(110)
        topPadding: Theme.px(8)
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        placeholderText: qsTr("Text. {nodes} and {best} become the run's figures.")
        Accessible.name: placeholderText
    }

    Field {
        id: questionField

        objectName: "slideQuestionField"
        width: parent.width
        enabled: dialog.anchor !== "start"
        visible: enabled
        placeholderText: qsTr("A question, if the class should predict this step")
        Accessible.name: placeholderText
    }

    PanelChooser {
        visible: dialog.studio.mode !== Studio.PlayMode
        columns: 3
        panels: maker.panels
        onChosen: panels => maker.panels = panels
    }

    Note {
        width: parent.width
        text: dialog.problem || (dialog.studio.mode === Studio.PlayMode ? qsTr("The class will play this puzzle by hand.") : qsTr("The slide stops at: %1").arg(dialog.anchor))
        color: dialog.problem ? Theme.bad : Theme.muted
    }

    Row {
        anchors.right: parent.right
        spacing: Theme.gap

        TextButton {
            text: dialog.fileName ? qsTr("Another lesson…") : qsTr("Add to a lesson…")
            primary: dialog.fileName === ""
            onClicked: fileDialog.open(dialog.studio.documents.usualFolder(), dialog.studio.workspace.suggestedName)
        }

        TextButton {
            width: Math.min(implicitWidth, Theme.px(380))
            visible: dialog.fileName !== ""
            text: qsTr("Add to %1").arg(dialog.fileName)
            primary: true
            onClicked: dialog.add()
        }
    }
}
