#pragma once

#include "engine/maze/methods/fast/heads/head_finder.h"
#include "engine/maze/methods/fast/heads/route_draft.h"
#include "engine/maze/methods/fast/heads/tail_memory.h"

#include <deque>

namespace tansaku::maze::fast {

/// Finishes the routes of one head, depth first over the roads that it leaves: the approach to the
/// last ×0, if there is one, and then the tail. Where a tail comes to many loops with no
/// multiplier, it has heads of its own.
class TailSearch {
public:
    TailSearch(const BitMaze& maze, const Products& products, const Owns& owns,
               Coordinator& coordinator, Pace& pace, std::size_t memoryBytes);

    /// Hands in the routes that reach the pace's `needed`, after the junctions of an opening.
    void finish(const Solution& opening, const Gateway& gateway, Roads head);
    /// Must be called when a lower score is needed than before.
    void forget() { memory_.forgetScores(); }

private:
    /// During the approach, its score is that with which the tail will begin.
    struct Node : Position {
        bool approaching = false;
        /// Whether it has just passed a multiplier.
        bool fresh = true;
        /// No multipliers that are still to come have a higher rank together. Negative if there is
        /// no way to finish.
        int rank = std::numeric_limits<int>::max();
        std::int64_t bound = 0;
    };
    /// A node, with the junctions on the way to it from its parent.
    struct Child {
        Node node;
        /// The rank of the multipliers on the way, and of those before the last end on it, or -1.
        int rankPassed = 0;
        int rankToEnd = -1;
        int length = 0;
        ForEachRoad<std::uint8_t> way;
    };

    // Each of these returns the number of ties that it found.
    Count approach(Node node, Junctions passed);
    Count beginTail(const Gateway& gateway, Roads head, Node node);
    Count descend(Node& node);
    Count tryHeads(const Node& node);
    Count tryRoads(Node& node);
    Count arrive(std::int64_t score);
    Count inEachOrder(const Gateway& gateway, Roads head, Count ties);

    [[nodiscard]] Node after(const Gateway& gateway, Roads head) const;
    void follow(int road, Child& child) const;
    /// Nothing if the node must be searched, and then it has its bound. Otherwise its ties.
    std::optional<Count> settle(Node& node);
    void bound(Node& node, Junctions from);
    std::optional<Count> recall(Node& node);
    void remember(const Node& node, Count ties, std::uint64_t judged);
    [[nodiscard]] std::uint32_t placeOf(const Node& node) const;

    const BitMaze& maze_;
    const Products& products_;
    const Owns& owns_;
    Coordinator& coordinator_;
    Pace& pace_;
    TailMemory memory_;
    RouteDraft draft_;
    Remainder remainder_;
    JoinProblem problem_ = {};
    /// One for each head within a tail that is in hand, and any to spare.
    std::deque<HeadFinder> finders_;
    std::size_t findersInUse_ = 0;

    Gateway gateway_;
    Roads head_ = 0;
    /// The start that the route must end away from, or 0 if there is none.
    int barred_ = 0;
    /// How many routes `owns_` was asked about. Its answer depends on more than the tail, so a tail
    /// that leads to one is not remembered.
    std::uint64_t judged_ = 0;
};

} // namespace tansaku::maze::fast
