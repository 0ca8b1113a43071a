pragma ComponentBehavior: Bound
import QtQuick
import Tansaku
import Tansaku.Controls

// Every engine of the puzzle as a card, by family.
Modal {
    id: gallery

    required property EngineChoice choice
    // Whether a card may offer to open the puzzle that shows its method best.
    property bool offersShowcase: true

    signal showcaseRequested(string puzzle, string engine)

    title: qsTr("Choose an engine")
    width: Math.min(Theme.px(1400), parent.width - 2 * margins)
    height: Math.min(Theme.px(900), parent.height - 2 * margins)
    onAboutToShow: choice.refreshLists()

    Row {
        spacing: Theme.gap

        Column {
            id: contents

            width: Theme.px(190)
            spacing: Theme.px(4)

            Repeater {
                model: families.model

                TextButton {
                    required property string name
                    required property int index

                    width: contents.width
                    leftPadding: Theme.px(4)
                    quiet: true
                    small: true
                    implicitHeight: Theme.controlHeight
                    text: name
                    lit: index === list.shown
                    onClicked: list.show(index)
                }
            }
        }

        ScrollColumn {
            id: list

            property int shown: -1

            function show(family: int): void {
                shown = family;
                scrollTo(families.itemAt(family)?.y ?? 0);
            }

            width: gallery.availableWidth - contents.width - Theme.gap
            height: gallery.contentRoom
            spacing: Theme.px(16)
            onMoved: shown = Array.from({ "length": families.count }, (_, index) => families.itemAt(index)).findIndex(family => family.y + family.height > scrolled + Theme.px(60))
            // The cards get their sizes after the gallery opens.
            onContentHeightChanged: {
                show(shown);
                showFocus();
            }

            Repeater {
                id: families

                model: gallery.opened ? gallery.choice.families : null

                Column {
                    id: family

                    required property string name
                    required property RowModel engines
                    required property int index

                    spacing: Theme.px(6)

                    Heading {
                        text: family.name
                    }

                    EvenGrid {
                        id: grid

                        width: list.width
                        columns: width < Theme.px(860) ? 2 : 3
                        rowSpacing: Theme.gap
                        columnSpacing: Theme.gap

                        Repeater {
                            model: family.engines

                            EngineCard {
                                width: grid.cellWidth
                                height: grid.tallest
                                current: engine === gallery.choice.engine
                                offersShowcase: gallery.offersShowcase
                                onClicked: {
                                    gallery.choice.engine = engine;
                                    gallery.close();
                                }
                                onShowcaseRequested: {
                                    gallery.showcaseRequested(showcase, engine);
                                    gallery.close();
                                }
                                onActiveFocusChanged: {
                                    if (activeFocus) {
                                        list.shown = family.index;
                                    }
                                }
                                Component.onCompleted: {
                                    if (current) {
                                        forceActiveFocus(Qt.TabFocusReason);
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
