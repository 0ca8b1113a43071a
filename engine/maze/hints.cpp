#include "engine/maze/hints.h"

#include "engine/maze/board.h"
#include "engine/maze/walk.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace tansaku::maze {
namespace {

constexpr Text noWayOn = TANSAKU_TR("No unused roads lead from junction %1 to a goal.");
constexpr Text takeRoad = TANSAKU_TR("Take road %1 to junction %2. The score goes from %3 to %4.");
constexpr Text lookUnsettled = TANSAKU_TR("Look at the roads from junction %1. A score of %2 is "
                                          "possible, and perhaps more.");
constexpr Text lookAtGoal = TANSAKU_TR("Junction %1 is a goal, but go on: the best score "
                                       "still possible is %2.");
constexpr Text lookSettled = TANSAKU_TR("Look at the roads from junction %1. The best score "
                                        "still possible is %2.");
constexpr Text routeBetween = TANSAKU_TR("A route from junction %1 to junction %2 scores %3.");
constexpr Text startAt = TANSAKU_TR("Start at junction %1.");
constexpr Text onlyRoad = TANSAKU_TR("Road %1 is the only unused road from junction %2.");

/// A way on from the player's junction other than the one advised.
struct Alternative {
    Choice move;
    Outcome outcome;
};

class Adviser {
public:
    Adviser(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
            std::stop_token stop)
        : puzzle_(puzzle), walk_(puzzle), seconds_(seconds), stop_(std::move(stop)),
          cutOff_(isCutOff(puzzle, route)), given_(std::ssize(walk_.junctions())) {
        if (std::ssize(route) > given_) {
            walk_.follow(route);
        }
        best_ = solve({}, 0.5);
        own_ = best_.solution && sharedWith(*best_.solution) == length() ? best_
                                                                         : solve(junctions(), 0.6);
        if (own_.value > best_.value) {
            best_.value = own_.value;
            best_.solution = own_.solution;
        }
    }

    Check check() {
        if (best_.status == Status::Unsat) {
            return {Check::Answer::Lost, noRoute()};
        }
        if (lost()) {
            return {Check::Answer::Lost,
                    {cutOff_ ? TANSAKU_TR("Your route is cut off from every goal.")
                             : TANSAKU_TR("The best score is no longer possible.")},
                    findGoodPrefix()};
        }
        if (settled()) {
            return {Check::Answer::Reachable, {TANSAKU_TR("The best score is still possible.")}};
        }
        return {Check::Answer::Unsettled, unsettled()};
    }

    Hint hint() {
        if (best_.status == Status::Unsat) {
            return {.look = {noRoute()}};
        }
        if (lost()) {
            return mistake();
        }
        if (!own_.solution || stop_.stop_requested()) {
            return {.look = {unsettled()}};
        }
        if (walk_.atGoal() && walk_.score() == own_.value) {
            return {.look = {{settled() ? TANSAKU_TR("Stop here: %1 is the best score.")
                                        : TANSAKU_TR("No better finish than your %1 "
                                                     "was found in the time allowed."),
                              {walk_.score()}}}};
        }
        return advise(
            *std::ranges::find(walk_.moves(), (*own_.solution)[length()], &Choice::value));
    }

private:
    static Message noRoute() {
        return {TANSAKU_TR("This maze has no route from a start to a goal.")};
    }
    static Message unsettled() {
        return {TANSAKU_TR("The best score could not be settled in the time allowed.")};
    }

    [[nodiscard]] const std::vector<int>& junctions() const { return walk_.junctions(); }
    [[nodiscard]] int length() const { return static_cast<int>(junctions().size()); }
    [[nodiscard]] int sharedWith(const std::vector<int>& route) const {
        return static_cast<int>(std::ranges::mismatch(route, junctions()).in1 - route.begin());
    }
    [[nodiscard]] bool settled() const { return best_.proven && own_.value == best_.value; }
    [[nodiscard]] bool lost() const {
        return cutOff_ || (own_.bound && best_.value && own_.bound < best_.value);
    }

    /// Takes at most a share of the time that is left.
    [[nodiscard]] Outcome solve(const std::vector<int>& route, double share,
                                std::optional<std::int64_t> above = {}) const {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started_;
        return bestCompletion(puzzle_, route, std::max(seconds_ - spent.count(), 0.0) * share,
                              stop_, above);
    }

    /// Bisects between a beginning that can reach the best score and one that cannot.
    int findGoodPrefix() {
        if (!best_.solution) {
            exactPrefix_ = false;
            return static_cast<int>(given_);
        }
        int good = sharedWith(*best_.solution);
        int bad = length();
        while (good + 1 < bad) {
            const int middle = (good + bad) / 2;
            const Outcome outcome =
                solve({junctions().begin(), junctions().begin() + middle}, 0.5, *best_.value - 1);
            if (outcome.value >= best_.value) {
                good = std::min(sharedWith(*outcome.solution), bad - 1);
            } else {
                bad = middle;
                exactPrefix_ = exactPrefix_ && outcome.proven;
            }
        }
        return good;
    }

