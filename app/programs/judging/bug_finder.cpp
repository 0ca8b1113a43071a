// Each missed solution is followed down the program's tree, as far as any node leads to it. What
// then became of that node is how the solution was lost.

#include "app/programs/judging/bug_finder.h"

#include "app/programs/events/event_reader.h"
#include "app/programs/judging/claim.h"
#include "app/programs/judging/examiner.h"
#include "app/programs/judging/inquest.h"
#include "app/programs/room.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;

constexpr std::size_t mostFollowed = 10'000;
constexpr double secondsToList = 5;

struct Missed {
    std::vector<Solution> solutions;
    /// What each is worth, under a goal that optimises.
    std::optional<std::int64_t> value;
};

Missed missedBy(const Puzzle& puzzle, const Request& asked, const Take& take) {
    const Report& report = *take.report();
    const Outcome& known = *take.reference();
    Outcome all =
        referenceFor(puzzle, {.goal = asked.goal == Goal::Unique ? Goal::First : asked.goal,
                              .listAll = true,
                              .limit = report.found.size() + mostFollowed,
                              .timeLimit = secondsToList,
                              .stop = asked.stop});
    if (optimises(asked.goal) && all.value != known.value) {
        all.solutions.clear();
    }
    if (all.solutions.empty() && known.solution) {
        all.solutions = {*known.solution};
    }
    std::erase_if(all.solutions, [&](const Solution& solution) {
        return report.found.contains(fingerprintOf(solution));
    });
    return {std::move(all.solutions), optimises(asked.goal) ? known.value : std::nullopt};
}

void replay(const Puzzle& puzzle, const Request& request, bool plain, const Take& take,
            const std::function<void(const Statement&)>& listen) {
    const std::unique_ptr<Dialect> dialect = roomOf(kindOf(puzzle)).dialect(puzzle, request.goal);
    EventReader reader(*dialect, request, plain, [&](const Statement& statement) {
        listen(statement);
        return statement.kind != Kind::Done;
    });
    const std::unique_ptr<Output> output = take.tape().play(request.stop);
    // A run that got as far as a claim has no bad event in it, so nothing is refused.
    while (const std::optional<Piece> piece = output->next()) {
        if (request.stop.stop_requested() || !reader.feed(*piece)) {
            return;
        }
    }
    reader.finish(true);
}

class HabitWatcher {
public:
    void take(const Statement& statement) {
        if (statement.kind == Kind::Open) {
            const Branch& branch = *statement.branch;
            leaves_ = leaves_ || branch.choice.value == 0;
            if (branch.depth == 1 && !siblings_ && first_ && first_ != branch.choice) {
                siblings_.emplace(*first_, branch.choice);
            }
            first_ = first_.value_or(branch.choice);
            if (branch.depth > 1) {
                (branch.choice.variable > branch.parent->choice.variable ? rises_ : falls_) = true;
            }
        }
    }
    [[nodiscard]] Habits habits() const { return {rises_ && !falls_, leaves_, siblings_}; }

private:
    bool rises_ = false;
    bool falls_ = false;
    bool leaves_ = false;
    std::optional<Choice> first_;
    std::optional<std::pair<Choice, Choice>> siblings_;
};

class Follower {
public:
    Follower(const Dialect& dialect, Goal goal, Missed missed, const Habits& habits)
        : dialect_(dialect), inquest_{dialect, goal, habits, missed.value},
          missed_(std::move(missed.solutions)), trails_(missed_.size()) {}

    void take(const Statement& statement) {
        if (!inquest_.root) {
            begin(statement.branch);
        }
        Branch& branch = *statement.branch;
        if (statement.kind == Kind::Open) {
            follow(statement.branch);
        } else if (statement.kind == Kind::Set) {
            own_[statement.setting.variable] = statement.setting.value;
            leftovers_.erase(statement.setting.variable);
        } else if (statement.kind == Kind::Prune || statement.kind == Kind::Close) {
            suspectLeftovers(branch);
        } else if (statement.kind == Kind::Done) {
            suspectLeftovers(*inquest_.root);
            inquest_.end = {0, statement.place.line};
        }
        if (const auto own = own_.find(branch.choice.variable);
            statement.kind == Kind::Close && own != own_.end() &&
            own->second == branch.choice.value) {
            leftovers_.try_emplace(own->first, statement.branch);
        }
    }

