// The rules conjoined into one binary decision diagram by BuDDy.

#include "engine/search/engine.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/solver/diagrams/diagram_steps.h"

#include <bdd.h>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { start, loop, conjoin, contradiction, count, walk, report };

/// A node's 20 bytes, and its share of BuDDy's six caches at the ratio below.
constexpr double bytesPerNode = 38;
constexpr int nodesPerCacheEntry = 8;
/// BuDDy doubles its table when a collection frees no more than this percentage.
constexpr int fewestFreePercent = 40;

/// BuDDy has one node table for the whole process, and its hooks take no argument.
std::timed_mutex buddyMutex;
MemoryBudget* activeBudget = nullptr;

/// Thrown through BuDDy, which offers no other way out of a long operation.
struct Abandoned {};

void afterCollection(int before, bddGbcStat* table) {
    const bool grows =
        before == 0 && 100.0 * table->freenodes / table->nodes < fewestFreePercent + 1;
    if (doneByTheClock(activeBudget->search()) ||
        (grows && !activeBudget->fits(2 * bytesPerNode * table->nodes))) {
        throw Abandoned{};
    }
}

/// BuDDy, set up for one run. The caller holds `buddyMutex`.
class Buddy {
public:
    Buddy(int variables, MemoryBudget& budget) {
        if (const int code = bdd_init((8 * variables) + 2000, 256); code != 0) {
            throw std::runtime_error(bdd_errstring(code));
        }
        // Without a variable, `bdd_done` would free the last run's tables again.
        bdd_setvarnum(std::max(variables, 1));
        activeBudget = &budget;
        bdd_gbc_hook(afterCollection);
        bdd_error_hook([](int code) { throw std::runtime_error(bdd_errstring(code)); });
        bdd_setcacheratio(nodesPerCacheEntry);
        bdd_setminfreenodes(fewestFreePercent);
        bdd_setmaxincrease(1 << 30);
        primeStack();
    }
    ~Buddy() { bdd_done(); }
    Buddy(const Buddy&) = delete;
    Buddy& operator=(const Buddy&) = delete;

private:
    /// BuDDy 2.4 claims a slot of its reference stack before it fills it, so a collection can
    /// follow whatever `malloc` left there. One operation of full depth writes every slot.
    static void primeStack() {
        bdd all = bddtrue;
        for (int variable = bdd_varnum() - 1; variable >= 0; --variable) {
            all &= bdd_ithvar(variable);
        }
        all &= bdd_nithvar(bdd_varnum() - 1);
    }
};

/// The rules so far, as one function. At first it is ⊤.
class Conjunction {
public:
    Conjunction(const Puzzle& puzzle, int variables, Search& search)
        : budget_(search), buddy_(variables, budget_), copy_(variables) {
        budget_.foresee([&puzzle] { return bytesPerNode * likelyWidth(puzzle); });
    }

    /// Conjoins "exactly one of these ascending variables". False when the run ends meanwhile.
    bool requireOne(const std::vector<int>& variables) {
        try {
            bdd none = bddtrue;
            bdd one = bddfalse;
            for (const int variable : std::views::reverse(variables)) {
                one = bdd_ite(bdd_ithvar(variable), none, one);
                none &= bdd_nithvar(variable);
            }
            rules_ &= one;
        } catch (const Abandoned&) {
            return false;
        }
        return !doneByTheClock(budget_.search());
    }

    [[nodiscard]] bool empty() const { return rules_.id() == Diagram::bottom; }

    /// A copy, valid until the next call. Null when the run ends meanwhile.
    const Diagram* diagram() {
        copy_.vertices.resize(2);
        std::vector<int> places(bdd_getallocnum());
        copy_.root = copyOut(rules_.id(), places);
        return budget_.search().done() ? nullptr : &copy_;
    }

private:
    /// BuDDy numbers its terminals as `Diagram` does.
    int copyOut(BDD node, std::vector<int>& places) {
        if (node <= Diagram::top) {
            return node;
        }
        if (places[node] == 0 && !budget_.search().done()) {
            const int low = copyOut(bdd_low(node), places);
            const int high = copyOut(bdd_high(node), places);
            places[node] = std::ssize(copy_.vertices);
            copy_.vertices.push_back({bdd_var(node), low, high});
        }
        return places[node];
    }

    MemoryBudget budget_;
    Buddy buddy_;
    bdd rules_ = bddtrue;
    Diagram copy_;
};

template <class Observer> class BddCompiler {
public:
    BddCompiler(const Puzzle& puzzle, Search& search)
        : search_(search), observer_(search), cover_(puzzle),
          rules_(puzzle, std::ssize(cover_.options), search),
          steps_(puzzle, cover_, search, Reduction::Ordinary) {}

    void run() {
        if constexpr (Observer::watching) {
            steps_.tellStart(start, rules_.diagram());
        }
        for (const ExactCover::Group& group : groupsByLastVariable(cover_)) {
            observer_.flush();
            if (search_.done() || !rules_.requireOne(group.options)) {
                return;
            }
            search_.countNodes();
            if constexpr (Observer::watching) {
                steps_.tellRule(conjoin, group, rules_.diagram());
            }
            if (rules_.empty()) {
                steps_.tellEmpty(contradiction);
                search_.exhaust();
                return;
            }
        }
        const Diagram* diagram = rules_.diagram();
        if (diagram == nullptr) {
            return;
        }
        const Ways total = steps_.countPaths(count, *diagram);
        steps_.followEachPath(walk, diagram->root, [&] { steps_.submit(report); });
        settleCount(search_, total);
    }

private:
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    Conjunction rules_;
    DiagramSteps<Observer> steps_;
};

void run(const Puzzle& puzzle, Search& search) {
    std::unique_lock lock(buddyMutex, std::try_to_lock);
    if (!lock && search.recorder() != nullptr) {
        Observer<true> observer(search);
        observer.step(start, TANSAKU_TR("Another run is using BuDDy, so this one waits."));
        observer.flush();
    }
    while (!lock && !lock.try_lock_for(std::chrono::milliseconds(5))) {
        if (doneByTheClock(search)) {
            return;
        }
    }
    runObserved<BddCompiler>(puzzle, search);
}

} // namespace

Engine<Puzzle> bddEngine() {
    return {
        {
            .id = "bdd",
            .name = TANSAKU_TR("Binary decision diagram"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("BuDDy conjoins the rules into one Boolean function."),
            .card = {TANSAKU_TR("Each candidate of each blank: true or false."),
                     TANSAKU_TR("An exactly-one function for each group, all conjoined."),
                     TANSAKU_TR("A diagram whose paths to ⊤ are the solutions."),
                     TANSAKU_TR("The diagram ⊥ means no solution. A diagram that "
                                "outgrows the memory proves nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .reentrant = false,
            .showcase = "sudoku-four-ways",
            .options = {memoryOption()},
            .code = {{start, 0, TANSAKU_TR("f = ⊤")},
                     {loop, 0, TANSAKU_TR("for each group, by last variable:"), noStep},
                     {conjoin, 1, TANSAKU_TR("f = f ∧ exactly one of the group")},
                     {contradiction, 1, TANSAKU_TR("if f = ⊥: stop")},
                     {count, 0, TANSAKU_TR("count the paths to ⊤")},
                     {walk, 0, TANSAKU_TR("follow a path")},
                     {report, 0, TANSAKU_TR("report its true variables")}},
            .series = {{TANSAKU_TR("BDD nodes"), 0, true}},
            .pictures = {TANSAKU_TR("The diagram")},
        },
        run,
    };
}

} // namespace tansaku::sudoku
