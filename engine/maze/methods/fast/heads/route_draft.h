#pragma once

#include "engine/maze/methods/fast/coordinator.h"
#include "engine/maze/methods/fast/heads/gateway.h"

namespace tansaku::maze::fast {

/// Says whether a route belongs to this part, which may not depend on its approach or on the order
/// within a head. Empty when all do.
using Owns = std::function<bool(const Solution&)>;

/// A route in the making, whose heads are sets of roads in no order yet.
class RouteDraft {
public:
    RouteDraft(const BitMaze& maze, const Owns& owns, Coordinator& coordinator)
        : maze_(maze), owns_(owns), coordinator_(coordinator) {}

    /// Takes junctions in the puzzle's numbers.
    void begin(const Solution& opening);
    void add(int junction) { route_.push_back(maze_.toPuzzle(junction)); }
    /// Adds a head, with the crossings on either side of it.
    void add(const Gateway& gateway, Roads head);
    [[nodiscard]] std::size_t size() const { return route_.size(); }
    void shorten(std::size_t size);

    /// Whether `offer` must hear of every tie. Otherwise their number at the end will do.
    bool wantsEach();
    /// Hands in the route: in one order, or in each that is wanted as a tie. False if it belongs to
    /// another part.
    bool offer(std::int64_t score);
    /// In how many orders a head can be walked.
    Count ordersOf(const Gateway& gateway, Roads head);
    /// Takes the number of ties since `begin`, and counts those that were not handed in.
    void countTies(Count ties);

private:
    struct Head {
        Roads roads = 0;
        int start = 0;
        /// The size of the route before the head with its crossings, and before its first road.
        std::size_t before = 0;
        std::size_t place = 0;
    };

    /// Both return false once no further order is wanted.
    bool orderHeads(std::size_t first);
    bool orderRoads(std::size_t head, int here, Roads left, std::size_t place);

    const BitMaze& maze_;
    const Owns& owns_;
    Coordinator& coordinator_;
    Solution route_;
    std::vector<Head> heads_;
    std::int64_t score_ = 0;
    /// What a tie scored at `begin`. Another part may raise that at any time.
    std::int64_t needed_ = 0;
    bool owned_ = true;
    bool listing_ = true;
    Count offered_ = 0;
};

} // namespace tansaku::maze::fast
