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

/// Eases the roads on which a total could go below 0.
class DebtRemover {
public:
    DebtRemover(Puzzle& puzzle, int smallest)
        : puzzle_(puzzle), smallest_(smallest), used_(puzzle.roadCount()) {}

    /// Where there are too many routes to walk, fewer subtractions make each safe sooner.
    void run() {
        constexpr int mostSteps = 300'000;
        for (stepsLeft_ = mostSteps; !walk(puzzle_.starts.front(), startingScore, losses());
             stepsLeft_ = mostSteps) {
            int seen = 0;
            for (Road& road : puzzle_.roads) {
                if (road.operation == Operation::Subtract && seen++ % 4 == 0) {
                    road = {Operation::Add, smallest_};
                }
            }
        }
    }

private:
    /// Goes on until the score could pay for every subtraction left. Easing a road only raises
    /// scores, so the routes already walked stay safe. Returns false when out of steps.
    bool walk(int junction, std::int64_t score, std::int64_t lossesLeft) {
        if (score >= lossesLeft) {
            return true;
        }
        for (const int way : {1, puzzle_.width, -1, -puzzle_.width}) {
            const int index = puzzle_.roadBetween(junction, junction + way);
            if (index < 0 || used_[index] || !puzzle_.roads[index].exists()) {
                continue;
            }
            Road& road = puzzle_.roads[index];
            const std::int64_t loss = lossOf(road);
            if (road.apply(score) < 0) {
                road = score >= smallest_ ? Road{Operation::Subtract, score}
                                          : Road{Operation::Add, smallest_};
            }
            used_[index] = true;
            const bool safe =
                --stepsLeft_ > 0 && walk(junction + way, road.apply(score), lossesLeft - loss);
            used_[index] = false;
            if (!safe) {
                return false;
            }
        }
        return true;
    }

    static std::int64_t lossOf(const Road& road) {
        return road.operation == Operation::Subtract ? road.operand : 0;
    }

    [[nodiscard]] std::int64_t losses() const {
        return std::transform_reduce(puzzle_.roads.begin(), puzzle_.roads.end(), std::int64_t{0},
                                     std::plus{}, lossOf);
    }

    Puzzle& puzzle_;
    int smallest_;
    std::vector<bool> used_;
    int stepsLeft_ = 0;
};

/// What no route can pass: every addition, and then every multiplier.
std::int64_t ceilingOf(const Puzzle& puzzle) {
    std::int64_t total = startingScore;
    for (const Operation operation : {Operation::Add, Operation::Multiply}) {
        for (const Road& road : puzzle.roads) {
            total = road.operation == operation ? road.apply(total) : total;
        }
    }
    return total;
}

bool staysWithin(Puzzle puzzle, std::int64_t highest, const std::stop_token& stop) {
    // The highest total itself would take too long to find in a larger maze, or with more
    // multipliers.
    constexpr int mostSearchedJunctions = 25;
    constexpr int mostSearchedMultipliers = 4;
    if (ceilingOf(puzzle) <= highest || puzzle.junctionCount() > mostSearchedJunctions ||
        std::ranges::count(puzzle.roads, Operation::Multiply, &Road::operation) >
            mostSearchedMultipliers) {
        return ceilingOf(puzzle) <= highest;
    }
    constexpr double noLimit = 1e6;
    std::vector<int> everywhere(puzzle.junctionCount());
    std::iota(everywhere.begin(), everywhere.end(), 0);
    // A route to any junction may not end where it began, so that case is asked apart.
    return std::ranges::all_of(std::array{everywhere, puzzle.starts}, [&](const auto& ends) {
        puzzle.ends = ends;
        return bestCompletion(puzzle, {}, noLimit, stop, highest).value <= highest &&
               !stop.stop_requested();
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
                road.operand = smallest + ((((road.operand - smallest) * scale) + rounding[index]) /
                                           fullScale);
            }
        }
        if (stop.stop_requested()) {
            throw Refusal({TANSAKU_TR("The generator was stopped.")});
        }
        DebtRemover(scaled, smallest).run();
        return staysWithin(scaled, *recipe.highestTotal, stop) ? std::optional(scaled)
                                                               : std::nullopt;
    };
    int fitting = leanScale;
    std::optional<Puzzle> best = fitted(fitting);
    while (!best && weakenMultiplier(puzzle, smallest)) {
        best = fitted(fitting);
    }
    if (!best) {
        fitting = 0;
        best = fitted(fitting);
    }
    if (!best) {
        throw Refusal(
            {TANSAKU_TR("Even with the smallest numbers, a total in this maze could pass %1. "
                        "Choose a smaller maze or a higher cap."),
             {*recipe.highestTotal}});
    }
    for (int failing = fullScale + 1; failing - fitting > 1;) {
        const int middle = std::midpoint(fitting, failing);
        std::optional<Puzzle> larger = fitted(middle);
        (larger ? fitting : failing) = middle;
        best = larger ? larger : best;
    }
    return *best;
}

} // namespace tansaku::maze
