import QtQuick
import Tansaku.Controls

// Ink on white paper, whatever the theme, and dark enough to survive a photocopier.
Look {
    card: "#ffffff"
    paper: "#ffffff"
    line: "#a4abb6"
    faint: "#636c7a"
    muted: "#3c4452"
    ink: "#000000"
    accent: "#00569a"
    accentSoft: "#e6eff9"
    active: "#8a4b00"
    activeSoft: "#ffe9c4"
    good: "#00569a"
    goodSoft: "#ffffff"
    bad: "#a32010"
    badSoft: "#fde7e2"
    cause: "#66005c"
    causeSoft: "#f6e8f5"
    fontFamily: Theme.fontFamily
    codeFamily: Theme.codeFamily
}
