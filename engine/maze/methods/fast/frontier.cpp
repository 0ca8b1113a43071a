// A route is a pairing of the roads at each junction that leaves one strand, from start to goal,
// and no closed loop. Going through the junctions row by row, all that matters of those behind is
// how the roads across the frontier are joined up, so routes that agree on that are counted as one.

#include "engine/maze/methods/fast/frontier.h"

#include "engine/maze/methods/fast/narrow_grid.h"
#include "engine/search/random.h"
#include "engine/search/threads.h"

#include <array>
#include <bit>
#include <cstring>
#include <mutex>
#include <numeric>

namespace tansaku::maze::fast {
namespace {

/// Two tables of this many states take about 300 MB.
constexpr std::size_t mostStates = std::size_t{1} << 21;
/// Fewer states are done before a second thread has started.
constexpr std::size_t fewestToShare = 2048;
constexpr std::size_t statesPerPoll = 512;

// The loose ends of strands. Those from 1 to 30 are the roads down from each column.
constexpr std::uint8_t none = 0;
constexpr std::uint8_t sideways = 31;
// The far ends of the strands that a junction begins, and then their ends at the junction.
constexpr std::uint8_t start = 32;
constexpr std::uint8_t goal = 33;
constexpr std::uint8_t right = 34;
constexpr std::uint8_t below = 35;
constexpr std::uint8_t nearEnd = 4;
static_assert(largestSide < sideways);

/// For each loose end, the other end of its strand.
using Mates = std::array<std::uint8_t, 40>;
using Key = std::array<std::uint64_t, 4>;

/// Written out, since Abseil's tables make a count slower: see docs/performance.md.
class StateTable {
public:
    struct Entry {
        Key key;
        Count count;
    };

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Sized for about as many states as the last junction left, so that it seldom has to grow.
    void clear(std::size_t expected) {
        entries_.clear();
        entries_.reserve(std::min(4 * expected, mostStates + 1024));
        slots_.assign(std::bit_ceil((4 * expected) + 16), 0);
    }

    void add(const Key& key, Count count) {
        std::uint32_t& slot = find(key);
        if (slot != 0) {
            entries_[slot - 1].count = saturatingSum(entries_[slot - 1].count, count);
            return;
        }
        entries_.push_back({key, count});
        slot = entries_.size();
        if (entries_.size() * 4 > slots_.size() * 3) {
            slots_.assign(slots_.size() * 2, 0);
            for (std::size_t index = 0; index < entries_.size(); ++index) {
                find(entries_[index].key) = index + 1;
            }
        }
    }

private:
    std::uint32_t& find(const Key& key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
            hash ^= hash >> 32U;
        }
        std::size_t place = hash & (slots_.size() - 1);
        while (slots_[place] != 0 && entries_[slots_[place] - 1].key != key) {
            place = (place + 1) & (slots_.size() - 1);
        }
        return slots_[place];
    }

    std::vector<Entry> entries_;
    /// An index into `entries_` plus 1, or 0.
    std::vector<std::uint32_t> slots_;
};

/// Which of a junction's own strands (start, goal, right, below, as bits) it may and must begin.
struct Junction {
    std::uint8_t above = none;
    unsigned allowed = 0;
    unsigned required = 0;
    /// Whether it is the last chance to place the start, or the goal.
    unsigned lastChance = 0;
    /// Whether the route may be whole here.
    bool mayClose = true;
};

constexpr unsigned bitOf(std::uint8_t strand) {
    return 1U << (strand - start);
}
constexpr unsigned bothEnds = bitOf(start) | bitOf(goal);

std::vector<Junction> layOut(const NarrowGrid& grid, const Trails& trails) {
    std::vector<Junction> junctions;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const auto has = [&](int road) { return road >= 0 && trails.roads[road]; };
            const auto among = [&](const std::vector<int>& list) {
                return std::ranges::count(list, grid.junction(row, column)) != 0;
            };
            const unsigned roads = (has(grid.across(row, column)) ? bitOf(right) : 0) |
                                   (has(grid.down(row, column)) ? bitOf(below) : 0);
            const unsigned ends =
                (among(trails.starts) ? bitOf(start) : 0) | (among(trails.ends) ? bitOf(goal) : 0);
            junctions.push_back({static_cast<std::uint8_t>(column + 1), roads | ends,
                                 trails.everyRoad ? roads : 0});
        }
    }
    unsigned allowedLater = 0;
    unsigned requiredLater = 0;
    std::for_each(junctions.rbegin(), junctions.rend(), [&](Junction& junction) {
        junction.lastChance = junction.allowed & ~allowedLater & bothEnds;
        junction.mayClose = requiredLater == 0;
        allowedLater |= junction.allowed;
        requiredLater |= junction.required;
    });
    return junctions;
}

