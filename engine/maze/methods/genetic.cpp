// A genetic algorithm over whole legal routes. A child competes only with its own parent, which
// keeps one good route from taking over the population.

#include "engine/maze/checker.h"
#include "engine/maze/crossover.h"
#include "engine/maze/methods/local_search.h"
#include "engine/search/engine.h"

#include <algorithm>

namespace tansaku::maze {
namespace {

enum Line : std::uint8_t { seed, loop, select, breed, mutate, replace, discard, record, stall };
enum Series : std::uint8_t { leader, mean, best };

constexpr int blindMutations = 4;

struct Member {
    std::vector<int> route;
    std::int64_t score = 0;
};

template <class Observer> class Evolution {
public:
    Evolution(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), crossed_(puzzle),
          budget_(search.integer("moves")), mutations_(search.integer("mutations")),
          crossover_(search.real("crossover")) {}

    void run() {
        while (!finished() && populate()) {
            EditableRoute child(puzzle_, population_.front().route);
            for (int stalled = 0; stalled < search_.integer("patience") && !finished();) {
                const std::int64_t before = topScore();
                for (int parent = 0; parent < std::ssize(population_) && !finished(); ++parent) {
                    raiseChild(parent, child);
                }
                stalled = topScore() > before ? 0 : stalled + 1;
            }
            if (!finished()) {
                observer_.step(stall,
                               TANSAKU_TR("The population has stalled at %1, so start afresh."),
                               topScore());
            }
        }
    }

private:
    bool finished() { return doneOrOutOfMoves(search_, budget_); }

    [[nodiscard]] const Member& top() const {
        return *std::ranges::max_element(population_, {}, &Member::score);
    }
    [[nodiscard]] std::int64_t topScore() const { return top().score; }

    bool populate() {
        population_.clear();
        do {
            const auto route = randomRoute(puzzle_, search_.random());
            if (!route) {
                search_.giveUp(noRouteToImprove());
                return false;
            }
            search_.countNodes();
            population_.push_back({*route, replay(puzzle_, *route).value_or(0)});
        } while (std::ssize(population_) < search_.integer("population") && !finished());
        showRoute(observer_, puzzle_, top().route);
        showPopulation(-1, Tone::Plain);
        observer_.step(seed, TANSAKU_TR("Begin with random routes. The best of them scores %1."),
                       topScore());
        keepIfBest(observer_, record, search_, puzzle_, top().route, topScore(), best);
        return true;
    }

    void raiseChild(int index, EditableRoute& child) {
        Member& parent = population_[index];
        child.assign(search_.random().chance(crossover_) ? mate(index) : parent.route);
        const std::int64_t born = child.score();
        for (int tried = 0; tried < mutations_ && !finished(); ++tried) {
            search_.countNodes();
            // The first few stand whatever they cost: the rest may find a better way back.
            if (child.propose(search_.random(), edit_) &&
                (edit_.score >= child.score() || tried < blindMutations)) {
                child.apply(edit_);
            }
        }
        showRoute(observer_, puzzle_, child.junctions());
        observer_.step(mutate, TANSAKU_TR("Mutations take the child of route %1 from %2 to %3."),
                       index + 1, born, child.score());

        const std::int64_t before = parent.score;
        if (child.score() < before) {
            showPopulation(index, Tone::Bad);
            observer_.step(discard, TANSAKU_TR("The child's %1 is below its parent's %2: drop it."),
                           child.score(), before);
            return;
        }
        parent = {child.junctions(), child.score()};
        showPopulation(index, Tone::Good);
        observer_.step(replace, TANSAKU_TR("The child, with %1, replaces its parent, with %2."),
                       child.score(), before);
        keepIfBest(observer_, record, search_, puzzle_, parent.route, parent.score, best);
    }

    /// The parent's head with a mate's tail, or the parent's own route when they do not fit.
    const std::vector<int>& mate(int index) {
        const int one = search_.random().below(std::ssize(population_));
        const int other = search_.random().below(std::ssize(population_));
        const int winner = population_[one].score >= population_[other].score ? one : other;
        showRoute(observer_, puzzle_, population_[winner].route);
        showPopulation(winner, Tone::Active);
        observer_.step(
            select, TANSAKU_TR("Route %1, which scores %2, wins the draw to mate with route %3."),
            winner + 1, population_[winner].score, index + 1);

        const std::vector<int>& own = population_[index].route;
        const auto joint = cross(own, population_[winner].route, search_.random(), crossed_);
        if (!joint) {
            showRoute(observer_, puzzle_, own);
            observer_.step(breed,
                           TANSAKU_TR("The two do not join into a route, so copy route %1 alone."),
                           index + 1);
            return own;
        }
        showRoute(observer_, puzzle_, crossed_.junctions());
        observer_.mark(Role::Region, own[*joint]);
        for (int place = *joint + 1; place < std::ssize(crossed_.variables()); ++place) {
            observer_.mark(Role::Focus, crossed_.variables()[place]);
        }
        observer_.step(breed,
                       TANSAKU_TR("Follow route %1 to junction %2, then route %3. That scores %4."),
                       index + 1, Region{own[*joint]}, winner + 1, crossed_.score());
        return crossed_.junctions();
    }

    void showPopulation(int marked, Tone tone) {
        observer_.draw(0, [&] {
            Bars bars{TANSAKU_TR("route"), TANSAKU_TR("score")};
            double sum = 0;
            for (const Member& member : population_) {
                bars.tones.push_back(std::ssize(bars.heights) == marked ? tone : Tone::Plain);
                bars.heights.push_back(static_cast<float>(member.score));
                sum += static_cast<double>(member.score);
            }
            observer_.measure(leader, static_cast<double>(topScore()));
            observer_.measure(mean, sum / static_cast<double>(population_.size()));
            return bars;
        });
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    Walk crossed_;
    std::int64_t budget_;
    std::int64_t mutations_;
    double crossover_;
    std::vector<Member> population_;
    Edit edit_;
};

} // namespace

Engine<Puzzle> geneticEngine() {
    using enum Option::Type;
    return {
        {
            .id = "genetic",
            .name = TANSAKU_TR("Genetic algorithm"),
            .family = Family::LocalSearch,
            .summary =
                TANSAKU_TR("Breeds routes by joining the head of one to the tail of another."),
            .card = {TANSAKU_TR("A population of whole routes."),
                     TANSAKU_TR("A child is repaired until no road repeats."),
                     TANSAKU_TR("A good route, with no proof that it is the best."),
                     TANSAKU_TR("The routes may grow alike and stop improving.")},
            .goals = {Goal::Best},
            .options = {{"moves", Integer, 1.5e7, 1, 1e15, TANSAKU_TR("Moves"),
                         TANSAKU_TR("How many changes to try in all.")},
                        {"population", Integer, 30, 2, 500, TANSAKU_TR("Population"),
                         TANSAKU_TR("How many routes live at once.")},
                        {"crossover", Real, 0.5, 0, 1, TANSAKU_TR("Crossover rate"),
                         TANSAKU_TR("The chance that a child has two parents.")},
                        {"mutations", Integer, 200, 1, 1e6, TANSAKU_TR("Mutations"),
                         TANSAKU_TR("How many changes are tried on each child. Past "
                                    "the first few, a harmful one is undone.")},
                        {"patience", Integer, 50, 1, 1e6, TANSAKU_TR("Patience"),
                         TANSAKU_TR("Generations without progress before a fresh start.")}},
            .code = {{seed, 0, TANSAKU_TR("make a population of random routes")},
                     {loop, 0, TANSAKU_TR("for each parent, over and over:"), noStep},
                     {select, 1, TANSAKU_TR("maybe pick the better of two mates")},
                     {breed, 2, TANSAKU_TR("child = own head + mate's tail")},
                     {mutate, 1, TANSAKU_TR("mutate the child")},
                     {replace, 1, TANSAKU_TR("if no worse: replace the parent")},
                     {discard, 1, TANSAKU_TR("else drop the child")},
                     {record, 1, TANSAKU_TR("remember the best route")},
                     {stall, 0, TANSAKU_TR("when it stalls, start again")}},
            .series = {{TANSAKU_TR("best in the population")},
                       {TANSAKU_TR("mean score")},
                       {TANSAKU_TR("best score")}},
            .pictures = {TANSAKU_TR("Population")},
        },
        runObserved<Evolution>,
    };
}

} // namespace tansaku::maze
