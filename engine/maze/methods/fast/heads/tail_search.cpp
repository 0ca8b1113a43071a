#include "engine/maze/methods/fast/heads/tail_search.h"

#include <span>

namespace tansaku::maze::fast {
namespace {

/// With fewer loops before the next multiplier, walking them is cheaper than a table of heads.
constexpr int fewestLoopsForHeads = 10;

} // namespace

TailSearch::TailSearch(const BitMaze& maze, const Products& products, const Owns& owns,
                       Coordinator& coordinator, Pace& pace, std::size_t memoryBytes)
    : maze_(maze), products_(products), owns_(owns), coordinator_(coordinator), pace_(pace),
      memory_(memoryBytes), draft_(maze, owns, coordinator) {}

void TailSearch::finish(const Solution& opening, const Gateway& gateway, Roads head) {
    gateway_ = gateway;
    head_ = head;
    barred_ = maze_.puzzle().endsMustDiffer() ? opening.front() : 0;
    draft_.begin(opening);
    const Node node = after(gateway, head);
    const Count ties = gateway.reset ? approach(node, 0) : beginTail(gateway, head, node);
    if (coordinator_.countingTies()) {
        draft_.countTies(inEachOrder(gateway, head, ties));
    }
}

TailSearch::Node TailSearch::after(const Gateway& gateway, Roads head) const {
    Node node{{gateway.open(maze_) & ~head, gateway.scoreBefore(), gateway.origin.here}, true};
    forEachRoad(head, [&](int road) { node.score += maze_.addition(road); });
    node.score *= gateway.exit ? maze_.factor(gateway.exit->road) : 1;
    return node;
}

Count TailSearch::inEachOrder(const Gateway& gateway, Roads head, Count ties) {
    return ties > 0 && coordinator_.countingTies() ? ties * draft_.ordersOf(gateway, head) : ties;
}

// A loop in an approach gains nothing, so only a count of ties needs those that have one.
Count TailSearch::approach(Node node, Junctions passed) {
    const bool ties = coordinator_.countingTies();
    const bool arrived = node.here == gateway_.reset->from;
    if (arrived && !ties) {
        return beginTail(gateway_, head_, node);
    }
    if (const std::optional<Count> known = settle(node)) {
        return *known;
    }
    const std::uint64_t judged = judged_;
    Count found = arrived ? beginTail(gateway_, head_, node) : 0;
    passed |= ties ? 0 : junctionBit(node.here);
    forEachRoad(node.open & maze_.roadsAt(node.here), [&](int road) {
        Node next = node;
        next.open ^= roadBit(road);
        next.here = maze_.beyond(road, node.here);
        if ((passed >> next.here & 1U) == 0 && node.bound >= pace_.needed()) {
            draft_.add(next.here);
            found += approach(next, passed);
            draft_.shorten(draft_.size() - 1);
        }
    });
    if (ties) {
        remember(node, found, judged);
    }
    return found;
}

Count TailSearch::beginTail(const Gateway& gateway, Roads head, Node node) {
    node.open &= gateway.exit ? ~maze_.zeros() : 0;
    node.here = gateway.tailStart();
    node.approaching = false;
    if (const std::optional<Count> known = settle(node)) {
        return *known;
    }
    const std::size_t size = draft_.size();
    draft_.add(gateway, head);
    const Count found = descend(node);
    draft_.shorten(size);
    return found;
}

Count TailSearch::descend(Node& node) {
    const auto loopsAhead = [&] {
        const Roads plain = node.open & ~maze_.multipliers();
        const Junctions reached = maze_.flood(junctionBit(node.here), plain);
        return countOf(maze_.touching(reached, plain)) - std::popcount(reached) + 1;
    };
    const std::uint64_t judged = judged_;
    const Count found =
        node.fresh && loopsAhead() >= fewestLoopsForHeads ? tryHeads(node) : tryRoads(node);
    remember(node, found, judged);
    return found;
}

Count TailSearch::tryHeads(const Node& node) {
    if (findersInUse_ == finders_.size()) {
        finders_.emplace_back(maze_, products_, pace_);
    }
    HeadFinder& finder = finders_[findersInUse_++];
    Count found = 0;
    forEachGateway(maze_, node, gateway_.ends, [&](const Gateway& gateway) {
        if (pace_.stopped() || finder.open(gateway) < pace_.needed() ||
            finder.weigh(finder.priceFor(static_cast<double>(pace_.needed()))) < pace_.needed()) {
            return;
        }
        finder.list({}, [&](Roads head) {
            found += inEachOrder(gateway, head, beginTail(gateway, head, after(gateway, head)));
        });
    });
    --findersInUse_;
    return found;
}

Count TailSearch::tryRoads(Node& node) {
    const bool atEnd = (gateway_.ends >> node.here & 1U) != 0;
    Count found = atEnd ? arrive(node.score) : 0;
    std::array<Child, 4> children;
    int count = 0;
    forEachRoad(node.open & maze_.roadsAt(node.here), [&](int road) {
        children[count].node = node;
        follow(road, children[count++]);
    });
    std::array<Child*, 4> order{};
    int waiting = 0;
    for (Child& child : std::span(children).first(count)) {
        if (const std::optional<Count> known = settle(child.node)) {
            found += *known;
            continue;
        }
        int place = waiting++;
        for (; place > 0 && order[place - 1]->node.bound < child.node.bound; --place) {
            order[place] = order[place - 1];
        }
        order[place] = &child;
    }
    for (Child* child : std::span(order).first(waiting)) {
        if (child->node.bound >= pace_.needed()) {
            std::for_each_n(child->way.begin(), child->length,
                            [&](int junction) { draft_.add(junction); });
            found += descend(child->node);
            draft_.shorten(draft_.size() - child->length);
        }
    }
    // A join may count loops that no route can get to. The children have found some of that out.
    int rank = atEnd ? 0 : -1;
    for (const Child& child : std::span(children).first(count)) {
        rank = std::max(
            {rank, child.rankToEnd, child.node.rank < 0 ? -1 : child.rankPassed + child.node.rank});
    }
    node.rank = std::min(node.rank, rank);
    return found;
}

/// Takes a road, and goes on until there is a choice.
void TailSearch::follow(int road, Child& child) const {
    Node& node = child.node;
    node.fresh = false;
    for (;;) {
        node.open ^= roadBit(road);
        node.here = maze_.beyond(road, node.here);
        node.score = (node.score * maze_.factor(road)) + maze_.addition(road);
        node.rank -= products_.rank(road);
        child.rankPassed += products_.rank(road);
        const bool atEnd = (gateway_.ends >> node.here & 1U) != 0;
        child.rankToEnd = atEnd ? child.rankPassed : child.rankToEnd;
        node.fresh = node.fresh || maze_.factor(road) > 1;
        child.way[child.length++] = node.here;
        const Roads moves = node.open & maze_.roadsAt(node.here);
        if (moves == 0 || (moves & (moves - 1)) != 0 || (atEnd && node.score >= pace_.needed())) {
            return;
        }
        road = firstRoad(moves);
    }
}

Count TailSearch::arrive(std::int64_t score) {
    if (score < coordinator_.needed()) {
        return 0;
    }
    judged_ += owns_ ? 1 : 0;
    return draft_.offer(score) ? 1 : 0;
}

std::optional<Count> TailSearch::settle(Node& node) {
    if (pace_.count(maze_.junctionCount()) || node.rank < 0) {
        return 0;
    }
    const int start = node.approaching ? gateway_.tailStart() : node.here;
    const Junctions here = junctionBit(node.here);
    const Junctions reset = node.approaching ? junctionBit(gateway_.reset->from) : 0;
    node.open = maze_.trimmed(node.open, here | reset | junctionBit(start) | gateway_.ends);
    if (!remainder_.survey(maze_, start, gateway_.exit ? node.open & ~maze_.zeros() : 0,
                           gateway_.ends)) {
        node.rank = -1;
        return 0;
    }
    Roads open = remainder_.reached();
    if (node.approaching) {
        const Junctions reached = maze_.flood(here, node.open);
        if ((reached & reset) == 0) {
            return 0;
        }
        open |= maze_.touching(reached, node.open);
    }
    node.open = open;
    if (const std::optional<Count> known = recall(node)) {
        return known;
    }
    bound(node, node.approaching ? here ^ reset ^ junctionBit(start) : here);
    return node.bound < pace_.needed() ? std::optional<Count>(0) : std::nullopt;
}

void TailSearch::bound(Node& node, Junctions from) {
    const std::int64_t needed = pace_.needed();
    Prospect prospect{node.score, Scale(remainder_.additions())};
    remainder_.weigh(maze_, products_, prospect, problem_);
    node.rank = prospect.highestRank = std::min(prospect.highestRank, node.rank);
    node.bound = products_.ceiling(prospect, prospect.highestSum);
    if (node.bound < needed) {
        return;
    }
    forEachRoad(node.open & ~remainder_.reached(), [&](int road) { problem_.weights[road] = 0; });
    problem_.join(from, gateway_.ends);
    // At this price, the heaviest join is one of the highest rank, or close to it.
    prospect.price = Products::highestPrice;
    remainder_.price(maze_, products_, prospect.price, problem_);
    const std::int32_t heaviest = heaviestJoin(maze_, problem_);
    node.bound = products_.ceiling(prospect, heaviest);
    node.rank = heaviest < 0 ? -1 : std::min(node.rank, heaviest / prospect.price);
}

std::uint32_t TailSearch::placeOf(const Node& node) const {
    std::uint32_t place = 1;
    const auto add = [&](int junction) { place = (place * mostBitJunctions) + junction; };
    add(node.here);
    add(barred_);
    if (node.approaching) {
        add(gateway_.reset->from);
        add(gateway_.tailStart());
    }
    return (2 * place) + (gateway_.exit ? 1 : 0);
}

std::optional<Count> TailSearch::recall(Node& node) {
    const TailMemory::Entry* entry =
        node.open == 0 ? nullptr : memory_.find(node.open, placeOf(node));
    if (entry == nullptr) {
        return std::nullopt;
    }
    node.rank = std::min(node.rank, static_cast<int>(entry->rankLimit) - 1);
    if (node.score > entry->score) {
        return node.rank < 0 ? std::optional<Count>(0) : std::nullopt;
    }
    // No ×0 is left to come, so a lower score here is a lower score at the end.
    if (entry->ties == 0 || node.score < entry->score) {
        return 0;
    }
    return draft_.wantsEach() ? std::nullopt : std::optional<Count>(entry->ties);
}

void TailSearch::remember(const Node& node, Count ties, std::uint64_t judged) {
    ties = coordinator_.countingTies() ? ties : 0;
    if (judged == judged_ && !pace_.stopped() && ties <= TailMemory::mostTies) {
        memory_.store({node.open, node.score, placeOf(node),
                       static_cast<std::uint32_t>(node.rank + 1),
                       static_cast<std::uint32_t>(ties)});
    }
}

} // namespace tansaku::maze::fast
