#pragma once

// An experiment as a slide keeps it.

#include "app/files/lesson.h"
#include "engine/catalogue/experiment.h"

namespace tansaku {

/// As a slide's terms name them, in the order of `experiment::Measure`.
QStringList measureIds();

/// The plan has at most one sample, which is then the slide's puzzle.
files::Contest contestOf(const experiment::Plan& plan);
/// It may not be valid.
experiment::Plan planOf(const files::Slide& slide);

} // namespace tansaku