/// One thread's share of the step past a junction.
class alignas(64) Stepper {
public:
    explicit Stepper(const Trails& trails) : trails_(trails) {}

    /// Hands over the states that the last step made, and gets ready for the next.
    void turnTo(const Junction& junction, StateTable& made, std::size_t expected) {
        std::swap(made, next_);
        next_.clear(expected);
        junction_ = junction;
    }

    void step(const StateTable::Entry& entry) {
        count_ = entry.count;
        extend(entry.key);
    }

    [[nodiscard]] StateTable& states() { return next_; }
    /// The routes that have become whole.
    [[nodiscard]] Count total() const { return total_; }

private:
    using Ends = std::array<std::uint8_t, 6>;

    void extend(const Key& key) {
        Mates mates{};
        std::memcpy(mates.data(), key.data(), sizeof key);
        unsigned placed = 0;
        for (const std::uint8_t terminal : {start, goal}) {
            if (const void* found = std::memchr(mates.data(), terminal, sizeof key)) {
                mates[terminal] = static_cast<const std::uint8_t*>(found) - mates.data();
                placed |= bitOf(terminal);
            }
        }
        Ends ends{};
        int arriving = 0;
        for (const std::uint8_t end : {junction_.above, sideways}) {
            ends[arriving] = end;
            arriving += mates[end] != none ? 1 : 0;
        }
        const unsigned required = junction_.required | (junction_.lastChance & ~placed);
        const unsigned optional = junction_.allowed & ~placed & ~required;
        for (unsigned extra = optional;; extra = (extra - 1) & optional) {
            begin(mates, ends, arriving, required | extra);
            if (extra == 0) {
                break;
            }
        }
    }

    void begin(Mates mates, Ends ends, int count, unsigned strands) {
        const int degree = count + std::popcount(strands);
        if (degree % 2 != 0 || (trails_.simple && degree > 2) ||
            (trails_.endsDiffer && (strands & bothEnds) == bothEnds)) {
            return;
        }
        for (const std::uint8_t strand : {start, goal, right, below}) {
            if ((strands & bitOf(strand)) != 0) {
                ends[count++] = strand + nearEnd;
                mates[strand + nearEnd] = strand;
            }
        }
        pairUp(mates, ends, count);
    }

    /// Joins the last of the ends that meet here to each of the others in turn.
    void pairUp(const Mates& mates, const Ends& ends, int count) {
        if (count == 0) {
            store(mates);
            return;
        }
        const std::uint8_t last = ends[count - 1];
        for (int other = 0; other < count - 1; ++other) {
            if (mates[last] == ends[other]) {
                continue;
            }
            Mates joined = mates;
            joined[mates[last]] = mates[ends[other]];
            joined[mates[ends[other]]] = mates[last];
            Ends rest = ends;
            rest[other] = ends[count - 2];
            pairUp(joined, rest, count - 2);
        }
    }

    void store(Mates mates) {
        const auto rename = [&](std::uint8_t from, std::uint8_t to) {
            mates[to] = mates[from];
            mates[mates[from]] = to;
        };
        rename(right, sideways);
        rename(below, junction_.above);
        mates[none] = none;
        Key key;
        std::memcpy(key.data(), mates.data(), sizeof key);
        if (mates[start] != goal) {
            next_.add(key, count_);
        } else if (junction_.mayClose && key == Key{}) {
            total_ = saturatingSum(total_, count_);
        }
    }

    const Trails& trails_;
    Junction junction_;
    StateTable next_;
    Count count_ = 0;
    Count total_ = 0;
};

/// A junction leaves alone which of the other columns have a loose end. States that differ in that
/// cannot merge, so threads that share them out by it need no common table.
std::size_t shareOf(Key key, const Junction& junction, std::size_t shares) {
    auto ends = std::bit_cast<std::array<std::uint8_t, sizeof key>>(key);
    ends[junction.above] = ends[sideways] = none;
    std::uint64_t loose = 0;
    for (const std::uint64_t word : std::bit_cast<Key>(ends)) {
        // An end is below 128, so adding 127 sets its top bit unless it is `none`.
        loose = (loose >> 1U) | ((word + 0x7f7f7f7f7f7f7f7fU) & 0x8080808080808080U);
    }
    return ((Random(loose).next() >> 32U) * shares) >> 32U;
}

