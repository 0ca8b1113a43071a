#pragma once

#include "engine/maze/methods/fast/heads/pace.h"
#include "engine/maze/methods/fast/heads/remainder.h"

namespace tansaku::maze::fast {

/// Lists the sets of roads that can be the head of a good route.
///
/// The head and the rest of the route are two T-joins that share no road. A table holds the
/// heaviest such pair from each junction on, for each state of both, so the list is made road by
/// road without a dead end, but for heads that fall into pieces.
class HeadFinder {
public:
    /// One of `count` shares of a gateway's heads, cut by a hash.
    using Slice = Part;
    using Use = std::function<void(Roads head)>;

    HeadFinder(const BitMaze& maze, const Products& products, Pace& pace);

    /// Turns to a gateway, and returns a bound that takes no table.
    std::int64_t open(const Gateway& gateway);
    /// Fills the table, with a multiplier's rank at this price, and returns a closer bound.
    std::int64_t weigh(std::int32_t price);
    /// The price at which a route of this score could trade multipliers for additions evenly.
    [[nodiscard]] std::int32_t priceFor(double score) const;
    /// Finds each head that could reach the score that the pace needs.
    void list(Slice slice, const Use& use);

private:
    /// One way for the head to leave a junction.
    struct Move {
        unsigned state = 0;
        Roads roads = 0;
        std::int32_t gain = 0;
        /// What that leaves for the rest of the route.
        JoinStep step;
    };
    struct Head {
        unsigned state = 0;
        Roads roads = 0;
        std::int32_t gain = 0;
        /// No further road could join it.
        bool whole = false;
    };

    template <class Take> void forEachMove(int junction, unsigned state, const Take& take) const;
    const StateBlock* ahead(int junction, unsigned state);
    void extend(int junction, const Head& head);
    bool staysInOnePiece(int junction, Head& head) const;
    void raiseThreshold();

    const BitMaze& maze_;
    const Products& products_;
    Pace& pace_;
    int blocks_;

    /// Whether the gateway in hand was found to have no route at all.
    bool hopeless_ = true;
    int start_ = 0;
    Junctions odd_ = 0;
    Roads allowed_ = 0;
    ForEachRoad<std::int32_t> gains_ = {};
    Remainder remainder_;
    JoinProblem rest_ = {};
    Prospect prospect_;
    std::array<JoinStep, mostBitJunctions> steps_;

    /// For each junction and state of the head, its place in `table_`.
    std::vector<std::int32_t> places_;
    std::vector<StateBlock> table_;
    std::int32_t filled_ = 0;
    /// For each junction, the rest's states beside the head in hand.
    std::vector<States> behind_;

    std::int64_t aim_ = 0;
    std::int32_t threshold_ = 0;
    Slice slice_;
    const Use* use_ = nullptr;
};

} // namespace tansaku::maze::fast
