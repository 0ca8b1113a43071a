import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// The number of a step, which can be past what a `Stepper` holds.
RowLayout {
    id: row

    property string label
    property real step

    signal chosen(real step)

    Body {
        Layout.fillWidth: true
        text: row.label
    }

    Field {
        objectName: row.objectName + "Field"
        implicitWidth: Theme.px(128)
        value: String(row.step)
        validator: RegularExpressionValidator {
            regularExpression: /\d{0,14}/
        }
        Accessible.name: row.label
        onTextEdited: {
            if (text !== "") {
                row.chosen(Number(text));
            }
        }
        onSubmitted: text = value
    }
}
