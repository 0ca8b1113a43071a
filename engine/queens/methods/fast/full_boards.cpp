// The kernel that counts classic boards. It is the usual search with three bit masks, except that
// each row keeps a heap of partial boards, and a vector of them advances at once without a branch.

#include "engine/queens/methods/fast/kernels.h"

#include <memory>
#include <utility>

// Each instruction set is one more copy to compile. Processors that have only these run the
// portable one.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/queens/methods/fast/full_boards.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::queens::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<std::uint32_t, 16> tag;

/// A row waits for this many boards before it advances them, so that vectors are full.
constexpr int batch = 128;
constexpr int capacity = (2 * batch) + 16;

/// For each mask of 8 lanes, the numbers of its lanes. Where the processor cannot compress a
/// vector, Highway 1.0 copies a table like this to the stack at every call.
[[maybe_unused]] constexpr auto keptLanes = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        int place = 0;
        for (unsigned rest = mask; rest != 0; rest &= rest - 1) {
            table[mask][place++] = std::countr_zero(rest);
        }
    }
    return table;
}();

/// Partial boards that have reached one row. A bit is a column.
struct Heap {
    std::array<std::uint32_t, capacity> taken;
    std::array<std::uint32_t, capacity> rising;
    std::array<std::uint32_t, capacity> falling;
    /// The cells of this row that are safe and not yet tried.
    std::array<std::uint32_t, capacity> untried;
};

/// A row that the subproblem has left empty.
struct Row {
    int y = 0;
    std::uint32_t allowed = 0;
    /// Empty columns with no allowed cell after this row.
    std::uint32_t lastChance = 0;
    int waiting = 0;
};

std::vector<Row> emptyRows(const Graph& graph, const Subproblem& subproblem) {
    const int size = graph.puzzle.size;
    std::vector<Row> rows(size);
    for (const int vertex : subproblem.candidates.cells()) {
        rows[graph.cells[vertex] / size].allowed |= 1U << (graph.cells[vertex] % size);
    }
    std::uint32_t later = 0;
    for (int y = size - 1; y >= 0; --y) {
        rows[y].y = y;
        rows[y].lastChance = rows[y].allowed & ~later;
        later |= rows[y].allowed;
    }
    Solution placed = graph.placementOf(subproblem.queens);
    std::ranges::reverse(placed);
    for (const int cell : placed) {
        rows.erase(rows.begin() + (cell / size));
    }
    return rows;
}

class Counter {
public:
    Counter(std::vector<Row> rows, const Listener& listener)
        : rows_(std::move(rows)), meter_(listener) {}

    std::uint64_t run() {
        if (rows_.size() == 1) {
            return std::popcount(rows_[0].allowed);
        }
        Heap& start = heaps_[0];
        start.taken[0] = start.rising[0] = start.falling[0] = 0;
        start.untried[0] = rows_[0].allowed;
        rows_[0].waiting = 1;
        for (int level = 0; level + 1 < std::ssize(rows_); ++level) {
            drain(level, 0);
        }
        meter_.settle();
        return count_;
    }

private:
    void drain(int level, int keep) {
        while (rows_[level].waiting > keep && !meter_.stopped()) {
            advance(level);
            Row& next = rows_[level + 1];
            if (level + 2 == std::ssize(rows_)) {
                // One column is left, so a board with a safe cell in the last row is a solution.
                count_ += std::exchange(next.waiting, 0);
            } else {
                drain(level + 1, batch - 1);
            }
        }
    }

    /// Tries the next cell of each of the newest boards. Those with more to try stay, and the
    /// children with a safe cell join the next row.
    void advance(int level) {
        Row& row = rows_[level];
        Row& next = rows_[level + 1];
        Heap& from = heaps_[level];
        Heap& to = heaps_[level + 1];
        const int gap = next.y - row.y;
        const auto allowed = hn::Set(tag, next.allowed);
        const auto lastChance = hn::Set(tag, next.lastChance);
        const auto zero = hn::Zero(tag);
        const int end = row.waiting;
        const int begin = std::max(end - batch, 0);
        // Lanes past the end have nothing to try.
        for (auto* masks : {&from.taken, &from.rising, &from.falling, &from.untried}) {
            hn::StoreU(zero, tag, &(*masks)[end]);
        }
        std::size_t staying = begin;
        std::size_t arrived = next.waiting;
        for (int first = begin; first < end; first += static_cast<int>(hn::Lanes(tag))) {
            const auto taken = hn::LoadU(tag, &from.taken[first]);
            const auto rising = hn::LoadU(tag, &from.rising[first]);
            const auto falling = hn::LoadU(tag, &from.falling[first]);
            const auto untried = hn::LoadU(tag, &from.untried[first]);
            const auto cell = hn::And(untried, hn::Sub(zero, untried));

            const auto nextTaken = hn::Or(taken, cell);
            const auto nextRising = hn::ShiftLeftSame(hn::Or(rising, cell), gap);
            const auto nextFalling = hn::ShiftRightSame(hn::Or(falling, cell), gap);
            const auto urgent = hn::AndNot(nextTaken, lastChance);
            const auto safe = hn::AndNot(hn::Or(nextTaken, hn::Or(nextRising, nextFalling)),
                                         hn::IfThenElse(hn::Eq(urgent, zero), allowed, urgent));
            arrived += keep(to, arrived, hn::And(hn::Ne(safe, zero), hn::Ne(cell, zero)), nextTaken,
                            nextRising, nextFalling, safe);
            staying += keep(from, staying, hn::Ne(untried, cell), taken, rising, falling,
                            hn::Xor(untried, cell));
        }
        row.waiting = static_cast<int>(staying);
        next.waiting = static_cast<int>(arrived);
        meter_.count(end - begin, ((end - begin) / 2) + 20);
    }

    template <class Mask, class Vector>
    static HWY_INLINE std::size_t keep(Heap& heap, std::size_t at, Mask kept, Vector taken,
                                       Vector rising, Vector falling, Vector untried) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_NEON
        std::uint64_t bits = 0;
        hn::StoreMaskBits(tag, kept, reinterpret_cast<std::uint8_t*>(&bits));
        const auto order = hn::SetTableIndices(tag, keptLanes[bits].data());
        const auto packed = [&](Vector lanes)
                                HWY_ATTR { return hn::TableLookupLanes(lanes, order); };
#else
        const auto packed = [&](Vector lanes) HWY_ATTR { return hn::Compress(lanes, kept); };
#endif
        hn::StoreU(packed(taken), tag, &heap.taken[at]);
        hn::StoreU(packed(rising), tag, &heap.rising[at]);
        hn::StoreU(packed(falling), tag, &heap.falling[at]);
        hn::StoreU(packed(untried), tag, &heap.untried[at]);
        return hn::CountTrue(tag, kept);
    }

    std::vector<Row> rows_;
    /// Not cleared: most subproblems are small, and only what was stored is read.
    std::array<Heap, widestCountedBoard> heaps_;
    Meter meter_;
    std::uint64_t count_ = 0;
};

std::uint64_t countOnTarget(const Graph& graph, const Subproblem& subproblem,
                            const Listener& listener) {
    return std::make_unique<Counter>(emptyRows(graph, subproblem), listener)->run();
}

} // namespace
} // namespace tansaku::queens::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::queens::fast {

HWY_EXPORT(countOnTarget);

std::uint64_t countFullBoards(const Graph& graph, const Subproblem& subproblem,
                              const Listener& listener) {
    return HWY_DYNAMIC_DISPATCH(countOnTarget)(graph, subproblem, listener);
}

} // namespace tansaku::queens::fast
#endif
