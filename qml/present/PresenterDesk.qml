pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku
import Tansaku.Controls

// The notes, the answer, the next slide and the time.
FocusScope {
    id: desk

    required property Classroom classroom
    required property SlideThumbnails thumbnails
    required property Presenter presenter
    // Whether the slides are on another screen.
    required property bool shared
    readonly property bool last: classroom.index + 1 >= classroom.count
    property date now: new Date()
    property date begun: new Date()

    signal swapped
    signal ended

    function restartClock(): void {
        now = begun = new Date();
        ticker.start(1000);
    }

    function elapsed(): string {
        const seconds = Math.max(0, Math.round((now.getTime() - begun.getTime()) / 1000));
        return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }

    component Words: Body {
        width: parent.width
        visible: text !== ""
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(21)
    }

    onVisibleChanged: visible ? restartClock() : ticker.stop()

    Delay {
        id: ticker

        onTriggered: {
            desk.now = new Date();
            start(1000 - (desk.now.getTime() - desk.begun.getTime()) % 1000);
        }
    }

    Panel {
        id: notes

        x: Theme.gap
        y: x
        width: Math.round(desk.width * 0.58)
        height: bar.y - 2 * y
        title: qsTr("Slide %1 of %2").arg(desk.classroom.index + 1).arg(desk.classroom.count)

        ScrollColumn {
            readonly property int slide: desk.classroom.index

            anchors.fill: parent
            anchors.bottomMargin: asked.height
            onSlideChanged: scrollTo(0)

            Words {
                text: desk.classroom.slideTitle
                font.pixelSize: Theme.px(25)
                font.weight: Font.Bold
            }

            Words {
                objectName: "notes"
                text: desk.classroom.notes.replace(/\n\n/g, "\n")
                lineHeight: 1.1
                font.pixelSize: Theme.px(text.length > 240 ? 18 : 21)
            }

            // The speaker has their back to the slide.
            Words {
                text: desk.classroom.text
                color: Theme.muted
                font.pixelSize: Theme.px(desk.classroom.notes ? 16 : 19)
            }
        }

        // However long the notes are, these stay in view.
        Column {
            id: asked

            anchors.bottom: parent.bottom
            width: parent.width
            spacing: Theme.px(4)

            Words {
                topPadding: Theme.gap
                text: desk.classroom.question
                maximumLineCount: 4
                font.pixelSize: Theme.px(18)
                font.weight: Font.DemiBold
            }

            Words {
                objectName: "comingAnswer"
                text: desk.classroom.comingAnswer && (desk.classroom.asking ? qsTr("Not revealed yet: %1").arg(desk.classroom.comingAnswer) : desk.classroom.comingAnswer)
                color: Theme.good
                maximumLineCount: 6
                font.pixelSize: Theme.px(18)
            }
        }
    }

    Surface {
        id: clock

        x: notes.x + notes.width + Theme.gap
        y: notes.y
        width: desk.width - x - Theme.gap
        height: Theme.px(84)

        RowLayout {
            anchors.fill: parent
            anchors.margins: Theme.padding

            Body {
                objectName: "timeOfDay"
                Layout.fillWidth: true
                text: Qt.formatTime(desk.now, "HH:mm")
                font.pixelSize: Theme.px(44)
                font.weight: Font.DemiBold
            }

            Body {
                objectName: "elapsed"
                text: qsTr("%1 so far").arg(desk.elapsed())
                color: Theme.muted
                font.pixelSize: Theme.px(20)
            }

            IconButton {
                name: "undo"
                text: qsTr("Count from now")
                onClicked: desk.restartClock()
            }
        }
    }

    Panel {
        id: next

        x: clock.x
        y: clock.y + clock.height + Theme.gap
        width: clock.width
        height: sentence.y - y - Theme.gap
        title: qsTr("Next slide")

        Body {
            id: nextTitle

            objectName: "nextTitle"
            width: parent.width
            text: desk.last ? qsTr("This is the last slide.") : desk.classroom.nextTitle
            wrapMode: Text.Wrap
            maximumLineCount: 2
            font.pixelSize: Theme.px(19)
            font.weight: Font.DemiBold
        }

        SlideThumbnail {
            objectName: "nextThumbnail"
            anchors.fill: parent
            anchors.topMargin: nextTitle.height + Theme.px(6)
            look: Theme
            thumbnails: desk.thumbnails
            slide: desk.classroom.index + 1
        }
    }

    SentenceCard {
        id: sentence

        x: clock.x
        y: bar.y - height - Theme.gap
        width: clock.width
        height: Theme.px(96)
        visible: desk.classroom.display === Classroom.Searched || desk.classroom.play !== null
        stage: desk.classroom.play ?? desk.classroom.run
    }

    Bar {
        id: bar

        y: desk.height - height
        width: desk.width

        SlideButtons {
            classroom: desk.classroom
        }

        Item {
            Layout.fillWidth: true
        }

        TextButton {
            visible: desk.shared
            text: qsTr("Blank the slides")
            tip: "B"
            lit: desk.presenter.blank
            onClicked: desk.presenter.blank = !lit
        }

        TextButton {
            visible: desk.shared
            text: qsTr("Swap the screens")
            onClicked: desk.swapped()
        }

        TextButton {
            text: desk.shared ? qsTr("Stop presenting") : qsTr("Close")
            tip: "Esc"
            onClicked: desk.ended()
        }
    }
}
