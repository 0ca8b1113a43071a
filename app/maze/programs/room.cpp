#include "app/programs/room.h"

#include "app/maze/programs/maze_dialect.h"
#include "engine/maze/generator.h"

namespace tansaku::programs {
namespace {

using Maze = maze::Puzzle;

constexpr maze::Road plainRoad{maze::Operation::Add, 1};

std::vector<Puzzle> exercises(const Syllabus& syllabus) {
    Random random(syllabus.seed);
    const auto made = [&](int width, int height, int missingPercent = 0) {
        return maze::generate({.width = width,
                               .height = height,
                               .multipliers = 2,
                               .subtractionPercent = 35,
                               .missingPercent = missingPercent,
                               .largestSubtraction = 9},
                              random.next());
    };
    Maze cutOff = made(2, 2);
    cutOff.roads[cutOff.roadBetween(1, 3)] = cutOff.roads[cutOff.roadBetween(2, 3)] = {};
    std::vector<Puzzle> puzzles{maze::uniformPuzzle(1, 1, plainRoad),
                                maze::uniformPuzzle(2, 1, plainRoad), made(2, 2), cutOff,
                                maze::uniformPuzzle(3, 3, plainRoad)};
    for (int round = 0; round < 5; ++round) {
        puzzles.insert(puzzles.end(), {made(3, 2), made(3, 3), made(3, 4, 20)});
    }
    Maze begun = made(3, 3);
    begun.walked = {0, 1, 4};
    Maze open = made(3, 3);
    open.starts = {0, 4};
    open.ends = {4, 8};
    puzzles.insert(puzzles.end(), {begun, open, made(4, 4), made(4, 4)});
    return puzzles;
}

/// From its first junction to its last.
Maze cornerOf(const Maze& whole, int width, int height) {
    Maze corner = maze::uniformPuzzle(width, height, plainRoad);
    const auto inWhole = [&](int junction) {
        return (junction / width * whole.width) + (junction % width);
    };
    for (int road = 0; road < corner.roadCount(); ++road) {
        const auto [low, high] = corner.endsOf(road);
        corner.roads[road] = whole.roads[whole.roadBetween(inWhole(low), inWhole(high))];
    }
    return corner;
}

std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    const auto& whole = std::get<Maze>(puzzle);
    std::vector<Puzzle> puzzles;
    for (int height = 1; height <= whole.height; ++height) {
        for (int width = 1; width <= whole.width; ++width) {
            if (const Maze corner = cornerOf(whole, width, height); corner != whole) {
                puzzles.emplace_back(corner);
            }
        }
    }
    // A road that was walked has to stay.
    for (int road = 0; whole.walked.empty() && road < whole.roadCount(); ++road) {
        for (const maze::Road replacement : {maze::Road{}, plainRoad}) {
            if (whole.roads[road].exists() && whole.roads[road] != replacement) {
                Maze plainer = whole;
                plainer.roads[road] = replacement;
                puzzles.emplace_back(plainer);
            }
        }
    }
    return puzzles;
}

} // namespace

const ProgramRoom& mazeRoom() {
    static const ProgramRoom room{
        mazeDialect,
        exercises,
        simpler,
        {{"backtracking", TANSAKU_TR("Backtracking"), {Goal::Best, Goal::Routes}}}};
    return room;
}

} // namespace tansaku::programs
