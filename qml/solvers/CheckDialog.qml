import QtQuick
import Tansaku
import Tansaku.Controls

Modal {
    id: dialog

    required property Studio studio
    readonly property SolverCheck check: studio.solvers.check

    title: qsTr("Check on many puzzles")
    width: Theme.px(640)
    onAboutToShow: studio.solvers.startCheck()
    onOpened: action.forceActiveFocus(Qt.TabFocusReason)
    onClosed: {
        check.cancel();
        destroy();
    }

    Note {
        readonly property EngineChoice choice: dialog.studio.workspace.choice

        width: parent.width
        text: qsTr("Goal: %1").arg(choice.goals[choice.goalIndex]) + " · " + choice.engineName
    }

    Row {
        spacing: Theme.padding

        Thumbnail {
            id: picture

            width: Theme.px(230)
            height: width
            visible: dialog.check.hasPuzzle
            look: Theme
            list: dialog.check.puzzles
            row: visible ? 0 : -1
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The puzzle that it fails on")
        }

        Column {
            id: words

            width: dialog.availableWidth - (picture.visible ? picture.width + Theme.padding : 0)
            spacing: Theme.gap

            Body {
                objectName: "headline"
                width: words.width
                text: dialog.check.headline
                wrapMode: Text.Wrap
                color: dialog.check.passed ? Theme.good : dialog.check.busy ? Theme.ink : Theme.bad
                font.pixelSize: Theme.sentenceSize
                font.weight: Font.DemiBold
            }

            Meter {
                width: words.width
                visible: dialog.check.busy
                share: dialog.check.share
            }

            Body {
                width: words.width
                text: dialog.check.details
                wrapMode: Text.Wrap
                maximumLineCount: 9
            }
        }
    }

    TextButton {
        id: action

        x: parent.width - width
        primary: !dialog.check.busy
        text: dialog.check.busy ? qsTr("Cancel") : dialog.check.hasPuzzle ? qsTr("Open it, and find my bug") : qsTr("OK")
        onClicked: {
            dialog.studio.solvers.openFailure();
            dialog.close();
        }
    }

    Announcement {
        words: dialog.check.busy ? "" : dialog.check.headline + " " + dialog.check.details
    }
}
