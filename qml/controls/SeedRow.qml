import QtQuick
import QtQuick.Layouts
import Tansaku.Controls

// A seed and the button that uses it. Pressing again moves on to the next seed, and the field
// always shows the one that was used.
RowLayout {
    id: row

    property bool busy: false
    property int seed: 1
    property bool used: false

    signal requested(int seed)
    signal cancelled

    Body {
        id: label

        text: qsTr("Seed")
    }

    Field {
        implicitWidth: Theme.px(104)
        value: String(row.seed)
        validator: RegularExpressionValidator {
            regularExpression: /\d{1,9}/
        }
        Accessible.name: label.text
        onTextEdited: {
            row.seed = Number(text);
            row.used = false;
        }
    }

    TextButton {
        Layout.fillWidth: true
        text: row.busy ? qsTr("Generating… Cancel") : qsTr("New puzzle")
        onClicked: {
            if (row.busy) {
                row.cancelled();
                return;
            }
            row.seed += Number(row.used);
            row.used = true;
            row.requested(row.seed);
        }
    }
}
