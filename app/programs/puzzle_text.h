#pragma once

#include "app/files/reading.h"
#include "app/files/writing.h"

namespace tansaku::programs {

/// In the puzzle's usual format if that holds all of it, and otherwise as a `.tansaku` file.
inline QString puzzleText(const Puzzle& puzzle) {
    const QString text = files::write({puzzle}, files::formatsFor(kindOf(puzzle)).front().id).text;
    const files::Reading reading = files::readText(text, {});
    const bool whole = reading.entries.size() == 1 && reading.entries[0].document.puzzle == puzzle;
    return whole ? text : files::write({puzzle}, "tansaku").text;
}

} // namespace tansaku::programs
