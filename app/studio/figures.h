#pragma once

#include "app/studio/row_model.h"
#include "engine/search/outcome.h"

namespace tansaku {

/// Digits in groups of three.
template <class Number> QString grouped(Number number) {
    if constexpr (std::is_same_v<Number, Count>) {
        QString digits = QString::fromStdString(toDecimal(number));
        for (qsizetype position = digits.size() - 3; position > 0; position -= 3) {
            digits.insert(position, ',');
        }
        return digits;
    } else {
        return QString::fromStdString(groupDigits(static_cast<std::int64_t>(number)));
    }
}

/// Stands where there is no value yet.
inline QString noFigure() {
    return QStringLiteral("–");
}

/// A counter, as the `Figures` grid shows it.
struct Figure {
    QString value;
    QString label;

    void listRoles(auto role) const {
        role("value", value);
        role("label", label);
    }
};

} // namespace tansaku
