// Breadth-first search that keeps only the most promising routes of each length. It runs again and
// again with a wider beam, so the first round is small enough to follow and the last is strong.

#include "engine/maze/methods/local_search.h"
#include "engine/maze/methods/narration.h"
#include "engine/maze/outlook.h"
#include "engine/search/engine.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>

namespace tansaku::maze {
namespace {

enum Line : std::uint8_t { begin, loop, pick, extend, report, cutOff, merge, rank, keep, widen };
enum Series : std::uint8_t { best, promise };

/// Keeps the beam within about 200 MB, however long its routes grow.
constexpr std::int64_t mostJunctionsHeld = 16'000'000;

struct Candidate {
    /// Its parent's index in the beam, and the move from there.
    int parent = 0;
    Choice move;
    Node node = rootNode;
    std::int64_t score = 0;
    double estimate = 0;
    /// A hash of the start and the roads used, in whatever order.
    std::uint64_t key = 0;
};

struct Member {
    std::vector<int> route;
    Node node = rootNode;
    std::uint64_t key = 0;
};

template <class Observer> class BeamSearch {
public:
    BeamSearch(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), walk_(puzzle),
          opening_(walk_.junctions()), budget_(search.integer("routes")),
          optimism_(search.real("optimism")) {}

    void run() {
        const std::int64_t widest = mostJunctionsHeld / (puzzle_.roadCount() + 16);
        std::int64_t width = std::min(search_.integer("width"), widest);
        while (runRound(static_cast<int>(width))) {
            const std::int64_t wider = std::min(width * search_.integer("growth"), widest);
            if (!dropped_ || wider == width) {
                search_.giveUp(
                    {TANSAKU_TR("The last beam has run out. Beam search does not prove a best.")});
                return;
            }
            width = wider;
            observer_.step(widen, TANSAKU_TR("The beam has run out. Widen it to %1 and try again."),
                           width);
        }
    }

private:
    bool finished() {
        if (std::cmp_greater_equal(search_.nodes(), budget_)) {
            search_.giveUp(
                {TANSAKU_TR("The budget of routes is spent. A better route may exist.")});
        }
        return search_.done();
    }

    bool runRound(int width) {
        dropped_ = false;
        walk_.follow(opening_);
        beam_ = {{opening_, observer_.open(rootNode, {Choice::noVariable, width})}};
        showRoute(observer_, puzzle_, opening_);
        observer_.step(begin, TANSAKU_TR("Begin with a beam of width %1."), width);
        reportIfBest(beam_.front().node);
        while (!beam_.empty()) {
            candidates_.clear();
            indexOf_.clear();
            for (int index = 0; index < std::ssize(beam_); ++index) {
                if (finished()) {
                    return false;
                }
                expand(index);
            }
            keepBest(width);
        }
        return !finished();
    }

    void expand(int index) {
        const Member& member = beam_[index];
        walk_.follow(member.route);
        observer_.visit(member.node);
        showRoute(observer_, puzzle_, member.route);
        if (walk_.started()) {
            observer_.mark(Role::Region, walk_.here());
            observer_.step(pick, TANSAKU_TR("Extend the route that stands at junction %1 with %2."),
                           Region{walk_.here()}, walk_.score());
        }
        for (const Choice move : walk_.moves()) {
            if (!walk_.used(move.variable) && !search_.done()) {
                const Node child = takeMove(observer_, extend, member.node, walk_, move);
                reportIfBest(child);
                // A road's hash leaves out its direction, and a start's includes its junction.
                const int feature = move.variable + (member.route.empty() ? move.value : 0);
                consider(
                    {index, move, child, walk_.score(), 0, member.key ^ Random(feature).next()});
                walk_.undo();
                observer_.set(move.variable, 0);
                observer_.visit(member.node);
            }
        }
        observer_.close(member.node);
    }

    void reportIfBest(Node node) {
        if (walk_.atGoal() && (!search_.best() || walk_.score() > *search_.best())) {
            reportRoute(observer_, report, node, walk_, search_);
        }
    }

    void consider(Candidate candidate) {
        // The same roads from the same start end at the same junction, with the same future.
        const auto twin = indexOf_.find(candidate.key);
        if (twin != indexOf_.end()) {
            Candidate& other = candidates_[twin->second];
            if (candidate.score > other.score) {
                outlook_.survey(walk_);
                candidate.estimate = estimate();
                std::swap(candidate, other);
            }
            drop(candidate.node);
            observer_.step(merge,
                           TANSAKU_TR("Two routes use the same roads in another order. "
                                      "Keep the one with %1, not %2."),
                           other.score, candidate.score);
            return;
        }
        outlook_.survey(walk_);
        if (!outlook_.reachesGoal()) {
            drop(candidate.node);
            observer_.mark(Role::Conflict, candidate.move.variable);
            observer_.step(cutOff, TANSAKU_TR("No unused roads lead from junction %1 to a goal."),
                           Region{walk_.here()});
            return;
        }
        candidate.estimate = estimate();
        indexOf_.emplace(candidate.key, candidates_.size());
        candidates_.push_back(candidate);
        observer_.step(rank,
                       TANSAKU_TR("With +%1 and ×%2 still open, this route promises about %3."),
                       outlook_.additions(), outlook_.product(), std::llround(candidate.estimate));
    }

    /// The score, a share of the open additions, and then every open multiplier.
    [[nodiscard]] double estimate() const {
        const double sum = static_cast<double>(walk_.score()) +
                           (optimism_ * static_cast<double>(outlook_.additions()));
        return sum < 0 ? sum : sum * static_cast<double>(outlook_.product());
    }

    void drop(Node node) {
        observer_.prune(node);
        observer_.close(node);
    }

    void keepBest(int width) {
        const auto count = std::ssize(candidates_);
        const auto kept = std::min<std::int64_t>(count, width);
        const auto better = [](const Candidate& one, const Candidate& other) {
            return std::pair(one.estimate, one.key) > std::pair(other.estimate, other.key);
        };
        std::ranges::nth_element(candidates_, candidates_.begin() + kept, better);
        if constexpr (Observer::watching) {
            showRanking(kept, better);
        }
        for (const Candidate& candidate : std::span(candidates_).subspan(kept)) {
            drop(candidate.node);
            dropped_ = true;
        }
        candidates_.resize(kept);
        // In the order of the tree, neighbours share most of their route.
        std::ranges::sort(candidates_, {}, [](const Candidate& candidate) {
            return std::pair(candidate.parent, candidate.move.value);
        });
        std::vector<Member> next;
        for (const Candidate& candidate : candidates_) {
            const std::vector<int>& parent = beam_[candidate.parent].route;
            next.push_back({std::vector<int>(parent.size() + 1, candidate.move.value),
                            candidate.node, candidate.key});
            std::ranges::copy(parent, next.back().route.begin());
        }
        beam_ = std::move(next);
        observer_.step(
            keep,
            count > kept
                ? TANSAKU_TR("Keep the most promising routes of this length: %1 of %2.")
                : TANSAKU_TR("The beam has room for every route of this length: %1 of %2."),
            kept, count);
    }

    void showRanking(std::int64_t kept, const auto& better) {
        std::vector<Candidate> leaders(std::min<std::size_t>(candidates_.size(), 12));
        std::ranges::partial_sort_copy(candidates_, leaders, better);
        if (leaders.empty()) {
            return;
        }
        observer_.measure(promise, leaders.front().estimate);
        observer_.draw(0, [&] {
            Table table{{TANSAKU_TR("last move"), TANSAKU_TR("score"), TANSAKU_TR("promise")}};
            for (const Candidate& leader : leaders) {
                table.rows.push_back({{leader.move, leader.score, std::llround(leader.estimate)},
                                      std::ssize(table.rows) < kept ? Tone::Good : Tone::Faint});
            }
            return table;
        });
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    Walk walk_;
    std::vector<int> opening_;
    std::int64_t budget_;
    double optimism_;
    Outlook outlook_;
    std::vector<Member> beam_;
    std::vector<Candidate> candidates_;
    /// Never iterated: its order changes from one process to the next.
    absl::flat_hash_map<std::uint64_t, std::size_t> indexOf_;
    /// Whether this round left out any route for want of room.
    bool dropped_ = false;
};

} // namespace

Engine<Puzzle> beamEngine() {
    using enum Option::Type;
    return {
        {
            .id = "beam",
            .name = TANSAKU_TR("Beam search"),
            .family = Family::Search,
            .summary = TANSAKU_TR("Grows routes side by side, and keeps only the most promising."),
            .card = {TANSAKU_TR("A few unfinished routes, all of one length."),
                     TANSAKU_TR("No road is used twice, and a goal stays within reach."),
                     TANSAKU_TR("A good route, with no proof that it is the best."),
                     TANSAKU_TR("The best route may look poor early and be dropped.")},
            .goals = {Goal::Best},
            .options = {{"width", Integer, 3, 1, 1e5, TANSAKU_TR("Width"),
                         TANSAKU_TR("How many routes the first round keeps.")},
                        {"growth", Integer, 4, 1, 100, TANSAKU_TR("Growth"),
                         TANSAKU_TR("How many times wider each round is than the one "
                                    "before. With 1 there is a single round.")},
                        {"optimism", Real, 0.5, 0, 1, TANSAKU_TR("Optimism"),
                         TANSAKU_TR("The share of the open additions that a route counts on.")},
                        {"routes", Integer, 3e6, 1, 1e15, TANSAKU_TR("Routes"),
                         TANSAKU_TR("How many unfinished routes to try in all.")}},
            .code = {{begin, 0, TANSAKU_TR("beam = the empty route")},
                     {loop, 0, TANSAKU_TR("while the beam is not empty:"), noStep},
                     {pick, 1, TANSAKU_TR("for each route in the beam:")},
                     {extend, 2, TANSAKU_TR("take each unused road in turn")},
                     {report, 3, TANSAKU_TR("if a new best: report it")},
                     {merge, 3, TANSAKU_TR("if a twin exists: keep one")},
                     {cutOff, 3, TANSAKU_TR("if cut off: drop it")},
                     {rank, 3, TANSAKU_TR("estimate its final score")},
                     {keep, 1, TANSAKU_TR("beam = the best w of them")},
                     {widen, 0, TANSAKU_TR("raise w and start again")}},
            .tree = true,
            .series = {{TANSAKU_TR("best score")}, {TANSAKU_TR("highest promise")}},
            .pictures = {TANSAKU_TR("Ranking")},
        },
        runObserved<BeamSearch>,
    };
}

} // namespace tansaku::maze
