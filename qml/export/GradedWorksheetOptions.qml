import QtQuick
import Tansaku
import Tansaku.Controls

Column {
    id: options

    required property WorksheetMaker maker
    required property GradedWorksheetSettings settings
    readonly property bool generating: maker.source === WorksheetMaker.Generated

    spacing: Theme.px(7)

    PickerRow {
        objectName: "size"
        width: options.width
        visible: options.generating
        label: qsTr("Size")
        values: options.settings.sizes
        value: options.settings.size
        onChosen: size => options.settings.size = size
    }

    PickerRow {
        width: options.width
        visible: options.generating
        label: qsTr("Difficulty")
        values: Array.from(labels, (name, index) => index)
        labels: options.settings.grades
        value: options.settings.grade
        onChosen: grade => options.settings.grade = grade
    }
}
