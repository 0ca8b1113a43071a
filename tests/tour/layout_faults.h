#pragma once

#include <QString>

#include <vector>

class QQuickItem;

namespace tansaku {

struct LayoutFault {
    enum class Kind : std::uint8_t { CutShort, Overlap, Outside };

    Kind kind = Kind::CutShort;
    /// Names the text, and the QML file or the view that shows it.
    QString words;
};

/// What is wrong with the texts and controls of one layer: the window's content, or one popup.
/// Whatever can be scrolled into view counts as seen.
std::vector<LayoutFault> layoutFaultsIn(QQuickItem& layer);

} // namespace tansaku
