import QtQuick
import Tansaku
import Tansaku.Controls

// A page for each technique, with an example and a way to practise it.
Modal {
    id: dialog

    required property Studio studio
    // The id of the technique at which it opens.
    required property string first
    readonly property TechniqueBook book: TechniqueBook {}

    function practise(): void {
        close();
        studio.games.dealOther(book.technique, "9");
    }

    title: qsTr("Techniques, simplest first")
    width: Math.min(Theme.px(1240), parent.width - 2 * margins)
    height: Math.min(Theme.px(860), parent.height - 2 * margins)
    onOpened: contents.forceActiveFocus()
    onClosed: destroy()
    Component.onCompleted: book.open(first)

    Item {
        width: parent.width
        height: dialog.contentRoom

        IndexList {
            id: contents

            objectName: "techniqueList"
            width: Theme.px(232)
            height: parent.height
            model: dialog.book.pages
            page: dialog.book.page
            Accessible.name: dialog.title
            Keys.onReturnPressed: dialog.practise()
            onChosen: chosen => dialog.book.page = chosen
        }

        Column {
            id: words

            x: contents.width + Theme.gap
            width: Theme.px(260)
            spacing: Theme.gap

            Body {
                objectName: "techniqueName"
                width: parent.width
                text: dialog.book.name
                wrapMode: Text.Wrap
                font.pixelSize: Theme.figureSize
                font.weight: Font.DemiBold
            }

            Body {
                width: parent.width
                text: dialog.book.summary
                wrapMode: Text.Wrap
                lineHeight: 1.1
            }

            Note {
                width: parent.width
                text: dialog.book.remark
            }
        }

        TextButton {
            x: words.x
            y: parent.height - height
            width: words.width
            text: qsTr("Practise")
            primary: true
            onClicked: dialog.practise()
        }

        FlatBoard {
            id: example

            objectName: "example"
            x: words.x + words.width + Theme.gap
            width: parent.width - x
            height: sentence.y - Theme.gap
            visible: dialog.book.ready
            enabled: false
            stage: dialog.book
        }

        Note {
            anchors.centerIn: example
            visible: !dialog.book.ready
            text: qsTr("Working the example out…")
        }

        SentenceCard {
            id: sentence

            x: example.x
            y: parent.height - height
            width: example.width
            height: Theme.px(92)
            stage: dialog.book
        }
    }

    Announcement {
        words: dialog.book.name + "\n" + dialog.book.summary
    }
}
