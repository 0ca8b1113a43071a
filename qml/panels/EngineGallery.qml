pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Tansaku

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

    RowLayout {
        spacing: Theme.gap

        Column {
            Layout.preferredWidth: Theme.px(190)
            Layout.alignment: Qt.AlignTop
            spacing: Theme.px(4)

            Repeater {
                model: families.model

                TextButton {
                    required property var modelData
                    required property int index

                    width: Theme.px(190)
                    leftPadding: Theme.px(4)
                    quiet: true
                    small: true
                    implicitHeight: Theme.controlHeight
                    text: modelData.name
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
                contentY = Math.max(0, Math.min(families.itemAt(family).y, contentHeight - height));
            }

            Layout.fillWidth: true
            Layout.fillHeight: true

            // Positioners, because layouts nested this deep leave wrapped text at stale heights.
            Column {
                Layout.fillWidth: true
                spacing: Theme.px(16)

                Repeater {
                    id: families

                    model: gallery.visible ? gallery.choice.families : []

                    Column {
                        id: family

                        required property var modelData
                        required property int index

                        spacing: Theme.px(6)

                        Heading {
                            text: family.modelData.name
                        }

                        Grid {
                            id: grid

                            readonly property real cardHeight: Array.from(children).reduce((most, card) => Math.max(most, card.implicitHeight), 0)

                            columns: list.width < Theme.px(860) ? 2 : 3
                            spacing: Theme.gap

                            Repeater {
                                model: family.modelData.engines

                                EngineCard {
                                    id: card

                                    required property var modelData

                                    width: Math.floor(list.width / grid.columns - Theme.gap - 1)
                                    height: grid.cardHeight
                                    engine: modelData
                                    current: modelData.id === gallery.choice.engine
                                    offersShowcase: gallery.offersShowcase
                                    onClicked: {
                                        gallery.choice.engine = modelData.id;
                                        gallery.close();
                                    }
                                    onShowcaseRequested: {
                                        gallery.showcaseRequested(modelData.showcase, modelData.id);
                                        gallery.close();
                                    }

                                    // It opens on the engine in use, once the cards have their sizes.
                                    Timer {
                                        interval: 50
                                        running: card.current && gallery.opened
                                        onTriggered: {
                                            list.show(family.index);
                                            card.forceActiveFocus();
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
}
