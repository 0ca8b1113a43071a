// Simulated annealing over swaps within a box. The temperature cycles through the narrow range in
// which a board is nearly frozen but still moves, which solves more than reheating on a stall.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/local_search/local_search.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { deal, loop, pick, downhill, uphill, refuse, cool, reheat, report };
enum Series : std::uint8_t { costSeries, lowestSeries, temperatureSeries };

template <class Observer> class Annealing {
public:
    Annealing(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), space_(puzzle), board_(space_, search.random()),
          stopping_(space_, search), hottest_(search.real("hot")), coldest_(search.real("cold")),
          cooling_(search.real("cooling")) {}

    void run() {
        setTemperature(hottest_);
        observer_.measure(costSeries, board_.cost());
        board_.show(observer_);
        observer_.step(deal, dealtText, board_.cost());

        const std::int64_t blanks = std::ranges::count(space_.puzzle.givens, 0);
        for (std::int64_t moves = 0; !stopping_.reached(board_); ++moves) {
            if (moves == blanks * blanks) {
                moves = 0;
                coolDown();
            }
            tryMove();
        }
        reportIfSolved(observer_, report, board_);
    }

private:
    void tryMove() {
        search_.countNodes();
        const Swap swap = search_.random().pick(space_.swaps);
        const Variable first{swap.first};
        const Variable second{swap.second};
        board_.show(observer_, swap);
        observer_.step(pick, TANSAKU_TR("Pick %1 and %2, two free cells of one box, at random."),
                       first, second);
        const int rise = board_.change(swap);
        if (rise <= 0) {
            make(swap);
            observer_.step(downhill,
                           rise < 0 ? TANSAKU_TR("Swap %1 and %2: the cost falls to %3.")
                                    : TANSAKU_TR("Swap %1 and %2: the cost stays at %3."),
                           first, second, board_.cost());
        } else if (search_.random().chance(chances_[rise])) {
            make(swap);
            observer_.step(
                uphill,
                TANSAKU_TR(
                    "Swap %1 and %2, though the cost rises by %3. The chance of that was %4."),
                first, second, rise, chances_[rise]);
        } else {
            board_.show(observer_, swap);
            observer_.step(
                refuse,
                TANSAKU_TR("Leave %1 and %2: a swap would add %3, and lost the draw at chance %4."),
                first, second, rise, chances_[rise]);
        }
    }

    void make(Swap swap) {
        board_.apply(swap);
        board_.show(observer_, swap);
        observer_.measure(costSeries, board_.cost());
        observer_.measure(lowestSeries, std::min(stopping_.lowestCost(), board_.cost()));
    }

    void coolDown() {
        const bool frozen = temperature_ * cooling_ < coldest_;
        setTemperature(frozen ? hottest_ : temperature_ * cooling_);
        board_.show(observer_);
        if (frozen) {
            observer_.step(reheat,
                           TANSAKU_TR("The board has frozen unsolved, so heat it to %1 again."),
                           temperature_);
        } else {
            observer_.step(
                cool, TANSAKU_TR("Cool to %1: a swap that raises the cost is now less likely."),
                temperature_);
        }
    }

    void setTemperature(double temperature) {
        temperature_ = temperature;
        for (int rise = 0; rise <= BoxBoard::largestRise; ++rise) {
            chances_[rise] = std::exp(-rise / temperature);
        }
        observer_.measure(temperatureSeries, temperature);
    }

    Search& search_;
    Observer observer_;
    BoxSpace space_;
    BoxBoard board_;
    StoppingRule stopping_;
    double hottest_;
    double coldest_;
    double cooling_;
    double temperature_ = 0;
    /// The chance of accepting each rise at this temperature.
    std::array<double, BoxBoard::largestRise + 1> chances_{};
};

} // namespace

Engine<Puzzle> annealEngine() {
    return {
        {
            .id = "anneal",
            .name = TANSAKU_TR("Simulated annealing"),
            .family = Family::LocalSearch,
            .summary = TANSAKU_TR(
                "Swaps digits at random, and accepts a worse board less often as it cools."),
            .card = localSearchCard,
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .revision = 2,
            .showcase = "sudoku-gentle",
            .options = {{.id = "hot",
                         .type = Option::Type::Real,
                         .standard = 0.5,
                         .lowest = 0.01,
                         .highest = 100,
                         .label = TANSAKU_TR("Highest temperature"),
                         .help = TANSAKU_TR("Where each round of cooling starts.")},
                        {.id = "cold",
                         .type = Option::Type::Real,
                         .standard = 0.3,
                         .lowest = 0.01,
                         .highest = 100,
                         .label = TANSAKU_TR("Lowest temperature"),
                         .help = TANSAKU_TR("Below this, the board is heated again.")},
                        {.id = "cooling",
                         .type = Option::Type::Real,
                         .standard = 0.99,
                         .lowest = 0.5,
                         .highest = 0.9999,
                         .label = TANSAKU_TR("Cooling factor"),
                         .help =
                             TANSAKU_TR("Multiplies the temperature after every blanks² moves.")},
                        moveBudget(2e8, TANSAKU_TR("How many swaps to try before giving up."))},
            .code = {{deal, 0, TANSAKU_TR("fill each box at random; T ← hot")},
                     {loop, 0, TANSAKU_TR("while cost > 0:"), noStep},
                     {pick, 1, TANSAKU_TR("pick two free cells of a box"), sinceRevision(2)},
                     {downhill, 1, TANSAKU_TR("if a swap costs no more: swap")},
                     {uphill, 1, TANSAKU_TR("else swap with chance e^(−rise/T)")},
                     {refuse, 1, TANSAKU_TR("or leave them")},
                     {cool, 1, TANSAKU_TR("every blanks² moves: lower T")},
                     {reheat, 1, TANSAKU_TR("if T < cold: T ← hot")},
                     {report, 0, TANSAKU_TR("report the board")}},
            .series = {{TANSAKU_TR("Cost")},
                       {TANSAKU_TR("Lowest cost")},
                       {TANSAKU_TR("Temperature"), 1}},
        },
        runObserved<Annealing>,
    };
}

} // namespace tansaku::sudoku