/// The states level off after some rows, and each further row then takes as long as the last.
std::optional<double> shareDone(const NarrowGrid& grid, const std::vector<std::size_t>& states) {
    constexpr double mostGrowth = 1.5;
    // No road leads down from the last row, so its states dwindle.
    constexpr double lastRow = 0.25;
    const int passed = static_cast<int>(states.size()) - 1;
    if (passed < grid.columns() ||
        1.0 * states[passed] > mostGrowth * states[passed - grid.columns()]) {
        return std::nullopt;
    }
    const double done = std::accumulate(states.begin(), states.end() - 1, 0.0);
    const double row = std::accumulate(states.end() - grid.columns(), states.end(), 0.0);
    const double rowsLeft = grid.rows() - (1.0 * passed / grid.columns());
    return done / (done + 1 + (row * std::max(rowsLeft - 1 + lastRow, rowsLeft * lastRow)));
}

class Counter {
public:
    Counter(const NarrowGrid& grid, const Trails& trails, const FrontierPoll& poll, int threads)
        : grid_(grid), poll_(poll), steppers_(usableThreads(threads), Stepper(trails)),
          current_(steppers_.size()) {
        steppers_[0].states().clear(1);
        steppers_[0].states().add({}, 1);
    }

    /// False when stopped, or past the memory limit.
    bool pass(const Junction& junction, int row) {
        states_ = std::exchange(made_, 0);
        history_.push_back(states_);
        shareDone_ = shareDone(grid_, history_);
        const std::size_t shares = states_ < fewestToShare ? 1 : steppers_.size();
        for (std::size_t index = 0; index < steppers_.size(); ++index) {
            steppers_[index].turnTo(junction, current_[index],
                                    index < shares ? states_ / shares : 0);
        }
        forEachIndex(shares, static_cast<int>(shares),
                     [&](std::size_t share) { passShare(junction, row, share, shares); });
        return !ended_;
    }

    [[nodiscard]] Count total() const {
        Count total = 0;
        for (const Stepper& stepper : steppers_) {
            total = saturatingSum(total, stepper.total());
        }
        return total;
    }

private:
    void passShare(const Junction& junction, int row, std::size_t share, std::size_t shares) {
        Stepper& stepper = steppers_[share];
        std::size_t done = 0;
        std::size_t reported = 0;
        const auto checkIn = [&] {
            const std::scoped_lock lock(mutex_);
            const std::size_t size = stepper.states().entries().size();
            made_ += size - std::exchange(reported, size);
            ended_ = ended_ || made_ > mostStates ||
                     poll_({row, states_, std::exchange(done, 0), shareDone_});
            return !ended_;
        };
        for (const StateTable& table : current_) {
            for (const StateTable::Entry& entry : table.entries()) {
                if (shares > 1 && shareOf(entry.key, junction, shares) != share) {
                    continue;
                }
                stepper.step(entry);
                if (++done == statesPerPoll && !checkIn()) {
                    return;
                }
            }
        }
        checkIn();
    }

    const NarrowGrid& grid_;
    const FrontierPoll& poll_;
    std::vector<Stepper> steppers_;
    std::vector<StateTable> current_;
    /// How many states the junction in hand began with, and how many it has made.
    std::size_t states_ = 0;
    std::size_t made_ = 1;
    /// The states that each junction so far began with.
    std::vector<std::size_t> history_;
    std::optional<double> shareDone_;
    bool ended_ = false;
    std::mutex mutex_;
};

} // namespace

std::optional<Count> countTrails(const Puzzle& puzzle, const Trails& trails,
                                 const FrontierPoll& poll, int threads) {
    const NarrowGrid grid(puzzle);
    Counter counter(grid, trails, poll, threads);
    for (int index = 0; const Junction& junction : layOut(grid, trails)) {
        if (!counter.pass(junction, index++ / grid.columns())) {
            return std::nullopt;
        }
    }
    return counter.total();
}

Count saturatingSum(Count one, Count other) {
    return one > overflowed - other ? overflowed : one + other;
}

Count saturatingProduct(Count one, Count other) {
    return other != 0 && one > overflowed / other ? overflowed : one * other;
}

Message tooWideToCount() {
    return {TANSAKU_TR("This maze is too wide to count within the memory limit.")};
}

} // namespace tansaku::maze::fast
