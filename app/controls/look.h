#pragma once

#include "engine/search/picture.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// The part of the theme that C++ paints with. `Colours` and Theme.qml give every value.
class Look : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor card MEMBER card NOTIFY changed)
    Q_PROPERTY(QColor paper MEMBER paper NOTIFY changed)
    Q_PROPERTY(QColor line MEMBER line NOTIFY changed)
    Q_PROPERTY(QColor faint MEMBER faint NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER ink NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER accent NOTIFY changed)
    Q_PROPERTY(QColor accentSoft MEMBER accentSoft NOTIFY changed)
    Q_PROPERTY(QColor active MEMBER active NOTIFY changed)
    Q_PROPERTY(QColor activeSoft MEMBER activeSoft NOTIFY changed)
    Q_PROPERTY(QColor good MEMBER good NOTIFY changed)
    Q_PROPERTY(QColor goodSoft MEMBER goodSoft NOTIFY changed)
    Q_PROPERTY(QColor bad MEMBER bad NOTIFY changed)
    Q_PROPERTY(QColor badSoft MEMBER badSoft NOTIFY changed)
    Q_PROPERTY(QColor cause MEMBER cause NOTIFY changed)
    Q_PROPERTY(QColor causeSoft MEMBER causeSoft NOTIFY changed)
    Q_PROPERTY(QList<QString> distinct MEMBER distinct NOTIFY changed)
    Q_PROPERTY(QString fontFamily MEMBER fontFamily NOTIFY changed)
    Q_PROPERTY(QString codeFamily MEMBER codeFamily NOTIFY changed)
    Q_PROPERTY(qreal scale MEMBER scale NOTIFY changed)
    Q_PROPERTY(int easeMilliseconds MEMBER easeMilliseconds NOTIFY changed)

public:
    using QObject::QObject;

    /// Takes every value of the other.
    void adopt(const Look& other);

    /// A length at the window's scale.
    [[nodiscard]] qreal scaled(qreal length) const { return length * scale; }
    /// `pixels` is not scaled, since most text on a board follows the size of its cell.
    [[nodiscard]] QFont font(qreal pixels, QFont::Weight weight = QFont::Normal) const;
    /// For labels and axes.
    [[nodiscard]] QFont smallFont(QFont::Weight weight = QFont::Normal) const {
        return font(scaled(12.5), weight);
    }
    [[nodiscard]] QColor colourOf(Tone tone) const;
    /// From 1. Past the theme's list, hues are spread round the circle.
    Q_INVOKABLE QColor distinctColour(int number) const;

    /// From the background of a card to its strongest text.
    QColor card, paper, line, faint, muted, ink;
    /// Each meaning has a colour for lines and text, and a soft one to put behind them.
    QColor accent, accentSoft, active, activeSoft, good, goodSoft, bad, badSoft, cause, causeSoft;
    QStringList distinct;
    QString fontFamily;
    QString codeFamily;
    qreal scale = 1;
    /// 0 when motion is reduced.
    int easeMilliseconds = 0;

signals:
    void changed();
};

inline QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, float share);

} // namespace tansaku
