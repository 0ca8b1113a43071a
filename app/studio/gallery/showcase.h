#pragma once

#include "engine/catalogue/catalogue.h"

#include <QString>

namespace tansaku {

/// The built-in puzzle on which an engine is worth watching.
struct Showcase {
    Puzzle puzzle;
    Goal goal = Goal::First;
    QString title;
    /// Whether it is smaller than both the open puzzle and the usual one of its kind: the method's
    /// pictures were made to be read on it first.
    bool small = false;
};

/// Nothing if the engine names none of the open puzzle's kind, or if that is the open puzzle.
std::optional<Showcase> showcaseOf(const Description& engine, const std::optional<Puzzle>& open);

} // namespace tansaku
