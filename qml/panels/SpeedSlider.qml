import QtQuick
import Tansaku
import Tansaku.Controls

Column {
    id: speed

    required property Transport transport
    required property Preferences preferences

    Note {
        text: speed.transport.speedText
        wrapMode: Text.NoWrap
    }

    ValueSlider {
        to: speed.transport.fastestSpeed
        stepSize: 1
        value: speed.transport.speed
        Accessible.name: qsTr("Speed")
        onMoved: speed.preferences.speed = Math.round(value)
    }
}
