#pragma once

#include <QKeyEvent>

#include <optional>

namespace tansaku {

/// The digit that a key stands for on a grid of that size: 0 to erase, or nothing.
std::optional<int> digitForKey(const QKeyEvent& event, int size);

/// A digit or Delete, pressed with Shift, Ctrl or both.
struct HeldDigit {
    /// 0 to erase.
    int digit = 0;
    bool shift = false;
    bool control = false;
};

std::optional<HeldDigit> heldDigitFor(const QKeyEvent& event);

} // namespace tansaku
