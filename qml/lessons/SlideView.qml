import QtQuick
import Tansaku
import Tansaku.Controls

// The classroom's slide: its words, and beside them a run, a game, a race or an experiment.
FocusScope {
    id: view

    required property Classroom classroom
    property real wordsWidth: Theme.px(340)

    function takeKeyboard(): void {
        (classroom.play ? game : words).forceActiveFocus();
    }

    SlideCard {
        id: words

        x: Theme.gap
        y: x
        width: view.classroom.display === Classroom.Raced ? Math.round(0.82 * view.wordsWidth) : view.wordsWidth
        height: view.height - 2 * y
        classroom: view.classroom
        focus: !view.classroom.play
    }

    ListingCard {
        id: listing

        x: words.width + 2 * Theme.gap
        y: words.y
        width: Math.round((view.width - x) * 0.54)
        height: words.height
        visible: lines.length > 0
        classroom: view.classroom
    }

    RunDisplay {
        id: display

        x: listing.x + (listing.visible ? listing.width + Theme.gap : 0)
        y: words.y
        width: view.width - x - Theme.gap
        height: words.height
        visible: view.classroom.display === Classroom.Searched
        run: view.classroom.run
        transport: view.classroom.transport
        panels: view.classroom.panels
        // An early estimate can be far from the figures that the slides go on to give.
        estimates: false
    }

    StudyCard {
        anchors.fill: display
        visible: view.classroom.display === Classroom.Studied
        classroom: view.classroom
    }

    RaceDisplay {
        anchors.fill: display
        visible: view.classroom.display === Classroom.Raced
        race: view.classroom.race
    }

    StagePane {
        id: game

        anchors.fill: display
        visible: view.classroom.play !== null
        stage: view.classroom.play
        focus: view.classroom.play !== null
    }
}
