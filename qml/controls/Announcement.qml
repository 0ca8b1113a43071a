import QtQuick
import Tansaku.Controls

// Words for a screen reader to speak whenever they change.
Announcer {
    Accessible.role: Accessible.Notification
    Accessible.name: words
}
