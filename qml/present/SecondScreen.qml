import QtQuick
import Tansaku

// Opens the presenter's window: on the other screen while a lesson is presented, or to rehearse.
Item {
    id: second

    required property Studio studio
    required property SlideThumbnails thumbnails
    required property Presenter presenter
    property PresenterWindow desk: null
    property bool sharing: false
    property bool swapped: false

    // The screens are to be shared out anew.
    signal outdated

    function shouldShare(): bool {
        return studio.presenting && studio.mode === Studio.LessonMode && screens.several;
    }

    function makeDesk(): void {
        desk = desk ?? Qt.createComponent("PresenterWindow.qml").createObject(second, {
            "studio": studio,
            "thumbnails": thumbnails,
            "presenter": presenter
        });
    }

    function follow(): void {
        const before = sharing;
        sharing = shouldShare();
        if (sharing) {
            makeDesk();
            screens.share(second.Window.window, desk, swapped);
        } else if (before) {
            desk.hide();
            screens.giveBack(second.Window.window);
        }
    }

    function rehearse(): void {
        makeDesk();
        desk.rehearse();
    }

    Screens {
        id: screens

        onChanged: {
            if (second.studio.presenting) {
                second.outdated();
            }
        }
    }

    Connections {
        function onSwapped(): void {
            second.swapped = !second.swapped;
            second.outdated();
        }

        target: second.desk
    }

    Connections {
        function onSwitched(): void {
            if (second.shouldShare() !== second.sharing) {
                second.outdated();
            }
            if (second.studio.mode !== Studio.LessonMode) {
                second.desk?.hide();
            }
        }

        target: second.studio
    }
}
