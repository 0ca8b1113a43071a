// Simulated annealing over whole legal routes. The order of the multipliers sets early in a
// cooling and hardly changes after, so many short coolings do better than one long one.

#include "engine/maze/methods/local_search.h"
#include "engine/search/engine.h"

#include <cmath>

namespace tansaku::maze {
namespace {

enum Line : std::uint8_t { restart, loop, propose, improve, gamble, reject, record, cool };
enum Series : std::uint8_t { current, best, heat };

constexpr int temperatureSteps = 40;

Text describe(Edit::Kind kind) {
    switch (kind) {
    case Edit::Kind::Reroute:
        return TANSAKU_TR("Try another way from junction %1 to %2. It would score %3.");
    case Edit::Kind::AddLoop:
        return TANSAKU_TR("Try adding a loop at junction %1. It would score %2.");
    case Edit::Kind::DropLoop:
        return TANSAKU_TR("Try dropping a loop at junction %1. It would score %2.");
    case Edit::Kind::ReverseLoop:
        return TANSAKU_TR("Try reversing a loop at junction %1. It would score %2.");
    case Edit::Kind::MoveStart:
        return TANSAKU_TR("Try a new beginning, from junction %1. It would score %2.");
    case Edit::Kind::MoveEnd:
        break;
    }
    return TANSAKU_TR("Try a new ending, at junction %1. It would score %2.");
}

template <class Observer> class Annealing {
public:
    Annealing(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), budget_(search.integer("moves")) {}

    void run() {
        const double hottest = search_.real("hottest");
        const double cooling =
            std::pow(search_.real("coldest") / hottest, 1.0 / (temperatureSteps - 1));
        // The first cooling is short enough to watch, and each is longer than the one before.
        for (std::int64_t sweeps = 1; !finished(); sweeps += 1 + (sweeps / 8)) {
            const auto first = randomRoute(puzzle_, search_.random());
            if (!first) {
                search_.giveUp(noRouteToImprove());
                return;
            }
            EditableRoute route(puzzle_, *first);
            temperature_ = hottest;
            begin(route);
            const std::int64_t moves =
                std::min(sweeps, search_.integer("sweeps")) * puzzle_.junctionCount();
            for (int level = 0; level < temperatureSteps && !finished(); ++level) {
                for (std::int64_t move = 0; move < moves && !finished(); ++move) {
                    tryEdit(route);
                }
                temperature_ *= cooling;
                observer_.measure(heat, temperature_);
                observer_.step(cool, TANSAKU_TR("Cool to %1: a loss is now harder to accept."),
                               temperature_);
            }
            sweeps = std::min(sweeps, search_.integer("sweeps"));
        }
    }

private:
    bool finished() { return doneOrOutOfMoves(search_, budget_); }

    void begin(const EditableRoute& route) {
        showRoute(observer_, puzzle_, route.junctions());
        observer_.measure(current, static_cast<double>(route.score()));
        observer_.measure(heat, temperature_);
        observer_.step(restart, TANSAKU_TR("Start hot, from a random route that scores %1."),
                       route.score());
        keepIfBest(observer_, record, search_, puzzle_, route.junctions(), route.score(), best);
    }

    void tryEdit(EditableRoute& route) {
        search_.countNodes();
        if (!route.propose(search_.random(), edit_)) {
            return;
        }
        if constexpr (Observer::watching) {
            showProposal(route);
        }
        const std::int64_t before = route.score();
        const bool worse = edit_.score < before;
        if (worse && !acceptsLoss(route, edit_, temperature_, search_.random())) {
            markEdit(Role::Conflict);
            observer_.step(reject, TANSAKU_TR("Turn it down: the score would fall from %1 to %2."),
                           before, edit_.score);
            return;
        }
        route.apply(edit_);
        showRoute(observer_, puzzle_, route.junctions());
        markEdit(Role::Focus);
        observer_.measure(current, static_cast<double>(route.score()));
        observer_.step(
            worse ? gamble : improve,
            worse ? TANSAKU_TR("The score falls from %1 to %2, but chance lets the change stand.")
                  : TANSAKU_TR("Keep the change: the score goes from %1 to %2."),
            before, route.score());
        keepIfBest(observer_, record, search_, puzzle_, route.junctions(), route.score(), best);
    }

    void markEdit(Role role) {
        for (const int road : edit_.roads) {
            observer_.mark(role, road);
        }
    }

    void showProposal(const EditableRoute& route) {
        for (int place = edit_.from; place < edit_.to; ++place) {
            observer_.mark(Role::Focus, route.roads()[place]);
        }
        markEdit(Role::Option);
        const Region front{edit_.junctions.front()};
        const Region back{edit_.junctions.back()};
        observer_.mark(Role::Region, front.index);
        observer_.mark(Role::Region, back.index);
        if (edit_.kind == Edit::Kind::Reroute) {
            observer_.step(propose, describe(edit_.kind), front, back, edit_.score);
        } else {
            observer_.step(propose, describe(edit_.kind),
                           edit_.kind == Edit::Kind::MoveEnd ? back : front, edit_.score);
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    std::int64_t budget_;
    double temperature_ = 0;
    Edit edit_;
};

} // namespace

Engine<Puzzle> annealEngine() {
    using enum Option::Type;
    return {
        {
            .id = "anneal",
            .name = TANSAKU_TR("Simulated annealing"),
            .family = Family::LocalSearch,
            .summary = TANSAKU_TR("Reshapes one route, and accepts a loss less often as it cools."),
            .card = {TANSAKU_TR("One whole route."),
                     TANSAKU_TR("Every change keeps the route legal."),
                     TANSAKU_TR("A good route, with no proof that it is the best."),
                     TANSAKU_TR("It may settle on a poor order of the multipliers.")},
            .goals = {Goal::Best},
            .options = {{"moves", Integer, 1.5e7, 1, 1e15, TANSAKU_TR("Moves"),
                         TANSAKU_TR("How many changes to try in all.")},
                        {"hottest", Real, 4, 0.001, 1000, TANSAKU_TR("First temperature"),
                         TANSAKU_TR("At 1, losing a typical addition is accepted about one "
                                    "time in three.")},
                        {"coldest", Real, 0.1, 0.001, 1000, TANSAKU_TR("Last temperature"),
                         TANSAKU_TR("The temperature at which a cooling ends.")},
                        {"sweeps", Integer, 100, 1, 1e6, TANSAKU_TR("Moves per junction"),
                         TANSAKU_TR("The most moves at one temperature, for each junction. "
                                    "Early coolings take fewer.")}},
            .code = {{restart, 0, TANSAKU_TR("take a random route; heat up")},
                     {loop, 0, TANSAKU_TR("until cold, then start again:"), noStep},
                     {propose, 1, TANSAKU_TR("pick a change to the route")},
                     {improve, 1, TANSAKU_TR("if it is no worse: keep it")},
                     {gamble, 1, TANSAKU_TR("else keep it, chance e^(−loss/T)")},
                     {reject, 1, TANSAKU_TR("else turn it down")},
                     {record, 1, TANSAKU_TR("remember the best route")},
                     {cool, 1, TANSAKU_TR("now and then, lower T")}},
            .series = {{TANSAKU_TR("score")},
                       {TANSAKU_TR("best score")},
                       {TANSAKU_TR("temperature"), 1, true}},
        },
        runObserved<Annealing>,
    };
}

} // namespace tansaku::maze
