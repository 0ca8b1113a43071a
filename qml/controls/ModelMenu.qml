import QtQuick
import Tansaku.Controls

// A menu with an entry for each row of a model. A Repeater would misplace a row that is added later.
PopMenu {
    id: menu

    property alias model: rows.model
    property alias entry: rows.delegate

    enabled: rows.count > 0

    Instantiator {
        id: rows

        onObjectAdded: (index, entry) => menu.insertItem(index, entry as Item)
        onObjectRemoved: (index, entry) => menu.removeItem(entry as Item)
    }
}