    Hint mistake() {
        const int good = findGoodPrefix();
        Hint hint{
            .kind = Hint::Kind::Mistake, .title = TANSAKU_TR("A wrong turn"), .goodPrefix = good};
        hint.look.highlight.spots = {{Role::Region, walk_.here()}};
        if (cutOff_) {
            hint.look.message = {noWayOn, {Region{walk_.here()}}};
        } else {
            hint.look.message = {
                own_.proven
                    ? TANSAKU_TR("The best still possible is %1, but the maze allows %2.")
                    : TANSAKU_TR("This route can score %1 at most, but the maze allows %2."),
                {*own_.bound, *best_.value}};
        }
        if (!best_.value) {
            hint.idea.message = unsettled();
        } else if (good == 0) {
            hint.idea.message = {TANSAKU_TR("Another start can score %1."), {*best_.value}};
        } else if (exactPrefix_) {
            hint.idea.message = {
                TANSAKU_TR("Road %1 was the wrong turn. Until then, %2 was possible."),
                {Variable{walk_.variables()[good]}, *best_.value}};
        } else {
            hint.idea.message = {TANSAKU_TR("Before road %1, a score of %2 was still possible."),
                                 {Variable{walk_.variables()[good]}, *best_.value}};
        }
        hint.idea.highlight.spots = {{Role::Region, junctions()[std::max(good - 1, 0)]}};
        for (int place = std::max(good, 1); place < length(); ++place) {
            hint.idea.highlight.spots.push_back(
                {place == good ? Role::Conflict : Role::Cause, walk_.variables()[place]});
        }
        return hint;
    }

    Hint advise(Choice move) {
        Hint hint{.kind = Hint::Kind::Move, .placements = {move}};
        hint.move.highlight.spots = {{Role::Region, move.value}};
        if (!walk_.started()) {
            adviseStart(move.value, hint);
            return hint;
        }
        const Region here{walk_.here()};
        hint.look.message = {lookText(), {here, *own_.value}};
        hint.look.highlight.spots = {{Role::Region, here.index}};
        for (const Choice exit : walk_.moves()) {
            if (!walk_.used(exit.variable)) {
                hint.look.highlight.spots.push_back({Role::Option, exit.variable});
            }
        }
        hint.idea.highlight.spots = {{Role::Region, here.index}, {Role::Focus, move.variable}};
        explain(move, hint);
        hint.move.message = {takeRoad,
                             {Variable{move.variable}, Region{move.value}, walk_.score(),
                              puzzle_.roads[move.variable].apply(walk_.score())}};
        hint.move.highlight.spots.push_back({Role::Focus, move.variable});
        return hint;
    }

    [[nodiscard]] Text lookText() const {
        if (!settled()) {
            return lookUnsettled;
        }
        return walk_.atGoal() ? lookAtGoal : lookSettled;
    }

    void adviseStart(int start, Hint& hint) const {
        hint.title = TANSAKU_TR("Choose a start");
        hint.look.message = {settled()
                                 ? TANSAKU_TR("Choose where to start. The best score is %1.")
                                 : TANSAKU_TR("Choose where to start. A score of %1 is possible, "
                                              "and perhaps more."),
                             {*own_.value}};
        for (const int junction : puzzle_.starts) {
            hint.look.highlight.spots.push_back({Role::Region, junction});
        }
        const int end = own_.solution->back();
        hint.idea = {{routeBetween, {Region{start}, Region{end}, *own_.value}},
                     {{{Role::Region, start}, {Role::Region, end}}}};
        hint.move.message = {startAt, {Region{start}}};
    }

    /// Best first.
    [[nodiscard]] std::vector<Alternative> alternativesTo(Choice move) const {
        std::vector<Alternative> others;
        for (const Choice exit : walk_.moves()) {
            if (exit != move && !walk_.used(exit.variable)) {
                std::vector<int> route = junctions();
                route.push_back(exit.value);
                others.push_back({exit, solve(route, 0.5)});
            }
        }
        std::ranges::stable_sort(others, std::greater{},
                                 [](const Alternative& other) { return other.outcome.value; });
        return others;
    }

    void explain(Choice move, Hint& hint) const {
        const std::vector<Alternative> others = alternativesTo(move);
        const Variable road{move.variable};
        for (const Alternative& other : others) {
            const bool dead = other.outcome.status == Status::Unsat;
            hint.idea.highlight.spots.push_back(
                {dead ? Role::Conflict : Role::Option, other.move.variable});
        }
        if (others.empty()) {
            hint.title = TANSAKU_TR("The only way on");
            hint.idea.message = {onlyRoad, {road, Region{walk_.here()}}};
        } else if (!std::ranges::all_of(others, &Outcome::proven, &Alternative::outcome) ||
                   others.front().outcome.value > own_.value) {
            hint.title = TANSAKU_TR("A good way on");
            hint.idea.message = {TANSAKU_TR("A route by %1 scores %2. There was no time "
                                            "to weigh every other road."),
                                 {road, *own_.value}};
        } else if (!others.front().outcome.value) {
            hint.title = TANSAKU_TR("Keep the goal within reach");
            hint.idea.message = {TANSAKU_TR("Any road but %1 would cut you off from every goal."),
                                 {road}};
        } else if (others.front().outcome.value == own_.value) {
            hint.title = TANSAKU_TR("More than one good way");
            hint.idea.message = {TANSAKU_TR("Roads %1 and %2 can both lead to %3."),
                                 {road, Variable{others.front().move.variable}, *own_.value}};
        } else {
            explainAdvantage(move, others, hint);
        }
    }

