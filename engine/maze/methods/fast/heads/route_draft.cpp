#include "engine/maze/methods/fast/heads/route_draft.h"

#include "engine/maze/methods/fast/frontier.h"

namespace tansaku::maze::fast {

void RouteDraft::begin(const Solution& opening) {
    route_ = opening;
    heads_.clear();
    listing_ = true;
    offered_ = 0;
    needed_ = coordinator_.needed();
}

void RouteDraft::add(const Gateway& gateway, Roads head) {
    const std::size_t before = size();
    if (gateway.reset) {
        add(gateway.reset->to);
    }
    if (head != 0) {
        heads_.push_back({head, gateway.headStart(), before, size()});
        route_.resize(size() + countOf(head));
    }
    if (gateway.exit) {
        add(gateway.exit->to);
    }
}

void RouteDraft::shorten(std::size_t size) {
    route_.resize(size);
    while (!heads_.empty() && heads_.back().before >= size) {
        heads_.pop_back();
    }
}

bool RouteDraft::wantsEach() {
    listing_ = listing_ && coordinator_.wantsEachTie(coordinator_.needed());
    return listing_;
}

bool RouteDraft::offer(std::int64_t score) {
    score_ = score;
    owned_ = true;
    if (!coordinator_.countingTies() || owns_ || wantsEach()) {
        orderHeads(0);
    }
    return owned_;
}

bool RouteDraft::orderHeads(std::size_t first) {
    if (first < heads_.size()) {
        return orderRoads(first, heads_[first].start, heads_[first].roads, heads_[first].place);
    }
    const bool ties = coordinator_.countingTies();
    owned_ = !owns_ || owns_(route_);
    if (!owned_ || (ties && !wantsEach())) {
        return false;
    }
    coordinator_.offer(route_, score_);
    ++offered_;
    return ties && !coordinator_.poll();
}

// By Fleury's rule: never strand a road.
bool RouteDraft::orderRoads(std::size_t head, int here, Roads left, std::size_t place) {
    if (left == 0) {
        return orderHeads(head + 1);
    }
    for (Roads moves = left & maze_.roadsAt(here); moves != 0; moves &= moves - 1) {
        const int next = maze_.beyond(firstRoad(moves), here);
        const Roads after = left ^ roadBit(firstRoad(moves));
        route_[place] = maze_.toPuzzle(next);
        if (maze_.touching(maze_.flood(junctionBit(next), after), after) == after &&
            !orderRoads(head, next, after, place + 1)) {
            return false;
        }
    }
    return true;
}

Count RouteDraft::ordersOf(const Gateway& gateway, Roads head) {
    if (countOf(head) < std::popcount(maze_.touched(head)) || head == 0) {
        return 1;
    }
    Trails trails{.roads = std::vector<bool>(maze_.puzzle().roadCount()),
                  .starts = {maze_.toPuzzle(gateway.headStart())},
                  .ends = {maze_.toPuzzle(gateway.headEnd)},
                  .everyRoad = true};
    forEachRoad(head, [&](int road) { trails.roads[maze_.puzzleRoad(road)] = true; });
    const std::optional<Count> orders = countTrails(
        maze_.puzzle(), trails, [&](const FrontierProgress&) { return coordinator_.poll(); });
    if (!orders) {
        coordinator_.giveUp(tooWideToCount());
    }
    return orders.value_or(0);
}

void RouteDraft::countTies(Count ties) {
    if (ties > offered_ && !coordinator_.halted()) {
        coordinator_.addTies(ties - offered_, needed_);
    }
}

} // namespace tansaku::maze::fast
