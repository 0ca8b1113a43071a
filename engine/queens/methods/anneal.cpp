// Tries random moves, and takes a worse one with a chance that falls with the temperature. Each
// cooling is longer than the last, so a small puzzle shows a whole one soon and a large one gets
// a slow one in the end.

#include "engine/algorithms/annealing.h"
#include "engine/queens/methods/local_search.h"
#include "engine/search/engine.h"

namespace tansaku::queens {
namespace {

enum Line : std::uint8_t { start, loop, record, resize, pick, improve, risk, leave, cool };
constexpr int temperatureSeries = ownSeries;

template <class Observer> class Annealing {
public:
    Annealing(const Puzzle& puzzle, Search& search)
        : search_(search), random_(search.random()), observer_(search),
          local_(puzzle, search, observer_), arrangement_(local_.arrangement()),
          stageLength_(std::ssize(arrangement_.openCells())) {}

    void run() {
        const algorithms::CoolingSchedule schedule{search_.real("hot"), search_.real("cold"),
                                                   search_.real("cooling")};
        observer_.measure(temperatureSeries, schedule.hot);
        local_.placeAtRandom(start);
        algorithms::anneal(*this, schedule);
    }

    Random& random() { return random_; }
    bool goesOn() { return local_.goesOn(record, resize); }
    [[nodiscard]] std::int64_t stageLength() const { return stageLength_; }
    [[nodiscard]] int rise() const { return shift_.change; }

    bool propose() {
        search_.countNodes();
        shift_ = randomShift();
        local_.markProposed(shift_);
        tell(pick, TANSAKU_TR("Pick the queen on %1 and the cell %2, at random."));
        return true;
    }

    void accept() {
        local_.apply(shift_);
        tell(improve,
             TANSAKU_TR("Move the queen from %1 to %2: that is no worse, and the cost is now %3."),
             arrangement_.cost());
    }

    void gamble(double /*chance*/) {
        local_.apply(shift_);
        tell(risk,
             TANSAKU_TR("Moving the queen from %1 to %2 costs %3 more, "
                        "but luck allows it at this temperature."),
             shift_.change);
    }

    void refuse(double /*chance*/) {
        local_.markProposed(shift_);
        tell(leave, TANSAKU_TR("Moving the queen from %1 to %2 would cost %3 more, so she stays."),
             shift_.change);
    }

    void cooled(double temperature, bool reheated) {
        if (reheated) {
            stageLength_ += (stageLength_ + 3) / 4;
        }
        observer_.measure(temperatureSeries, temperature);
        observer_.step(
            cool,
            reheated
                ? TANSAKU_TR("The queens have frozen. Heat up to %1 again, and cool more slowly.")
                : TANSAKU_TR("Cool to %1: worse moves become rarer."),
            temperature);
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

    /// A step whose first two arguments are the cells of the shift.
    void tell(Line line, Text text, const auto&... numbers) {
        observer_.step(line, text, Variable{shift_.from}, Variable{shift_.to}, numbers...);
    }

    Search& search_;
    Random& random_;
    Observer observer_;
    LocalSearch<Observer> local_;
    Arrangement& arrangement_;
    std::int64_t stageLength_;
    Shift shift_;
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
            .goals = {Goal::Fewest, Goal::Most, Goal::Classic, Goal::Cover},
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
                     {pick, 1, TANSAKU_TR("pick a queen and a cell at random"), sinceRevision(2)},
                     {improve, 1, TANSAKU_TR("if the change Δ ≤ 0: move her")},
                     {risk, 1, TANSAKU_TR("else move with chance exp(−Δ / T),")},
                     {leave, 2, TANSAKU_TR("or leave her")},
                     {cool, 1, TANSAKU_TR("after a stage: cool, or reheat")}},
            .series = {{TANSAKU_TR("cost")},
                       {TANSAKU_TR("queens")},
                       {TANSAKU_TR("temperature"), 1}},
        },
        runObserved<Annealing>,
    };
}

} // namespace tansaku::queens
