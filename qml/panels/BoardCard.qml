import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: card

    required property Stage stage
    // A room may show some puzzles on a board of its own.
    readonly property string component: (stage ? String(stage.boardComponent) : "") || "ZoomableBoard.qml"
    // Whether something lies over the board, so that it takes no input.
    property bool covered: false
    property string loaded
    readonly property string heatNote: (stage as Run)?.heatNote ?? ""

    function load(): void {
        if (loaded !== component) {
            loaded = component;
            loader.setSource(component, {
                "stage": Qt.binding(() => card.stage),
                "focus": true
            });
        }
    }

    // The scope alone would hand the keyboard back to whichever of the board's buttons had it last.
    function focusBoard(): void {
        (covered ? card : loader.nextItemInFocusChain(true)).forceActiveFocus();
    }

    onComponentChanged: load()
    Component.onCompleted: load()

    Surface {
        anchors.fill: parent
    }

    // Every board is loaded here, so that the keyboard has only one way down to it.
    Loader {
        id: loader

        anchors.fill: parent
        anchors.margins: Theme.px(8)
        anchors.bottomMargin: Theme.px(8) + (heatKey.visible ? heatKey.height : 0)
        enabled: !card.covered
        focus: true
    }

    CentredRow {
        id: heatKey

        x: Theme.padding
        y: card.height - height - Theme.px(6)
        visible: card.heatNote !== ""
        spacing: Theme.px(8)

        // A room's own board has its own legend.
        Rectangle {
            width: Theme.px(56)
            height: Theme.px(12)
            visible: card.component === "ZoomableBoard.qml" && ((card.stage as Run)?.heatShown ?? false)
            border.color: Theme.line

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: Theme.card
                }

                GradientStop {
                    position: 1
                    color: Qt.alpha(Theme.bad, 0.6)
                }
            }
        }

        Note {
            objectName: "heatNote"
            text: card.heatNote
        }
    }
}
