import QtQuick
import Tansaku.Controls

// The theme, for paintings whose labels must be read from further away.
Look {
    required property real zoom

    scale: Theme.scale * zoom
    card: Theme.card
    paper: Theme.paper
    line: Theme.line
    faint: Theme.faint
    muted: Theme.muted
    ink: Theme.ink
    accent: Theme.accent
    accentSoft: Theme.accentSoft
    active: Theme.active
    activeSoft: Theme.activeSoft
    good: Theme.good
    goodSoft: Theme.goodSoft
    bad: Theme.bad
    badSoft: Theme.badSoft
    cause: Theme.cause
    causeSoft: Theme.causeSoft
    distinct: Theme.distinct
    fontFamily: Theme.fontFamily
    codeFamily: Theme.codeFamily
    easeMilliseconds: Theme.easeMilliseconds
}
