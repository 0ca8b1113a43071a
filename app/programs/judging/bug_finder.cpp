// Each missed solution is followed down the program's tree, as far as any node leads to it. What
// then became of that node is how the solution was lost.

#include "app/programs/judging/bug_finder.h"

#include "app/programs/events/event_reader.h"
#include "app/programs/judging/claim.h"
#include "app/programs/judging/examiner.h"
#include "app/programs/room.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;
using Fault = Mistake::Kind;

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
        : dialect_(dialect), goal_(goal), missed_(std::move(missed)), habits_(habits),
          trails_(missed_.solutions.size()) {}

    void take(const Statement& statement) {
        if (!root_) {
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
            suspectLeftovers(*root_);
            end_ = {0, statement.place.line};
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
        for (std::size_t index = 0; root_ && index < trails_.size(); ++index) {
            // A search of a graph rightly drops a second way to the same state.
            if (reached.contains(stateOf(index, reachOf(index) + 1))) {
                continue;
            }
            // Step 0, which is the end, wraps round to come last.
            if (Mistake loss = lossOf(index); !first || when(loss) < when(*first)) {
                first = std::move(loss);
                if (first->board.empty()) {
                    first->board = dialect_.boardOf(missed_.solutions[index]);
                    first->moves = dialect_.merges() ? missed_.solutions[index] : Solution();
                }
            }
        }
        return first;
    }

private:
    struct Trail {
        /// The deepest node that leads to the solution.
        std::shared_ptr<Branch> tip;
        /// A node whose value the program's board still held when it left the tip.
        std::shared_ptr<Branch> leftover = {};
        /// In an earlier round, a node on the way that was pruned on a bound that is wrong.
        std::shared_ptr<Branch> misjudged = {};
    };

    void begin(std::shared_ptr<Branch> branch) {
        for (root_ = std::move(branch); root_->parent;) {
            root_ = root_->parent;
        }
        root_->held.resize(trails_.size());
        std::iota(root_->held.begin(), root_->held.end(), 0);
        std::ranges::fill(trails_, Trail{root_});
    }

    /// Iterative deepening rightly cuts a solution off in every round but the last, which is known
    /// by the root's getting the same child again.
    void noteRound(Choice first) {
        root_->pruned = {};
        if (roundBegan_.emplace(first.variable, first.value).second) {
            return;
        }
        roundBegan_ = {{first.variable, first.value}};
        for (Trail& trail : trails_) {
            const bool wronged = trail.tip->pruned.step != 0 && misjudges(*trail.tip);
            trail = {root_, nullptr, wronged ? trail.tip : trail.misjudged};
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
            if (!dialect_.leadsTo(path, missed_.solutions[index], habits_)) {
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
                const bool inTheWay = missed_.solutions[index][variable] != leftover->choice.value;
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
        const Solution& solution = missed_.solutions[index];
        if (!dialect_.merges() || depth > std::ssize(solution)) {
            return {};
        }
        return {depth, dialect_.boardOf({solution.begin(), solution.begin() + depth})};
    }

    [[nodiscard]] std::set<std::pair<int, std::vector<int>>> statesReached() const {
        std::set<std::pair<int, std::vector<int>>> states;
        for (std::size_t index = 0; root_ && dialect_.merges() && index < trails_.size(); ++index) {
            for (int depth = 1; depth <= reachOf(index); ++depth) {
                states.insert(stateOf(index, depth));
            }
        }
        return states;
    }

    [[nodiscard]] bool misjudges(const Branch& branch) const {
        if (!branch.bound || !missed_.value) {
            return false;
        }
        const auto value = static_cast<double>(*missed_.value);
        return minimises(goal_) ? *branch.bound > value : *branch.bound < value;
    }

    [[nodiscard]] Mistake lossOf(std::size_t index) const {
        const auto& [last, leftover, misjudged] = trails_[index];
        if (leftover) {
            const Choice label = dialect_.labelAt(leftover->path());
            return {.kind = Fault::NotUndone,
                    .place = leftover->closed,
                    .sentences = {{TANSAKU_TR("At step %1 it takes back “%2”, but leaves it on its "
                                              "own board, where it later blocks a solution."),
                                   {leftover->closed.step, label}}},
                    .marks = focusOn(label)};
        }
        if (!root_->lastChild && root_->pruned.step == 0 &&
            dialect_.draftAt({}) != missed_.solutions[index]) {
            return {Fault::Untraced,
                    end_,
                    {{TANSAKU_TR("It ends without this solution, and has sent no choices in which "
                                 "to look for the cause.")}}};
        }
        // A last round that was cut short says less than the wrong bound that led to it.
        const bool cutShort = last->pruned.step == 0 && last->closed.step == 0;
        const std::shared_ptr<Branch>& tip = misjudged && cutShort ? misjudged : last;
        Mistake loss = fateOf(*tip, missed_.solutions[index]);
        // Where all solutions end on one board, that shows nothing, so the moves are listed.
        if (dialect_.merges()) {
            loss.board = dialect_.boardAt(tip->path());
            loss.moves = missed_.solutions[index];
            loss.movesMade = tip->depth;
            loss.marks.clear();
        }
        if (misjudges(*tip) && (loss.kind == Fault::Pruned || loss.kind == Fault::Misjudged)) {
            loss.sentences.push_back(
                {minimises(goal_)
                     ? TANSAKU_TR(
                           "Its bound of %1 is an overestimate: that solution takes only %2.")
                     : TANSAKU_TR("Its bound of %1 is too low: that solution is worth %2."),
                 {*tip->bound, *missed_.value}});
        }
        return loss;
    }

    [[nodiscard]] Mistake fateOf(const Branch& tip, const Solution& solution) const {
        std::vector<Choice> path = tip.path();
        const Place left = tip.depth > 0 ? tip.closed : end_;
        if (tip.depth == 0 && tip.pruned.step != 0) {
            return {Fault::Pruned,
                    tip.pruned,
                    {{TANSAKU_TR("At step %1 it prunes the root, although there is a solution."),
                      {tip.pruned.step}}}};
        }
        const Choice label = tip.depth > 0 ? dialect_.labelAt(path) : Choice{};
        const auto at = [&](Fault kind, Place place, Text text) {
            return Mistake{kind, place, {{text, {place.step, label}}}, {}, focusOn(label)};
        };
        if (tip.pruned.step != 0) {
            return at(Fault::Pruned, tip.pruned,
                      TANSAKU_TR("At step %1 it prunes “%2”, although a solution lies that way."));
        }
        if (tip.depth > 0 && left.step == 0 && !tip.lastChild) {
            return at(misjudges(tip) ? Fault::Misjudged : Fault::Abandoned, tip.opened,
                      TANSAKU_TR("At step %1 it opens “%2”, and never expands it, although a "
                                 "solution lies that way."));
        }
        const std::optional<Choice> way = dialect_.wayOn(path, solution, tip.lastChild, habits_);
        if (!way && left.step == 0) {
            return {Fault::Abandoned, end_, {{TANSAKU_TR("It ends without this solution.")}}};
        }
        if (!way && dialect_.draftAt(path) == solution) {
            return at(Fault::Unreported, left,
                      TANSAKU_TR("At step %1 it leaves “%2”, which completes a solution, without "
                                 "handing that in."));
        }
        if (!way) {
            return at(Fault::Abandoned, left,
                      TANSAKU_TR("At step %1 it leaves “%2”, although a solution lies that way."));
        }
        path.push_back(*way);
        const Choice untried = dialect_.labelAt(path);
        Message sentence{
            TANSAKU_TR("It ends without having tried “%1”, which leads to a solution."), {untried}};
        if (left.step != 0) {
            sentence = {TANSAKU_TR("At step %1 it leaves “%2” without having tried “%3” next, "
                                   "which leads to a solution."),
                        {left.step, label, untried}};
        } else if (tip.depth > 0) {
            sentence = {TANSAKU_TR("It ends without having tried “%3”, which leads to a solution, "
                                   "after the “%2” of step %1."),
                        {tip.opened.step, label, untried}};
        }
        return {Fault::Skipped, left.step == 0 ? end_ : left, {sentence}, {}, focusOn(untried)};
    }

    static std::vector<Mark> focusOn(Choice label) {
        return label.variable == Choice::noVariable
                   ? std::vector<Mark>()
                   : std::vector<Mark>{{Role::Focus, label.variable}};
    }

    const Dialect& dialect_;
    Goal goal_;
    Missed missed_;
    Habits habits_;
    std::vector<Trail> trails_;
    std::shared_ptr<Branch> root_;
    Place end_;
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