    [[nodiscard]] std::optional<Mistake> firstLoss() const {
        const std::set<std::pair<int, std::vector<int>>> reached = statesReached();
        const auto when = [](const Mistake& mistake) { return mistake.place.step - 1; };
        std::optional<Mistake> first;
        for (std::size_t index = 0; inquest_.root && index < trails_.size(); ++index) {
            // A search of a graph rightly drops a second way to the same state.
            if (reached.contains(stateOf(index, reachOf(index) + 1))) {
                continue;
            }
            // Step 0, which is the end, wraps round to come last.
            if (Mistake loss = inquest_.lossOf(trails_[index], missed_[index]);
                !first || when(loss) < when(*first)) {
                first = std::move(loss);
            }
        }
        return first;
    }

private:
    void begin(std::shared_ptr<Branch> branch) {
        for (inquest_.root = std::move(branch); inquest_.root->parent;) {
            inquest_.root = inquest_.root->parent;
        }
        inquest_.root->held.resize(trails_.size());
        std::iota(inquest_.root->held.begin(), inquest_.root->held.end(), 0);
        std::ranges::fill(trails_, Trail{inquest_.root});
    }

    /// Iterative deepening rightly cuts a solution off in every round but the last, which is known
    /// by the root's getting the same child again.
    void noteRound(Choice first) {
        inquest_.root->pruned = {};
        if (roundBegan_.emplace(first.variable, first.value).second) {
            return;
        }
        roundBegan_ = {{first.variable, first.value}};
        for (Trail& trail : trails_) {
            const bool wronged = trail.tip->pruned.step != 0 && inquest_.misjudges(*trail.tip);
            trail = {inquest_.root, nullptr, wronged ? trail.tip : trail.misjudged};
        }
    }

    void follow(const std::shared_ptr<Branch>& branch) {
        if (branch->depth == 1) {
            noteRound(branch->choice);
        }
        if (branch->parent->held.empty()) {
            return;
        }
        const std::vector<Choice> path = branch->path();
        for (const int index : branch->parent->held) {
            if (!dialect_.leadsTo(path, missed_[index], inquest_.habits)) {
                continue;
            }
            branch->held.push_back(index);
            if (Trail& trail = trails_[index]; trail.tip == branch->parent) {
                trail = {branch, nullptr, trail.misjudged};
            }
        }
    }

    void suspectLeftovers(const Branch& branch) {
        if (branch.held.empty() || leftovers_.empty()) {
            return;
        }
        // A variable that has been chosen again gets a new value.
        std::map<int, std::shared_ptr<Branch>> suspects = leftovers_;
        for (const Choice choice : branch.path()) {
            suspects.erase(choice.variable);
        }
        for (const int index : branch.held) {
            Trail& trail = trails_[index];
            for (const auto& [variable, leftover] : suspects) {
                const bool inTheWay = missed_[index][variable] != leftover->choice.value;
                if (trail.tip.get() == &branch && inTheWay &&
                    (!trail.leftover || leftover->closed.step < trail.leftover->closed.step)) {
                    trail.leftover = leftover;
                }
            }
        }
    }

    /// How many of the solution's choices the program made and kept.
    [[nodiscard]] int reachOf(std::size_t index) const {
        const Branch& tip = *trails_[index].tip;
        return tip.depth - (tip.pruned.step != 0 ? 1 : 0);
    }

    [[nodiscard]] std::pair<int, std::vector<int>> stateOf(std::size_t index, int depth) const {
        const Solution& solution = missed_[index];
        if (!dialect_.merges() || depth > std::ssize(solution)) {
            return {};
        }
        return {depth, dialect_.boardOf({solution.begin(), solution.begin() + depth})};
    }

    [[nodiscard]] std::set<std::pair<int, std::vector<int>>> statesReached() const {
        std::set<std::pair<int, std::vector<int>>> states;
        for (std::size_t index = 0; inquest_.root && dialect_.merges() && index < trails_.size();
             ++index) {
            for (int depth = 1; depth <= reachOf(index); ++depth) {
                states.insert(stateOf(index, depth));
            }
        }
        return states;
    }

    const Dialect& dialect_;
    Inquest inquest_;
    std::vector<Solution> missed_;
    std::vector<Trail> trails_;
    /// The root's children in this round.
    std::set<std::pair<int, int>> roundBegan_;
    /// The program's own board, and the closed nodes whose values are still on it, by variable.
    std::map<int, int> own_;
    std::map<int, std::shared_ptr<Branch>> leftovers_;
};

} // namespace

std::optional<Mistake> findMistake(const Puzzle& puzzle, const Request& request, bool plain,
                                   const Take& take) {
    const std::shared_ptr<const Report> report = take.report();
    if (!report || !report->missed || !take.recorded() || !take.reference()) {
        return report ? report->mistake : std::nullopt;
    }
    HabitWatcher watcher;
    replay(puzzle, request, plain, take, [&](const Statement& each) { watcher.take(each); });
    const std::unique_ptr<Dialect> dialect = roomOf(kindOf(puzzle)).dialect(puzzle, request.goal);
    Follower follower(*dialect, request.goal, missedBy(puzzle, request, take), watcher.habits());
    replay(puzzle, request, plain, take, [&](const Statement& each) { follower.take(each); });
    if (request.stop.stop_requested()) {
        return std::nullopt;
    }
    const std::optional<Mistake> loss = follower.firstLoss();
    return loss ? loss : report->mistake;
}

} // namespace tansaku::programs
