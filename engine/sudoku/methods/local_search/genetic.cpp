// A genetic algorithm whose genes are whole boxes. A child competes only with its own parent, which
// keeps the population varied for longer than letting the best boards take over.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/local_search/local_search.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t {
    deal,
    loop,
    each,
    tournament,
    cross,
    mutation,
    replace,
    discard,
    restart,
    report
};
enum Series : std::uint8_t { lowestSeries, meanSeries };
enum Panel : std::uint8_t { populationPanel };

template <class Observer> class Evolution {
public:
    Evolution(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), space_(puzzle), child_(space_, search.random()),
          stopping_(space_, search), size_(search.integer("population")),
          patience_(search.integer("patience")) {}

    void run() {
        populate();
        observer_.step(deal,
                       TANSAKU_TR("Deal %1 boards at random. The best, shown here, costs %2."),
                       size_, child_.cost());
        int record = child_.cost();
        std::int64_t stalled = 0;
        while (breedGeneration()) {
            const int lowest = measure().cost();
            stalled = lowest < record ? 0 : stalled + 1;
            record = lowest;
            if (stalled == patience_) {
                populate();
                record = child_.cost();
                stalled = 0;
                observer_.step(
                    restart,
                    TANSAKU_TR("The best cost has stopped falling, so deal %1 new boards."), size_);
            }
        }
        reportIfSolved(observer_, report, child_);
    }

private:
    void populate() {
        population_.clear();
        do {
            population_.emplace_back(space_, search_.random());
        } while (std::ssize(population_) < size_ && !search_.interrupted());
        child_ = measure();
        child_.show(observer_);
        observer_.draw(populationPanel, [&] { return chart(-1); });
    }

    /// False when the run is over.
    bool breedGeneration() {
        for (int parent = 0; parent < std::ssize(population_); ++parent) {
            if (stopping_.reached(child_)) {
                return false;
            }
            search_.countNodes();
            crossOver(parent, chooseMate(parent));
            mutate();
            compete(parent);
        }
        return !stopping_.reached(child_);
    }

    int chooseMate(int parent) {
        Random& random = search_.random();
        const int one = random.below(std::ssize(population_));
        const int other = random.below(std::ssize(population_));
        const int mate = population_[other].cost() < population_[one].cost() ? other : one;
        population_[mate].show(observer_);
        observer_.draw(populationPanel, [&] { return chart(parent, mate); });
        observer_.step(tournament,
                       TANSAKU_TR("Board %1, which costs %2, wins the draw to mate with board %3."),
                       mate + 1, population_[mate].cost(), parent + 1);
        return mate;
    }

    void crossOver(int parent, int mate) {
        child_ = population_[parent];
        const int boxes = space_.puzzle.size();
        int taken = 0;
        for (int box = 0; box < boxes; ++box) {
            if (search_.random().below(boxes) == 0) {
                child_.copyBox(box, population_[mate]);
                observer_.mark(Role::Region, (2 * boxes) + box);
                ++taken;
            }
        }
        child_.show(observer_);
        observer_.step(
            cross,
            TANSAKU_TR(
                "Copy board %1, with %2 of its boxes taken from board %3, which won a tournament."),
            parent + 1, taken, mate + 1);
    }

    void mutate() {
        // Several chances, one swap on average: now and then none, or a jump of two or three.
        constexpr int chances = 4;
        for (int chance = 0; chance < chances; ++chance) {
            if (search_.random().below(chances) == 0) {
                const Swap swap = search_.random().pick(space_.swaps);
                child_.apply(swap);
                child_.show(observer_, swap);
                observer_.step(mutation,
                               TANSAKU_TR("A mutation swaps %1 and %2. The child now costs %3."),
                               Variable{swap.first}, Variable{swap.second}, child_.cost());
            }
        }
    }

    void compete(int parent) {
        const int toBeat = population_[parent].cost();
        const bool survives = child_.cost() <= toBeat;
        if (survives) {
            population_[parent] = child_;
            observer_.draw(populationPanel, [&] { return chart(parent); });
        }
        child_.show(observer_);
        observer_.step(
            survives ? replace : discard,
            survives
                ? TANSAKU_TR(
                      "The child costs %1, no more than its parent’s %2, and replaces board %3.")
                : TANSAKU_TR("The child costs %1, more than its parent’s %2, so board %3 stays."),
            child_.cost(), toBeat, parent + 1);
    }

    /// Plots the population's costs, and returns its best board.
    const BoxBoard& measure() {
        const BoxBoard& best = *std::ranges::min_element(population_, {}, &BoxBoard::cost);
        if constexpr (Observer::watching) {
            double total = 0;
            for (const BoxBoard& board : population_) {
                total += board.cost();
            }
            observer_.measure(lowestSeries, best.cost());
            observer_.measure(meanSeries, total / std::ssize(population_));
        }
        return best;
    }

    [[nodiscard]] Bars chart(int parent, int mate = -1) const {
        Bars bars{.across = TANSAKU_TR("Board"),
                  .up = TANSAKU_TR("Cost"),
                  .key = {{TANSAKU_TR("parent"), Legend::Shape::Square, Tone::Active},
                          {TANSAKU_TR("mate"), Legend::Shape::Square, Tone::Good}}};
        for (int index = 0; index < std::ssize(population_); ++index) {
            const Tone tone = index == mate ? Tone::Good : Tone::Plain;
            bars.heights.push_back(population_[index].cost());
            bars.tones.push_back(index == parent ? Tone::Active : tone);
        }
        return bars;
    }

    Search& search_;
    Observer observer_;
    BoxSpace space_;
    BoxBoard child_;
    StoppingRule stopping_;
    std::int64_t size_;
    std::int64_t patience_;
    std::vector<BoxBoard> population_;
};

} // namespace

