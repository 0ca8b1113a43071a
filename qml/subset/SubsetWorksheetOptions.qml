import QtQuick
import Tansaku
import Tansaku.Controls

Column {
    id: options

    required property WorksheetMaker maker
    required property SubsetWorksheetSettings settings
    readonly property bool generating: maker.source === WorksheetMaker.Generated

    spacing: Theme.px(7)

    Segmented {
        width: options.width
        small: true
        labels: [qsTr("Make the target"), qsTr("Fill a knapsack")]
        current: options.settings.knapsack ? 1 : 0
        onChosen: index => options.settings.knapsack = index === 1
    }

    Stepper {
        width: options.width
        visible: options.generating
        label: qsTr("Items")
        value: options.settings.items
        from: 3
        to: 12
        onChosen: value => options.settings.items = value
    }

    PickerRow {
        width: options.width
        visible: options.generating
        label: qsTr("Largest item")
        values: [15, 30, 50, 100, 1000]
        value: options.settings.largest
        onChosen: value => options.settings.largest = value
    }
}
