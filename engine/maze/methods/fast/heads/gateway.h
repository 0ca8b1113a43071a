#pragma once

#include "engine/maze/methods/fast/heads/bit_maze.h"

#include <optional>

namespace tansaku::maze::fast {

/// Where a route stands, and what is left to it.
struct Position {
    Roads open = 0;
    std::int64_t score = 0;
    int here = 0;
};

struct Crossing {
    int road = 0;
    int from = 0;
    int to = 0;
};

/// The routes that agree on where their *head* begins and ends. From a position, a route goes
///
///     [approach, last ×0], head, [next multiplier, tail]
///
/// so a head only adds and subtracts. Every route has exactly one gateway.
struct Gateway {
    Position origin;
    Junctions ends = 0;
    std::optional<Crossing> reset;
    /// Without one, the route ends with its head.
    std::optional<Crossing> exit;
    int headEnd = 0;

    [[nodiscard]] int headStart() const { return reset ? reset->to : origin.here; }
    [[nodiscard]] std::int64_t scoreBefore() const { return reset ? 0 : origin.score; }
    [[nodiscard]] int tailStart() const { return exit ? exit->to : headEnd; }
    /// The roads that are left for the approach, the head and the tail.
    [[nodiscard]] Roads open(const BitMaze& maze) const {
        return origin.open & ~(reset ? roadBit(reset->road) : maze.zeros()) &
               ~(exit ? roadBit(exit->road) : 0);
    }
};

template <class Use>
void forEachGateway(const BitMaze& maze, const Position& origin, Junctions ends, const Use& use) {
    const auto forEachCrossing = [&](Junctions from, Roads roads, const auto& cross) {
        forEachJunction(from, [&](int junction) {
            forEachRoad(roads & origin.open & maze.roadsAt(junction), [&](int road) {
                cross(Crossing{road, junction, maze.beyond(road, junction)});
            });
        });
    };
    const auto goOnAfter = [&](std::optional<Crossing> reset) {
        const Junctions reached = maze.flood(junctionBit(reset ? reset->to : origin.here),
                                             origin.open & ~maze.multipliers() & ~maze.zeros());
        forEachCrossing(reached, maze.multipliers(),
                        [&](Crossing exit) { use(Gateway{origin, ends, reset, exit, exit.from}); });
        forEachJunction(reached & ends, [&](int end) {
            use(Gateway{origin, junctionBit(end), reset, std::nullopt, end});
        });
    };
    goOnAfter(std::nullopt);
    forEachCrossing(maze.flood(junctionBit(origin.here), origin.open), maze.zeros(), goOnAfter);
}

} // namespace tansaku::maze::fast
