import QtQuick
import Tansaku
import Tansaku.Controls

// What only the speaker sees. Its keys are those of the slides.
Window {
    id: window

    required property Studio studio
    required property SlideThumbnails thumbnails
    required property Presenter presenter
    readonly property Classroom classroom: studio.classroom

    signal swapped

    function rehearse(): void {
        showNormal();
        width = 900;
        height = 540;
        requestActivate();
    }

    function leave(): void {
        if (window.visibility === Window.FullScreen) {
            studio.presenting = false;
        }
        hide();
    }

    transientParent: null
    minimumWidth: 640
    minimumHeight: 400
    color: Theme.paper
    title: qsTr("Presenter's screen") + " – Tansaku"
    onClosing: leave()

    SlideKeys {
        id: slideKeys

        classroom: window.classroom
    }

    Clicker {
        onForward: window.classroom.next()
        onBack: window.classroom.previous()
    }

    // The theme's sizes follow the slides' window, so this one has a scale of its own.
    PresenterDesk {
        objectName: "desk"
        width: window.width / scale
        height: window.height / scale
        scale: Math.min(window.width / 1000, window.height / 600) / Theme.scale
        transformOrigin: Item.TopLeft
        visible: window.visible
        focus: true
        classroom: window.classroom
        thumbnails: window.thumbnails
        presenter: window.presenter
        shared: window.visibility === Window.FullScreen
        onSwapped: window.swapped()
        onEnded: window.leave()
        Keys.forwardTo: [slideKeys]
        Keys.onPressed: event => {
            if (event.key === Qt.Key_B || event.key === Qt.Key_Period || (event.key === Qt.Key_Escape && window.presenter.blank)) {
                window.presenter.blank = window.studio.presenting && !window.presenter.blank;
            } else if (event.key === Qt.Key_Escape) {
                window.leave();
            } else if (event.key === Qt.Key_F5) {
                window.studio.presenting = !window.studio.presenting;
            }
        }

        Notice {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.gap
            studio: window.studio
        }
    }
}
