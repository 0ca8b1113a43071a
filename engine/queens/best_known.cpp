#include "engine/queens/best_known.h"

#include "engine/queens/completion.h"
#include "engine/queens/geometry.h"
#include "engine/queens/records.h"

#include <numeric>

namespace tansaku::queens {
namespace {

using enum BestKnown::Source;

/// OEIS A075324, from size 1.
constexpr std::array fewestOnBoard{1, 1,  1,  3,  3,  4,  4,  5,  5,  5,  5,  7,  7,  8,  9, 9,
                                   9, 10, 11, 11, 11, 12, 13, 13, 13, 14, 15, 15, 16, 16, 17};
/// OEIS A075458, from size 1.
constexpr std::array coverOnBoard{1, 1, 1, 2, 3, 3,  4,  5,  5,  5,  5,  6, 7,
                                  8, 9, 9, 9, 9, 10, 11, 11, 12, 12, 13, 13};
/// OEIS A068940, from size 1. Above size 8, only a full cube is known to be the best.
constexpr std::array mostInCube{1, 1, 4, 7, 13, 21, 32, 48, 67, 91, 121, 133, 169};
constexpr int largestProvedMost = 8;

std::optional<BestKnown> publishedMost(const Puzzle& puzzle) {
    const int size = puzzle.size;
    if (puzzle.dimensions == 2) {
        // Pauls, 1874: every board but these two holds a queen in each row.
        return BestKnown{size == 2 || size == 3 ? size - 1 : size, true, Published};
    }
    // Klarner, 1967: so does a cube whose size has no prime factor below 11.
    if (std::gcd(size, 2 * 3 * 5 * 7) == 1) {
        return BestKnown{puzzle.classicCount(), true, Published};
    }
    if (size <= std::ssize(mostInCube)) {
        return BestKnown{mostInCube[size - 1], size <= largestProvedMost, Published};
    }
    return std::nullopt;
}

Solution placementOf(const Puzzle& puzzle, std::string_view words) {
    std::vector<int> cells;
    for (std::size_t first = 0; first < words.size(); first += 4) {
        const int digits = std::stoi(std::string(words.substr(first, 3)), nullptr, 16);
        cells.push_back(puzzle.cellAt({digits / 256, digits / 16 % 16, digits % 16}));
    }
    return inOrder(std::move(cells));
}

std::optional<BestKnown> recordedLeast(const Puzzle& puzzle, std::span<const int> onBoard,
                                       std::span<const std::string_view> inCube,
                                       int largestProved) {
    if (puzzle.dimensions == 2 && puzzle.size <= std::ssize(onBoard)) {
        return BestKnown{onBoard[puzzle.size - 1], true, Published};
    }
    if (puzzle.dimensions == 2 || puzzle.size > std::ssize(inCube)) {
        return std::nullopt;
    }
    const Solution placement = placementOf(puzzle, inCube[puzzle.size - 1]);
    return BestKnown{
        .value = placement.size(), .proven = puzzle.size <= largestProved, .placement = placement};
}

std::optional<BestKnown> onRecord(const Puzzle& puzzle, Goal goal) {
    if (!puzzle.fixed.empty() || !puzzle.forbidden.empty()) {
        return std::nullopt;
    }
    if (goal == Goal::Fewest) {
        return recordedLeast(puzzle, fewestOnBoard, fewestInCube, largestProvedFewest);
    }
    if (goal == Goal::Cover) {
        return recordedLeast(puzzle, coverOnBoard, coverInCube, largestProvedCover);
    }
    std::optional<BestKnown> most = publishedMost(puzzle);
    if (goal == Goal::Most || !most || most->value == puzzle.classicCount()) {
        return most;
    }
    return most->proven ? std::optional(BestKnown{.proven = true, .source = Published})
                        : std::nullopt;
}

Message describe(const BestKnown& known) {
    if (!known.value) {
        return {known.proven ? TANSAKU_TR("No placement meets this goal.")
                             : TANSAKU_TR("No placement was found in the time allowed.")};
    }
    if (known.source == Published) {
        return {known.proven
                    ? TANSAKU_TR("The best is %1, by a published proof.")
                    : TANSAKU_TR("The best published is %1. It has not been proved the best."),
                {*known.value}};
    }
    return {known.proven
                ? TANSAKU_TR("The best is %1, proved by a full search.")
                : TANSAKU_TR(
                      "The best that a search has found is %1. It has not been proved the best."),
            {*known.value}};
}

} // namespace

BestKnown bestKnown(const Puzzle& puzzle, Goal goal, double seconds, const std::stop_token& stop) {
    validate(puzzle);
    std::optional<BestKnown> known = onRecord(puzzle, goal);
    if (!known) {
        const Outcome outcome = bestPlacement(puzzle, goal, seconds, stop);
        known = {.value = outcome.value,
                 .proven = outcome.proven,
                 .placement = outcome.solution.value_or(Solution{})};
    }
    known->message = describe(*known);
    return *known;
}

} // namespace tansaku::queens
