import QtQuick
import Tansaku

// Turns the slides, and moves the search or the race that one shows. Forward keys to it.
Item {
    required property Classroom classroom
    readonly property bool raced: classroom.display === Classroom.Raced
    readonly property bool playing: raced ? classroom.race.playing : classroom.transport.playing

    function togglePlaying(): void {
        raced ? classroom.race.togglePlaying() : classroom.transport.togglePlaying();
    }

    function step(direction: int): void {
        raced ? classroom.race.step(direction) : direction > 0 ? classroom.transport.stepForward() : classroom.transport.stepBack();
    }

    // From 0 for the start to 1 for the end. Only a race has anything in between.
    function jump(share: real): void {
        if (raced) {
            classroom.race.pause();
            classroom.race.share = share;
        } else {
            share > 0 ? classroom.transport.toEnd() : classroom.transport.toStart();
        }
    }

    Keys.onPressed: event => {
        const actions = {
            [Qt.Key_Right]: classroom.next,
            [Qt.Key_Left]: classroom.previous,
            [Qt.Key_Space]: togglePlaying,
            [Qt.Key_Down]: () => step(1),
            [Qt.Key_Up]: () => step(-1),
            [Qt.Key_Home]: () => jump(0),
            [Qt.Key_End]: () => jump(1),
            [Qt.Key_H]: () => classroom.play?.hint()
        };
        event.accepted = event.key in actions && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
        if (event.accepted) {
            actions[event.key]();
        }
    }
}
