#include "engine/maze/puzzle.h"

#include "engine/maze/checker.h"
#include "engine/search/engine.h"

#include <algorithm>

namespace tansaku::maze {
namespace {

/// No score is further from zero than all additions followed by all multiplications.
bool couldOverflow(const Puzzle& puzzle) {
    __int128_t reach = startingScore;
    for (const Road& road : puzzle.roads) {
        reach += road.operation == Operation::Multiply ? 0 : road.operand;
    }
    for (const Road& road : puzzle.roads) {
        if (road.operation == Operation::Multiply && reach <= largestScore) {
            reach *= std::max<std::int64_t>(road.operand, 1);
        }
    }
    return reach > largestScore;
}

void validateJunctions(const Puzzle& puzzle, const std::vector<int>& junctions) {
    if (junctions.empty()) {
        throw Refusal({TANSAKU_TR("A maze needs a start and a goal.")});
    }
    for (const int junction : junctions) {
        if (junction < 0 || junction >= puzzle.junctionCount()) {
            throw Refusal({TANSAKU_TR("There is no junction %1: they run from 0 to %2."),
                           {junction, puzzle.junctionCount() - 1}});
        }
    }
    if (std::ranges::adjacent_find(junctions, std::greater_equal{}) != junctions.end()) {
        throw Refusal({TANSAKU_TR("Junctions must be listed once each, in order.")});
    }
}

} // namespace

int Puzzle::roadBetween(int one, int other) const {
    const auto [low, high] = std::minmax(one, other);
    if (low < 0 || high >= junctionCount()) {
        return -1;
    }
    const int first = (low / width * ((2 * width) - 1)) + (low % width);
    if (high == low + width) {
        return first + width - 1;
    }
    return high == low + 1 && high % width != 0 ? first : -1;
}

std::pair<int, int> Puzzle::endsOf(int road) const {
    const int rowStart = road / ((2 * width) - 1) * width;
    const int place = road % ((2 * width) - 1);
    if (place < width - 1) {
        return {rowStart + place, rowStart + place + 1};
    }
    return {rowStart + place - width + 1, rowStart + place + 1};
}

Puzzle uniformPuzzle(int width, int height, Road road) {
    Puzzle puzzle{.width = width, .height = height};
    puzzle.roads.assign(puzzle.roadCount(), road);
    puzzle.ends = {puzzle.junctionCount() - 1};
    return puzzle;
}

std::string labelOf(const Road& road) {
    switch (road.operation) {
    case Operation::Add:
        return "+" + std::to_string(road.operand);
    case Operation::Subtract:
        return "−" + std::to_string(road.operand);
    case Operation::Multiply:
        return "×" + std::to_string(road.operand);
    case Operation::Missing:
        break;
    }
    return {};
}

void validate(const Puzzle& puzzle) {
    if (std::min(puzzle.width, puzzle.height) < 1 ||
        std::max(puzzle.width, puzzle.height) > largestSide) {
        throw Refusal(
            {TANSAKU_TR("Each side of a maze must have 1 to %1 junctions."), {largestSide}});
    }
    if (std::ssize(puzzle.roads) != puzzle.roadCount()) {
        throw Refusal({TANSAKU_TR("A %1×%2 maze needs %3 roads, not %4."),
                       {puzzle.width, puzzle.height, puzzle.roadCount(), puzzle.roads.size()}});
    }
    if (std::ranges::any_of(puzzle.roads, [](const Road& road) { return road.operand < 0; })) {
        throw Refusal({TANSAKU_TR("The number on a road must not be negative.")});
    }
    if (couldOverflow(puzzle)) {
        throw Refusal(
            {TANSAKU_TR("A score in this maze could overflow: the limit is %1."), {largestScore}});
    }
    validateJunctions(puzzle, puzzle.starts);
    validateJunctions(puzzle, puzzle.ends);
    if (!puzzle.walked.empty() && (puzzle.walked.size() < 2 || !replay(puzzle, puzzle.walked) ||
                                   !std::ranges::binary_search(puzzle.starts, puzzle.walked[0]))) {
        throw Refusal({TANSAKU_TR(
            "The route walked so far must leave the start and use each road at most once.")});
    }
}

} // namespace tansaku::maze