    /// Says what makes the one best road better, when some other road also reaches a goal.
    void explainAdvantage(Choice move, const std::vector<Alternative>& others, Hint& hint) const {
        const Road& road = puzzle_.roads[move.variable];
        const std::int64_t runnerUp = *others.front().outcome.value;
        const std::vector<int> places = boardOf(puzzle_, *own_.solution);
        const auto saved = std::ranges::find_if(others, [&](const Alternative& other) {
            const Road& passed = puzzle_.roads[other.move.variable];
            return passed.operation == Operation::Multiply && passed.operand > 1 &&
                   other.outcome.value && places[other.move.variable] != 0;
        });
        if (saved != others.end()) {
            hint.title = TANSAKU_TR("Save the multiplier");
            hint.idea.message = {
                TANSAKU_TR("Save road %1 for later. Taking it now "
                           "leads to %2 at best, not %3."),
                {Variable{saved->move.variable}, *saved->outcome.value, *own_.value}};
            return;
        }
        Text text = TANSAKU_TR("By road %1 you can reach %2; by any other, %3 at best.");
        hint.title = TANSAKU_TR("Compare the roads");
        if (road.operation == Operation::Multiply && road.operand == 0 && walk_.score() < 0) {
            hint.title = TANSAKU_TR("Wipe out the loss");
            text = TANSAKU_TR("Road %1 clears your negative score and leads to %2; any "
                              "other gives %3 at best.");
        } else if (road.operation == Operation::Multiply && road.operand > 1) {
            hint.title = TANSAKU_TR("Multiply now");
            text = TANSAKU_TR("This is the moment for road %1: it leads to %2, and any "
                              "other to %3 at best.");
        } else if (road.operation == Operation::Subtract && road.operand > 0) {
            hint.title = TANSAKU_TR("A loss worth taking");
            text = TANSAKU_TR("Road %1 costs points now but leads to %2; any other "
                              "gives %3 at best.");
        }
        hint.idea.message = {text, {Variable{move.variable}, *own_.value, runnerUp}};
    }

    const Puzzle& puzzle_;
    Walk walk_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double seconds_;
    std::stop_token stop_;
    bool cutOff_;
    /// How many junctions the puzzle itself settles.
    std::ptrdiff_t given_;
    bool exactPrefix_ = true;
    /// The best route of the maze, and the best that goes on from the player's.
    Outcome best_;
    Outcome own_;
};

/// Each sentence that names a junction, with one that takes the same arguments and does not.
constexpr auto withoutJunctions = std::to_array<std::pair<Text, Text>>({
    {noWayOn, TANSAKU_TR("No unused roads lead from here to a goal.")},
    {takeRoad, TANSAKU_TR("Take road %1.")},
    {lookUnsettled,
     TANSAKU_TR("Look at the roads from here. A score of %2 is possible, and perhaps more.")},
    {lookAtGoal, TANSAKU_TR("This is a goal, but go on: the best score still possible is %2.")},
    {lookSettled, TANSAKU_TR("Look at the roads from here. The best score still possible is %2.")},
    {routeBetween, TANSAKU_TR("A route between the marked junctions scores %3.")},
    {startAt, TANSAKU_TR("Start at the marked junction.")},
    {onlyRoad, TANSAKU_TR("Road %1 is the only unused road from here.")},
});

} // namespace

Check checkRoute(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
                 const std::stop_token& stop) {
    validate(puzzle);
    return Adviser(puzzle, route, seconds, stop).check();
}

Hint hintFor(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
             const std::stop_token& stop) {
    validate(puzzle);
    return Adviser(puzzle, route, seconds, stop).hint();
}

Hint hintOnBoard(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
                 const std::stop_token& stop) {
    Hint hint = hintFor(puzzle, route, seconds, stop);
    for (Hint::Stage* stage : {&hint.look, &hint.idea, &hint.move}) {
        for (const auto& [numbered, plain] : withoutJunctions) {
            stage->message.text = stage->message.text == numbered ? plain : stage->message.text;
        }
    }
    // The colour of an option would make a worse road look like the one to take.
    if (hint.kind != Hint::Kind::Mistake) {
        std::erase_if(hint.idea.highlight.spots,
                      [](const Highlight::Spot& spot) { return spot.role == Role::Option; });
    }
    return hint;
}

} // namespace tansaku::maze
