// Tries random moves, and takes a worse one with a chance that falls with the temperature. Each
// cooling is longer than the last, so a small puzzle shows a whole one soon and a large one gets
// a slow one in the end.

#include "engine/queens/methods/local_search.h"
#include "engine/search/engine.h"

#include <cmath>

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { start, loop, record, resize, propose, improve, gamble, refuse, cool };
constexpr int temperatureSeries = ownSeries;

template <class Observer> class Annealing {
public:
    Annealing(const Puzzle& puzzle, Search& search)
        : search_(search), random_(search.random()), observer_(search),
          local_(puzzle, search, observer_), arrangement_(local_.arrangement()),
          hot_(search.real("hot")), cold_(search.real("cold")), cooling_(search.real("cooling")),
          temperature_(hot_), stageLength_(std::ssize(arrangement_.openCells())) {}

    void run() {
        observer_.measure(temperatureSeries, temperature_);
        local_.placeAtRandom(start);
        while (!search_.done()) {
            if (arrangement_.cost() == 0) {
                local_.submit(record);
                local_.changeCount(resize);
            } else if (local_.spendMove()) {
                tryShift(randomShift());
                if (++stageMoves_ >= stageLength_) {
                    stageMoves_ = 0;
                    coolDown();
                }
            }
        }
    }

private:
    Shift randomShift() {
        Shift shift{.from = random_.pick(arrangement_.queens())};
        do {
            // Along one of her rays she keeps part of what she covers, and is one attacker fewer.
            shift.to = random_.pick(random_.chance(0.5) ? arrangement_.reachOf(shift.from)
                                                        : arrangement_.openCells());
        } while (arrangement_.holdsQueen(shift.to));
        arrangement_.aimAt(shift.to);
        shift.change = arrangement_.changeFrom(shift.from);
        return shift;
    }

    void tryShift(const Shift& shift) {
        const Variable from{shift.from};
        const Variable to{shift.to};
        local_.markProposed(shift);
        observer_.step(propose, TANSAKU_TR("Pick the queen on %1 and the cell %2, at random."),
                       from, to);
        if (shift.change <= 0) {
            local_.apply(shift);
            observer_.step(
                improve,
                TANSAKU_TR(
                    "Move the queen from %1 to %2: that is no worse, and the cost is now %3."),
                from, to, arrangement_.cost());
        } else if (random_.chance(std::exp(-shift.change / temperature_))) {
            local_.apply(shift);
            observer_.step(gamble,
                           TANSAKU_TR("Moving the queen from %1 to %2 costs %3 more, "
                                      "but luck allows it at this temperature."),
                           from, to, shift.change);
        } else {
            local_.markProposed(shift);
            observer_.step(
                refuse,
                TANSAKU_TR("Moving the queen from %1 to %2 would cost %3 more, so she stays."),
                from, to, shift.change);
        }
    }

    void coolDown() {
        temperature_ *= cooling_;
        const bool frozen = temperature_ < cold_;
        if (frozen) {
            temperature_ = hot_;
            stageLength_ += (stageLength_ + 3) / 4;
        }
        observer_.measure(temperatureSeries, temperature_);
        observer_.step(
            cool,
            frozen
                ? TANSAKU_TR("The queens have frozen. Heat up to %1 again, and cool more slowly.")
                : TANSAKU_TR("Cool to %1: worse moves become rarer."),
            temperature_);
    }

    Search& search_;
    Random& random_;
    Observer observer_;
    LocalSearch<Observer> local_;
    Arrangement& arrangement_;
    double hot_;
    double cold_;
    double cooling_;
    double temperature_;
    std::int64_t stageLength_;
    std::int64_t stageMoves_ = 0;
};

} // namespace

Engine<Puzzle> annealEngine() {
    return {
        {
            .id = "anneal",
            .name = TANSAKU_TR("Simulated annealing"),
            .family = Family::LocalSearch,
            .summary =
                TANSAKU_TR("Moves one queen at random, and takes fewer bad moves as it cools."),
            .card = localSearchCard(),
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic},
            .revision = 2,
            .options = {{.id = "hot",
                         .type = Option::Type::Real,
                         .standard = 1,
                         .lowest = 0.01,
                         .highest = 100,
                         .label = TANSAKU_TR("Starting temperature"),
                         .help =
                             TANSAKU_TR("The higher it is, the more often a worse move is taken.")},
                        {.id = "cold",
                         .type = Option::Type::Real,
                         .standard = 0.1,
                         .lowest = 0.01,
                         .highest = 100,
                         .label = TANSAKU_TR("Lowest temperature"),
                         .help = TANSAKU_TR("Below this, the search heats up again.")},
                        {.id = "cooling",
                         .type = Option::Type::Real,
                         .standard = 0.97,
                         .lowest = 0.5,
                         .highest = 1,
                         .label = TANSAKU_TR("Cooling factor"),
                         .help =
                             TANSAKU_TR("The temperature is multiplied by this after each stage.")},
                        movesOption(30'000'000)},
            .code = {{start, 0, TANSAKU_TR("place k queens at random")},
                     {loop, 0, TANSAKU_TR("repeat:"), noStep},
                     {record, 1, TANSAKU_TR("if cost = 0: record the placement,")},
                     {resize, 2, TANSAKU_TR("and go on with k − 1 (or k + 1)")},
                     {propose, 1, TANSAKU_TR("pick a queen and a cell at random"),
                      sinceRevision(2)},
                     {improve, 1, TANSAKU_TR("if the change Δ ≤ 0: move her")},
                     {gamble, 1, TANSAKU_TR("else move with chance exp(−Δ / T),")},
                     {refuse, 2, TANSAKU_TR("or leave her")},
                     {cool, 1, TANSAKU_TR("after a stage: cool, or reheat")}},
            .series = {{TANSAKU_TR("cost")},
                       {TANSAKU_TR("queens")},
                       {TANSAKU_TR("temperature"), 1}},
        },
        runObserved<Annealing>,
    };
}

} // namespace tansaku::queens
