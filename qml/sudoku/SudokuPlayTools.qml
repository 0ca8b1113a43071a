import QtQuick
import Tansaku
import Tansaku.Controls

PlayTools {
    id: tools

    required property SudokuPlay play

    wantsColumn: play.steps.count > 0
    onWantsColumnChanged: wantsColumn ? steps.focusList() : board.forceActiveFocus()

    SudokuPad {
        width: tools.width
        visible: !tools.wantsColumn
        play: tools.play
    }

    StepList {
        id: steps

        width: tools.width
        height: tools.roomAboveHint
        visible: tools.wantsColumn
        play: tools.play
    }

    TextButton {
        parent: tools.hintTools
        text: qsTr("Practise again")
        small: true
        quiet: true
        visible: tools.play.practisedTechnique !== "" && tools.play.hintTitle === ""
        onClicked: tools.commands.studio.games.dealOther(tools.play.practisedTechnique, "9")
    }

    TextButton {
        parent: tools.hintTools
        text: qsTr("Show all steps")
        small: true
        quiet: true
        visible: !tools.wantsColumn && tools.play.hintTitle === ""
        onClicked: tools.play.findAllSteps()
    }

    TextButton {
        parent: tools.hintTools
        text: qsTr("All steps")
        small: true
        quiet: true
        visible: !tools.wantsColumn && tools.play.hintedTechnique !== ""
        onClicked: tools.play.findAllSteps()
    }

    TextButton {
        objectName: "techniques"
        parent: tools.hintTools
        text: tools.play.hintedTechnique === "" ? qsTr("Techniques") : qsTr("About it")
        small: true
        quiet: true
        visible: !tools.play.mistaken
        onClicked: tools.commands.showWith("TechniqueDialog.qml", { "first": tools.play.hintedTechnique || tools.play.practisedTechnique })
    }
}
