import QtQuick
import Tansaku.Controls

Image {
    property string name
    property color colour: Theme.ink
    readonly property var paths: ({
            "play": "M8 5v14l11-7z",
            "pause": "M7.5 6v12h2V6zM14.5 6v12h2V6z",
            "stop": "M7 7h10v10H7z",
            "first": "M6 6v12M18 6v12l-9-6z",
            "last": "M18 6v12M6 6v12l9-6z",
            "back": "M16 6v12l-9-6z",
            "forward": "M8 6v12l9-6z",
            "down": "M7 10l5 5 5-5",
            "right": "M10 7l5 5-5 5",
            "left": "M14 7l-5 5 5 5",
            "check": "M5 12.5l4.5 4.5 9.5-10",
            "close": "M6 6l12 12M18 6L6 18",
            "plus": "M12 6v12M6 12h12",
            "minus": "M6 12h12",
            "raise": "M12 19V5M6 11l6-6 6 6",
            "lower": "M12 5v14M6 13l6 6 6-6",
            "copy": "M9 9h11v11H9V9M5 15H4V4h11v1",
            "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            "undo": "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
            "redo": "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
            "grow": "M14 5h5v5M10 19H5v-5M19 5l-5.5 5.5M5 19l5.5-5.5",
            "shrink": "M19 10h-5V5M5 14h5v5M14 10l5.5-5.5M10 14l-5.5 5.5"
        })
    readonly property bool filled: /z$/.test(paths[name])

    width: Theme.px(20)
    height: width
    sourceSize.width: width
    sourceSize.height: height
    source: name === "" ? "" : "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${paths[name]}" fill="${filled ? colour : "none"}" stroke="${colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`)
}
