#include "app/views/lessons/step_sampling.h"

#include <set>

namespace tansaku {

std::vector<StepNumber> evenSteps(StepNumber first, StepNumber last, int most) {
    const StepNumber gaps = std::min<StepNumber>(last - first, most - 1);
    std::vector<StepNumber> steps{first};
    for (StepNumber gap = 1; gap <= gaps; ++gap) {
        steps.push_back(first + ((last - first) * gap / gaps));
    }
    return steps;
}

std::vector<StepNumber> stepsAround(StepNumber own, StepNumber last) {
    constexpr int wholeRun = 160;
    constexpr StepNumber near = 16;
    constexpr int samples = 12;
    if (last < wholeRun) {
        return evenSteps(0, last, wholeRun);
    }
    std::set<StepNumber> steps;
    for (const std::vector<StepNumber>& some :
         {evenSteps(0, near, wholeRun),
          evenSteps(own - std::min(own, near), std::min(own + near, last), wholeRun),
          evenSteps(0, own, samples), evenSteps(own, last, samples)}) {
        steps.insert(some.begin(), some.end());
    }
    return {steps.begin(), steps.end()};
}

} // namespace tansaku
