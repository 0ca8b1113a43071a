import QtQuick
import Tansaku

GradedWorksheetOptions {
    id: options

    MazeNumberPickers {
        width: options.width
        visible: options.generating
        columns: 1
        numbers: (options.settings as MazeWorksheetSettings).numbers
    }
}
