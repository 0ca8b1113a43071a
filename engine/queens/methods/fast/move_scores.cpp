// What a queen on each vertex would cover: for the top of the tree, and for the heat bath.

#include "engine/queens/methods/fast/bits.h"
#include "engine/queens/methods/fast/kernels.h"

// Each instruction set is one more copy to compile. Processors that have only these run the
// portable one.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/queens/methods/fast/move_scores.cpp"
#include <hwy/foreach_target.h>
// This must follow the line above.
#include "engine/queens/methods/fast/vector_sums.h"

HWY_BEFORE_NAMESPACE();
namespace tansaku::queens::fast::HWY_NAMESPACE {
namespace {

void countOnTarget(const Matrix& matrix, const CellSet& asked, const CellSet& set,
                   Numbers& counts) {
    addUp(matrix, set.cells(), Numbers(counts.size(), 1), Set(asked.words()), counts);
}

void scoreMovesOnTarget(const Matrix& matrix, const std::vector<int>& queens, const CellSet& needed,
                        const CellSet& allowed, MoveScores& moves) {
    for (Numbers* numbers : {&moves.coverers, &moves.scores, &moves.ones}) {
        numbers->resize(matrix.words * 64, 1);
    }
    const Set everything(needed.words());
    addUp(matrix, queens, moves.ones, everything, moves.coverers);
    Set covered(needed.words());
    keepAbove(covered, moves.coverers, 0);
    listMembers(everything.without(covered.data()), moves.uncovered);

    Set good(allowed.words());
    addUp(matrix, moves.uncovered, moves.ones, good, moves.scores);
    auto top = hn::Zero(tag);
    for (int first = 0; first < std::ssize(moves.scores); first += lanes()) {
        const auto gain =
            hn::Add(hn::LoadU(tag, &moves.scores[first]), hn::Set(tag, MoveScores::neutral));
        const auto score =
            moves.mayAttack ? gain : hn::SaturatedSub(gain, hn::LoadU(tag, &moves.coverers[first]));
        hn::StoreU(score, tag, &moves.scores[first]);
        top = hn::Max(top, score);
    }
    moves.top = hn::GetLane(hn::MaxOfLanes(tag, top));
    keepAbove(good, moves.scores, std::max(moves.top - MoveScores::window, 0));
    listMembers(good, moves.good);
}

} // namespace
} // namespace tansaku::queens::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::queens::fast {

HWY_EXPORT(countOnTarget);
HWY_EXPORT(scoreMovesOnTarget);

void scoreMoves(const Matrix& matrix, const std::vector<int>& queens, const CellSet& needed,
                const CellSet& allowed, MoveScores& moves) {
    HWY_DYNAMIC_DISPATCH(scoreMovesOnTarget)(matrix, queens, needed, allowed, moves);
}

std::vector<std::uint16_t> countCovered(const Matrix& matrix, const CellSet& asked,
                                        const CellSet& set) {
    std::vector<std::uint16_t> counts(matrix.words * 64);
    HWY_DYNAMIC_DISPATCH(countOnTarget)(matrix, asked, set, counts);
    return counts;
}

} // namespace tansaku::queens::fast
#endif
