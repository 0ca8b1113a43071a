#pragma once

// How far a long run has come, in the same words for the window and the terminal.

#include "engine/search/request.h"

#include <QString>

namespace tansaku::reports {

/// Such as "40 s" or "3 days", and no more exact than a guess deserves.
QString roughDuration(double seconds);

/// Such as "this round (11): about 34% done, 2 min left".
QString estimateText(const Estimate& estimate);

} // namespace tansaku::reports
