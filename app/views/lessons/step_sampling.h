#pragma once

#include "engine/trace/frame.h"

namespace tansaku {

/// Every step from `first` to `last`, or else `most` of them, evenly spaced and with both ends.
std::vector<StepNumber> evenSteps(StepNumber first, StepNumber last, int most);

/// The steps that a page holds of a slide, in order: all of a short run, and of a long one the
/// first few, those round the slide's own, and a sample of the rest.
std::vector<StepNumber> stepsAround(StepNumber own, StepNumber last);

} // namespace tansaku
