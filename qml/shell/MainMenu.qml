pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

PopMenu {
    // Not `menu`, which in a repeated entry means the submenu that holds it.
    id: mainMenu

    required property Studio studio
    required property Commands commands
    readonly property DocumentManager documents: studio.documents
    readonly property Preferences preferences: studio.preferences

    MenuEntry {
        text: qsTr("Help")
        keys: "F1"
        onTriggered: mainMenu.commands.show("ManualDialog.qml")
    }

    MenuEntry {
        text: qsTr("Keyboard shortcuts")
        keys: "?"
        onTriggered: mainMenu.commands.showShortcuts()
    }

    MenuRule {}

    MenuEntry {
        text: qsTr("Your games…")
        keys: "Ctrl+G"
        onTriggered: mainMenu.commands.show("GamesDialog.qml")
    }

    MenuEntry {
        text: qsTr("Open…")
        keys: "Ctrl+O"
        onTriggered: mainMenu.commands.open()
    }

    PopMenu {
        title: qsTr("Open recent")
        enabled: mainMenu.preferences.recentFiles.length > 0

        Repeater {
            model: mainMenu.preferences.recentFiles

            MenuEntry {
                required property string modelData

                text: modelData
                onTriggered: mainMenu.documents.openPath(modelData)
            }
        }
    }

    MenuEntry {
        text: qsTr("Choose from the last list…")
        enabled: mainMenu.documents.list.count > 0
        onTriggered: mainMenu.commands.showList(mainMenu.documents.list)
    }

    MenuEntry {
        text: qsTr("Paste a puzzle")
        keys: "Ctrl+V"
        onTriggered: mainMenu.documents.paste()
    }

    MenuRule {}

    MenuEntry {
        text: qsTr("Save")
        keys: "Ctrl+S"
        onTriggered: mainMenu.commands.save()
    }

    MenuEntry {
        text: qsTr("Save as…")
        keys: "Ctrl+Shift+S"
        onTriggered: mainMenu.commands.saveAs()
    }

    ShareMenu {
        studio: mainMenu.studio
        commands: mainMenu.commands
    }

    MenuRule {}

    SolverMenu {
        enabled: mainMenu.studio.mode !== Studio.LessonMode
        studio: mainMenu.studio
        commands: mainMenu.commands
    }

    MenuEntry {
        text: qsTr("Add this as a slide…")
        keys: "Ctrl+M"
        enabled: mainMenu.studio.mode !== Studio.LessonMode
        onTriggered: mainMenu.commands.addSlide()
    }

    MenuEntry {
        text: qsTr("Lesson editor")
        keys: "F2"
        ticked: mainMenu.commands.inEditor
        onTriggered: mainMenu.commands.toggleEditor()
    }

    MenuEntry {
        text: qsTr("You be the engine…")
        keys: "Ctrl+B"
        onTriggered: mainMenu.commands.show("QuizDialog.qml")
    }

    MenuEntry {
        text: qsTr("Experiments…")
        keys: "Ctrl+E"
        onTriggered: mainMenu.commands.showExperiments()
    }

    MenuRule {}

    ChoiceMenu {
        title: qsTr("Language")
        values: ["", "en", "ja", "ko"]
        // Each language goes by its own name, so that it can be found from any other.
        labels: [qsTr("As the system"), "English", "日本語", "한국어"]
        value: mainMenu.preferences.language
        onChosen: language => mainMenu.preferences.language = language
    }

    ChoiceMenu {
        title: qsTr("Theme")
        values: ["light", "dark", "contrast"]
        labels: [qsTr("Light"), qsTr("Dark"), qsTr("High contrast")]
        value: mainMenu.preferences.theme
        onChosen: theme => mainMenu.preferences.theme = theme
    }

    MenuEntry {
        text: qsTr("Reduce motion")
        ticked: mainMenu.preferences.reducedMotion
        onTriggered: mainMenu.preferences.reducedMotion = !ticked
    }

    MenuEntry {
        text: qsTr("Quit")
        keys: "Ctrl+Q"
        onTriggered: mainMenu.commands.quitRequested()
    }
}
