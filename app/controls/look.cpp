#include "app/controls/look.h"

#include <QMetaProperty>

#include <cmath>

namespace tansaku {

void Look::adopt(const Look& other) {
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount();
         ++index) {
        staticMetaObject.property(index).write(this, staticMetaObject.property(index).read(&other));
    }
}

QFont Look::font(qreal pixels, QFont::Weight weight) const {
    QFont result(fontFamily);
    result.setPixelSize(std::max(1, qRound(pixels)));
    result.setWeight(weight);
    return result;
}

QColor Look::colourOf(Tone tone) const {
    const std::array colours{accent, faint, active, good, bad};
    return colours.at(static_cast<std::size_t>(tone));
}

QColor Look::distinctColour(int number) const {
    if (number >= 1 && number <= distinct.size()) {
        return {distinct[number - 1]};
    }
    constexpr int goldenAngle = 137;
    return QColor::fromHsl(std::abs(number) % 360 * goldenAngle % 360, 150, 120);
}

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace tansaku
