import QtQuick
import Tansaku
import Tansaku.Controls

Column {
    id: options

    required property WorksheetMaker maker
    required property QueensWorksheetSettings settings
    readonly property bool generating: maker.source === WorksheetMaker.Generated

    spacing: Theme.px(7)

    Segmented {
        width: options.width
        visible: options.generating
        small: true
        labels: [qsTr("Flat board"), qsTr("Cube")]
        current: options.settings.dimensions - 2
        onChosen: index => options.settings.dimensions = index + 2
    }

    PickerRow {
        objectName: "size"
        width: options.width
        visible: options.generating
        label: qsTr("Size")
        values: options.settings.sizes
        value: options.settings.size
        onChosen: size => options.settings.size = size
    }

    Picker {
        objectName: "queensGoal"
        width: options.width
        labels: options.settings.goals
        current: options.settings.goalIndex
        Accessible.description: qsTr("Goal")
        onChosen: index => options.settings.goalIndex = index
    }
}
