// Chooses how to sweep the lanes, and with which instruction set.

#include "engine/sudoku/methods/fast/lanes.h"

// Vectors whose size is unknown until run time cannot be kept in arrays. Arm uses NEON instead.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sudoku/methods/fast/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// These are compiled for each instruction set, so they come after the header that repeats this
// file.
#include "engine/sudoku/methods/fast/narrow_sweep.h"
#include "engine/sudoku/methods/fast/wide_sweep.h"

HWY_BEFORE_NAMESPACE();
namespace tansaku::sudoku::fast::HWY_NAMESPACE {
namespace {

void sweepLanes(Lanes& lanes, int used) {
    for (int firstLane = 0; firstLane < used;) {
#if HWY_TARGET != HWY_SCALAR
        // A wide sweep costs about as much as three narrow ones.
        if (used - firstLane <= 2 * narrow::boardCount) {
            narrow::sweep(lanes, firstLane, used - firstLane);
            firstLane += narrow::boardCount;
            continue;
        }
#endif
        wide::sweep(lanes, firstLane);
        firstLane += width;
    }
}

} // namespace
} // namespace tansaku::sudoku::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::sudoku::fast {

HWY_EXPORT(sweepLanes);

void Lanes::sweep(int used) {
    HWY_DYNAMIC_DISPATCH(sweepLanes)(*this, used);
}

} // namespace tansaku::sudoku::fast
#endif
