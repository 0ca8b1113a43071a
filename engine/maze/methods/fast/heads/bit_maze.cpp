#include "engine/maze/methods/fast/heads/bit_maze.h"

#include "engine/maze/methods/fast/narrow_grid.h"

namespace tansaku::maze::fast {

BitMaze::BitMaze(const Puzzle& puzzle) : puzzle_(puzzle), columns_(NarrowGrid(puzzle).columns()) {
    const NarrowGrid grid(puzzle);
    for (int junction = 0; junction < junctionCount(); ++junction) {
        const int row = junction / columns_;
        const int column = junction % columns_;
        toPuzzle_[junction] = grid.junction(row, column);
        fromPuzzle_[toPuzzle_[junction]] = junction;
        place(junction, grid.across(row, column), junction, junction + 1);
        place(roadBelow(junction), grid.down(row, column), junction, junction + columns_);
    }
}

Roads BitMaze::between(int from, int to, Roads roads) const {
    roads = trimmed(touching(flood(junctionBit(from), roads), roads),
                    junctionBit(from) | junctionBit(to));
    // A trail cannot come back over a bridge.
    forEachRoad(roads, [&](int road) {
        const Roads others = roads & ~roadBit(road);
        const Junctions reached = flood(junctionBit(from), others);
        if ((touched(roadBit(road)) & ~reached) != 0 && (reached & junctionBit(to)) != 0) {
            roads = touching(reached, others);
        }
    });
    return roads;
}

void BitMaze::place(int road, int puzzleRoad, int from, int to) {
    if (puzzleRoad < 0 || !puzzle_.roads[puzzleRoad].exists()) {
        return;
    }
    puzzleRoads_[road] = puzzleRoad;
    endSums_[road] = from + to;
    numbers_[road] = puzzle_.roads[puzzleRoad].apply(0);
    factors_[road] = puzzle_.roads[puzzleRoad].apply(1) - numbers_[road];
    const Roads bit = roadBit(road);
    roads_ |= bit;
    roadsAt_[from] |= bit;
    roadsAt_[to] |= bit;
    multipliers_ |= factors_[road] > 1 ? bit : 0;
    zeros_ |= factors_[road] == 0 ? bit : 0;
    additions_ |= numbers_[road] > 0 ? bit : 0;
}

} // namespace tansaku::maze::fast
