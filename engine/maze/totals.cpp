#include "engine/maze/totals.h"

#include "engine/maze/completion.h"
#include "engine/search/engine.h"

#include <algorithm>
#include <numeric>

namespace tansaku::maze {
namespace {

/// Numbers are scaled towards the smallest in this many steps.
constexpr int fullScale = 64;
/// Below this, a maze is better off with a multiplier less.
constexpr int leanScale = 12;

/// Walks every route until its score is safe, and eases each road that would make it negative.
class DebtRemover {
public:
    DebtRemover(Puzzle& puzzle, int smallest, const std::stop_token& stop)
        : puzzle_(puzzle), smallest_(smallest), stop_(stop), used_(puzzle.roadCount()) {}

    /// Easing a road only raises scores, so the routes already walked stay safe.
    void walk(int junction, std::int64_t score) {
        if (score >= lossesLeft() || stop_.stop_requested()) {
            return;
        }
        for (const int way : {1, puzzle_.width, -1, -puzzle_.width}) {
            const int index = puzzle_.roadBetween(junction, junction + way);
            if (index < 0 || used_[index] || !puzzle_.roads[index].exists()) {
                continue;
            }
            Road& road = puzzle_.roads[index];
            if (road.apply(score) < 0) {
                road = score >= smallest_ ? Road{Operation::Subtract, score}
                                          : Road{Operation::Add, smallest_};
            }
            used_[index] = true;
            walk(junction + way, road.apply(score));
            used_[index] = false;
        }
    }

private:
    [[nodiscard]] std::int64_t lossesLeft() const {
        std::int64_t losses = 0;
        for (int index = 0; index < puzzle_.roadCount(); ++index) {
            const Road& road = puzzle_.roads[index];
            losses += !used_[index] && road.operation == Operation::Subtract ? road.operand : 0;
        }
        return losses;
    }

    Puzzle& puzzle_;
    int smallest_;
    const std::stop_token& stop_;
    std::vector<bool> used_;
};

bool staysWithin(Puzzle puzzle, std::int64_t highest, const std::stop_token& stop) {
    constexpr double noLimit = 1e6;
    std::vector<int> everywhere(puzzle.junctionCount());
    std::iota(everywhere.begin(), everywhere.end(), 0);
    // A route to any junction may not end where it began, so that case is asked apart.
    return std::ranges::all_of(std::array{everywhere, puzzle.starts}, [&](const auto& ends) {
        puzzle.ends = ends;
        return bestCompletion(puzzle, {}, noLimit, stop, highest).value <= highest;
    });
}

/// Takes one step off the multipliers. Returns false if there is none left.
bool weakenMultiplier(Puzzle& puzzle, int smallest) {
    const auto strongest = std::ranges::max_element(puzzle.roads, {}, [](const Road& road) {
        return road.operation == Operation::Multiply ? road.operand : 0;
    });
    if (strongest == puzzle.roads.end() || strongest->operation != Operation::Multiply) {
        return false;
    }
    *strongest = strongest->operand > 2 ? Road{Operation::Multiply, (strongest->operand + 2) / 2}
                                        : Road{Operation::Add, smallest};
    return true;
}

} // namespace

Puzzle withTotalsCapped(Puzzle puzzle, const Recipe& recipe, Random& random,
                        const std::stop_token& stop) {
    const int smallest = recipe.smallestNumber;
    // Each road rounds at a point of its own, so that equal numbers do not all drop at once.
    std::vector<int> rounding(puzzle.roadCount());
    std::ranges::generate(rounding, [&] { return random.below(fullScale); });
    const auto fitted = [&](int scale) {
        Puzzle scaled = puzzle;
        for (int index = 0; index < scaled.roadCount(); ++index) {
            if (Road& road = scaled.roads[index]; road.operation == Operation::Add) {
                road.operand = smallest + ((((road.operand - smallest) * scale) + rounding[index]) / fullScale);
            }
        }
        DebtRemover(scaled, smallest, stop).walk(scaled.starts.front(), startingScore);
        return staysWithin(scaled, *recipe.highestTotal, stop) ? std::optional(scaled) : std::nullopt;
    };
    int fitting = leanScale;
    std::optional<Puzzle> best = fitted(fitting);
    while (!best && weakenMultiplier(puzzle, smallest)) {
        best = fitted(fitting);
    }
    if (!best && !(best = fitted(fitting = 0))) {
        throw Refusal({TANSAKU_TR("Even with the smallest numbers, a total in this maze can pass %1. "
                                  "Choose a smaller maze or a higher cap."),
                       {*recipe.highestTotal}});
    }
    for (int failing = fullScale + 1; failing - fitting > 1;) {
        const int middle = std::midpoint(fitting, failing);
        std::optional<Puzzle> larger = fitted(middle);
        (larger ? fitting : failing) = middle;
        best = larger ? larger : best;
    }
    if (stop.stop_requested()) {
        throw Refusal({TANSAKU_TR("The generator was stopped.")});
    }
    return *best;
}

} // namespace tansaku::maze
