#include "app/sudoku/studio/sudoku_keys.h"

#include "engine/sudoku/puzzle.h"

#include <algorithm>
#include <array>

namespace tansaku {
namespace {

bool erases(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

/// With Shift, a key of the number row arrives as a symbol that depends on the layout, so it is
/// known by its place. X11 and Wayland number those from 1 to 9 alike.
int digitOfNumberRow(const QKeyEvent& event) {
    constexpr int codeBeforeOne = 9;
    const int digit = static_cast<int>(event.nativeScanCode()) - codeBeforeOne;
    return digit >= 1 && digit <= 9 ? digit : 0;
}

/// With Shift, a key of the number pad arrives as its other function.
int digitOfNumberPad(const QKeyEvent& event) {
    constexpr std::array functions{Qt::Key_End,  Qt::Key_Down,  Qt::Key_PageDown,
                                   Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
                                   Qt::Key_Home, Qt::Key_Up,    Qt::Key_PageUp};
    const auto* found = std::ranges::find(functions, event.key());
    return event.modifiers().testFlags(Qt::KeypadModifier | Qt::ShiftModifier) &&
                   found != functions.end()
               ? static_cast<int>(found - functions.begin()) + 1
               : 0;
}

} // namespace

std::optional<int> digitForKey(const QKeyEvent& event, int size) {
    if (erases(event)) {
        return 0;
    }
    if (event.key() > Qt::Key_Z ||
        (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        return std::nullopt;
    }
    const std::optional<int> digit = sudoku::digitOf(static_cast<char>(event.key()));
    return digit <= size ? digit : std::nullopt;
}

std::optional<HeldDigit> heldDigitFor(const QKeyEvent& event) {
    const int named =
        event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9 ? event.key() - Qt::Key_0 : 0;
    // On a layout such as the French, Shift is only what makes the key a digit.
    const bool neededShift = named != 0 && digitOfNumberRow(event) != 0;
    const HeldDigit held{std::max({named, digitOfNumberRow(event), digitOfNumberPad(event)}),
                         event.modifiers().testFlag(Qt::ShiftModifier) && !neededShift,
                         event.modifiers().testFlag(Qt::ControlModifier)};
    const bool wanted =
        (held.shift || held.control) && !event.modifiers().testFlag(Qt::AltModifier);
    return wanted && (held.digit != 0 || erases(event)) ? std::optional(held) : std::nullopt;
}

} // namespace tansaku