Engine<Puzzle> geneticEngine() {
    return {
        {
            .id = "genetic",
            .name = TANSAKU_TR("Genetic algorithm"),
            .family = Family::LocalSearch,
            .summary = TANSAKU_TR("Breeds boards that trade boxes and mutate, and "
                                  "keeps each child that is no worse."),
            .card = localSearchCard,
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .revision = 2,
            .showcase = "sudoku-nearly",
            .options = {{.id = "population",
                         .standard = 30,
                         .lowest = 2,
                         .highest = 500,
                         .label = TANSAKU_TR("Population"),
                         .help = TANSAKU_TR("How many boards breed together.")},
                        {.id = "patience",
                         .standard = 500,
                         .lowest = 1,
                         .highest = 1e9,
                         .label = TANSAKU_TR("Patience"),
                         .help = TANSAKU_TR(
                             "Generations without a better board before all are dealt anew.")},
                        moveBudget(4e7,
                                   TANSAKU_TR("How many children to breed before giving up."))},
            .code = {{deal, 0, TANSAKU_TR("deal a population of boards")},
                     {loop, 0, TANSAKU_TR("until some board costs 0:"), noStep},
                     {each, 1, TANSAKU_TR("for each parent:"), noStep},
                     {tournament, 2, TANSAKU_TR("mate ← better of two boards"), sinceRevision(2)},
                     {cross, 2, TANSAKU_TR("child ← parent, some boxes mate’s")},
                     {mutation, 2, TANSAKU_TR("make about one random swap")},
                     {replace, 2, TANSAKU_TR("if no worse: replace the parent")},
                     {discard, 2, TANSAKU_TR("else drop the child")},
                     {restart, 1, TANSAKU_TR("if stalled for long: deal anew")},
                     {report, 0, TANSAKU_TR("report that board")}},
            .series = {{TANSAKU_TR("Lowest cost")}, {TANSAKU_TR("Mean cost")}},
            .pictures = {TANSAKU_TR("Population")},
        },
        runObserved<Evolution>,
    };
}

} // namespace tansaku::sudoku
