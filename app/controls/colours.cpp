#include "app/controls/colours.h"

namespace tansaku {

Colours::Colours(QObject* parent) : Look(parent) {
    fontFamily = "Inter";
    codeFamily = "DejaVu Sans Mono";
    setName("light");
}

void Colours::setName(const QString& name) {
    if (std::exchange(name_, name) == name) {
        return;
    }
    const auto pick = [&](const char* light, const char* night, const char* contrast) {
        return QColor(dark() ? night : (name == u"contrast" ? contrast : light));
    };
    card = pick("#ffffff", "#1a202b", "#ffffff");
    paper = pick("#f2f4f7", "#11151d", "#eeeeee");
    line = pick("#dce1e8", "#323b4b", "#767676");
    faint = pick("#818c9f", "#6f7b91", "#555555");
    muted = pick("#566175", "#a9b3c4", "#222222");
    ink = pick("#1a2233", "#edf1f7", "#000000");
    accent = pick("#0063ab", "#6cb8f7", "#00378f");
    accentSoft = pick("#e6eff9", "#1e3147", "#d6e4ff");
    active = pick("#cc7700", "#f7b244", "#8a4b00");
    activeSoft = pick("#ffe9c4", "#453517", "#ffe08a");
    good = pick("#007353", "#55d0a0", "#004d33");
    goodSoft = pick("#e5f5ee", "#17362d", "#ccf2df");
    bad = pick("#b92b19", "#ff9582", "#940000");
    badSoft = pick("#fde7e2", "#47241f", "#ffd6d6");
    cause = pick("#93408a", "#e19ddb", "#66005c");
    causeSoft = pick("#f6e8f5", "#3b2540", "#f5d6f2");
    distinct = dark() ? QStringList{"#6cb8f7", "#f7b244", "#55d0a0", "#e19ddb", "#ff9582",
                                    "#5fd5e0", "#c4cf5a", "#a9a2ff", "#c9a98a"}
                      : QStringList{"#0063ab", "#a35e00", "#007353", "#93408a", "#b92b19",
                                    "#007c8c", "#687500", "#5548c8", "#7a5433"};
    emit nameChanged();
    emit changed();
}

} // namespace tansaku
