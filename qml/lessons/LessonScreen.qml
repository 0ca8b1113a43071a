import QtQuick
import Tansaku
import Tansaku.Controls

FocusScope {
    id: screen

    required property Studio studio
    readonly property Classroom classroom: studio.classroom
    readonly property Transport transport: classroom.transport
    readonly property bool sizes: Array.from(classroom.panels).includes("sizes")
    readonly property bool watched: !classroom.play && !sizes

    Announcement {
        words: screen.classroom.slideTitle + "\n" + screen.classroom.text + "\n" + (screen.classroom.answer || screen.classroom.question)
    }

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_Right]: classroom.next,
            [Qt.Key_Left]: classroom.previous,
            [Qt.Key_Space]: transport.togglePlaying,
            [Qt.Key_Down]: transport.stepForward,
            [Qt.Key_Up]: transport.stepBack,
            [Qt.Key_Home]: transport.toStart,
            [Qt.Key_End]: transport.toEnd,
            [Qt.Key_H]: () => classroom.play?.hint()
        };
        event.accepted = event.key in actions && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            actions[event.key]();
        }
    }

    Clicker {
        onForward: screen.classroom.next()
        onBack: screen.classroom.previous()
    }

    Connections {
        function onTurned(): void {
            (screen.classroom.play ? game : turner).forceActiveFocus();
        }

        target: screen.classroom
    }

    SlideCard {
        id: turner

        x: Theme.gap
        y: x
        width: Theme.px(screen.studio.presenting ? 290 : 340)
        height: bar.y - 2 * y
        classroom: screen.classroom
        focus: !screen.classroom.play
    }

    ListingCard {
        id: listing

        x: turner.width + 2 * Theme.gap
        y: turner.y
        width: Math.round((screen.width - x) * 0.54)
        height: turner.height
        visible: lines.length > 0
        classroom: screen.classroom
    }

    RunDisplay {
        id: display

        x: listing.x + (listing.visible ? listing.width + Theme.gap : 0)
        y: turner.y
        width: screen.width - x - Theme.gap
        height: turner.height
        visible: screen.watched
        run: screen.classroom.run
        transport: screen.transport
        panels: screen.classroom.panels
        // An early estimate can be far from the figures that the slides go on to give.
        estimates: false
    }

    SizesCard {
        anchors.fill: display
        visible: screen.sizes
        classroom: screen.classroom
    }

    StagePane {
        id: game

        anchors.fill: display
        visible: screen.classroom.play !== null
        stage: screen.classroom.play
        focus: screen.classroom.play !== null
    }

    LessonBar {
        id: bar

        y: parent.height - height
        width: parent.width
        classroom: screen.classroom
        preferences: screen.studio.preferences
        presenting: screen.studio.presenting
        watched: screen.watched
        onExplore: screen.studio.exploreSlide()
        onStopPresenting: screen.studio.presenting = false
    }
}
