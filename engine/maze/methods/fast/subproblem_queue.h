#pragma once

#include "engine/maze/methods/fast/plan_solver.h"

#include <set>

namespace tansaku::maze::fast {

/// The subproblems that wait, best bound first. All threads share it.
class SubproblemQueue {
public:
    /// Files what is left of a subproblem. With `dive`, its best part is next, whatever its bound.
    void put(std::vector<Subproblem> subproblems, std::optional<std::int64_t> finished, bool dive);
    /// The subproblem stays in the bound until it is `put` back.
    std::optional<Subproblem> take(std::int64_t needed, bool& diving);
    /// Takes a random one, the likelier the further its bound is above `needed`, and gives the
    /// inverse of its chance. Nothing while some are being searched depth first.
    std::optional<std::pair<Subproblem, double>> sample(std::int64_t needed, Random& random);
    /// Keeps a bound that is in hand in `bound`, until that subproblem is `put` back.
    void hold(std::int64_t bound);

    /// The highest bound of any subproblem, waiting or in hand.
    std::int64_t bound();
    void clear();

private:
    /// With the order of filing, so that equal bounds come out newest first with any library.
    using Entry = std::pair<std::uint64_t, Subproblem>;

    static constexpr auto rank = [](const Entry& entry) {
        return std::pair(entry.second.bound, entry.first);
    };
    Subproblem remove(std::size_t index);

    std::mutex mutex_;
    std::vector<Entry> heap_;
    std::vector<Subproblem> stack_;
    /// The bounds of the subproblems on the stack and in hand.
    std::multiset<std::int64_t> outside_;
    std::size_t bytes_ = 0;
    std::uint64_t filed_ = 0;
};

/// One of `count` subproblems, the likelier the further `boundOf` it is above `needed`, with the
/// inverse of its chance. Nothing if all are below.
template <class BoundOf>
std::optional<std::pair<std::size_t, double>> drawByGap(std::size_t count, const BoundOf& boundOf,
                                                        std::int64_t needed, Random& random) {
    const auto weightOf = [&](std::size_t index) {
        const double gap = static_cast<double>(boundOf(index)) - static_cast<double>(needed) + 1;
        return boundOf(index) < needed ? 0 : std::max(gap, 1.0);
    };
    double total = 0;
    for (std::size_t index = 0; index < count; ++index) {
        total += weightOf(index);
    }
    double left = total * random.unit();
    for (std::size_t index = 0; index < count; ++index) {
        left -= weightOf(index);
        if (left < 0) {
            return std::pair(index, total / weightOf(index));
        }
    }
    return std::nullopt;
}

} // namespace tansaku::maze::fast
