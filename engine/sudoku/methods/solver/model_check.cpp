// An explicit-state model checker. The system fills the blanks in reading order, and its state is
// only what matters to its future: which digits each house has. So many boards share one state,
// which is stored and expanded once. The claim to check is "the board is never complete".

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/shared/tally.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { start, loop, image, holds, violated, backwards, trace, report };
enum Panel : std::uint8_t { frontierPanel, counterexamplePanel };
enum Series : std::uint8_t { states, paths };

/// A state is a string of bits, one for each house and digit.
class FillingSystem {
public:
    explicit FillingSystem(const Puzzle& puzzle)
        : geometry_(Geometry::of(puzzle)), initial_(((3 * puzzle.cellCount()) + 7) / 8, 0) {
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            if (puzzle.givens[cell] == 0) {
                blanks_.push_back(cell);
            } else {
                fire(initial_, {cell, puzzle.givens[cell]});
            }
        }
    }

    [[nodiscard]] const std::string& initial() const { return initial_; }
    /// The cell that is filled at each time.
    [[nodiscard]] const std::vector<int>& blanks() const { return blanks_; }

    /// Takes the transition, unless a house of the cell has the digit already.
    bool fire(std::string& state, Choice move) const { return flipIfAll(state, move, false); }
    /// Takes it back, unless a house of the cell lacks the digit.
    bool unfire(std::string& state, Choice move) const { return flipIfAll(state, move, true); }

private:
    bool flipIfAll(std::string& state, Choice move, bool set) const {
        std::array<int, 3> bits = geometry_.housesOf[move.variable];
        for (int& bit : bits) {
            bit = (bit * geometry_.size) + move.value - 1;
            if (((digitIn(state, bit / 8) >> (bit % 8)) & 1) != static_cast<int>(set)) {
                return false;
            }
        }
        for (const int bit : bits) {
            state[bit / 8] = static_cast<char>(digitIn(state, bit / 8) ^ (1 << (bit % 8)));
        }
        return true;
    }

    const Geometry& geometry_;
    std::string initial_;
    std::vector<int> blanks_;
};

template <class Observer> class Reachability {
public:
    Reachability(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), budget_(search), system_(puzzle),
          board_(puzzle.givens) {
        budget_.foresee(
            [this] { return Tally::bytesPerRow(system_.initial().size()) * likelyWidth(puzzle_); });
    }

    void run() {
        frontiers_.emplace_back(system_.initial().size()).add(system_.initial(), 1);
        showFrontiers();
        observer_.step(start, TANSAKU_TR("The claim to check: from the state of the "
                                         "givens, the board is never complete."));
        for (const int cell : system_.blanks()) {
            if (!advance(cell)) {
                return;
            }
            if (frontiers_.back().size() == 0) {
                observer_.mark(Role::Conflict, cell);
                observer_.step(holds,
                               TANSAKU_TR("No state can fill %1. The claim "
                                          "holds, so there is no solution."),
                               Variable{cell});
                search_.exhaust();
                return;
            }
        }
        // Every house of a complete board has every digit, so there is one complete state.
        const Ways total = frontiers_.back().ways(0);
        observer_.step(violated,
                       TANSAKU_TR("The complete state is reachable, so the claim is "
                                  "false. Paths that reach it: %1."),
                       shown(total));
        std::string state(frontiers_.back()[0]);
        traceBack(state, std::ssize(system_.blanks()));
        settleCount(search_, total);
    }

private:
    bool advance(int cell) {
        const Tally& frontier = frontiers_.back();
        Tally next(system_.initial().size());
        std::string state;
        Digits fired = 0;
        for (std::size_t from = 0; from < frontier.size(); ++from) {
            state = frontier[from];
            for (const int digit : DigitsIn{puzzle_.allowed(cell)}) {
                if (system_.fire(state, {cell, digit})) {
                    next.add(state, frontier.ways(from));
                    system_.unfire(state, {cell, digit});
                    fired |= digitBit(digit);
                    search_.countNodes();
                }
            }
            if (search_.done() || !budget_.fits(next.bytesWhileGrowing())) {
                return false;
            }
        }
        budget_.hold(next.bytes());
        frontiers_.push_back(std::move(next));
        showFrontiers();
        observer_.setCandidates(cell, fired);
        observer_.mark(Role::Focus, cell);
        observer_.step(image,
                       TANSAKU_TR("Fill %1 in every way from every state. Distinct "
                                  "states reached: %2."),
                       Variable{cell}, frontiers_.back().size());
        return true;
    }

    /// Follows every path that reaches `state` at that time. False when no more is wanted.
    bool traceBack(std::string& state, int time) {
        if (time == 0) {
            observer_.submit(rootNode, board_);
            observer_.step(report, TANSAKU_TR("The path is back at the first state. "
                                              "This counterexample is a solution."));
            return wantsAnother(search_);
        }
        const int cell = system_.blanks()[time - 1];
        for (const int digit : DigitsIn{puzzle_.allowed(cell)}) {
            if (!system_.unfire(state, {cell, digit})) {
                continue;
            }
            if (frontiers_[time - 1].find(state)) {
                board_[cell] = digit;
                observer_.setAll(board_);
                observer_.mark(Role::Focus, cell);
                observer_.draw(counterexamplePanel, [&] { return counterexample(time); });
                observer_.step(trace,
                               TANSAKU_TR("Taking back %1 gives a state of frontier %2, "
                                          "so that move is on the path."),
                               Choice{cell, digit}, time - 1);
                if (!traceBack(state, time - 1)) {
                    return false;
                }
                board_[cell] = 0;
            }
            system_.fire(state, {cell, digit});
        }
        return true;
    }

    void showFrontiers() {
        if constexpr (Observer::watching) {
            const Tally& newest = frontiers_.back();
            double reaching = 0;
            for (std::size_t state = 0; state < newest.size(); ++state) {
                reaching += static_cast<double>(newest.ways(state));
            }
            observer_.measure(states, static_cast<double>(newest.size()));
            observer_.measure(paths, reaching);
            Bars bars{TANSAKU_TR("Cells filled"), TANSAKU_TR("States"),
                      std::vector<float>(system_.blanks().size() + 1),
                      std::vector<Tone>(system_.blanks().size() + 1)};
            std::ranges::transform(frontiers_, bars.heights.begin(), &Tally::size);
            for (std::size_t time = 0; time < bars.heights.size(); ++time) {
                bars.labels.push_back(std::to_string(time));
            }
            bars.tones[frontiers_.size() - 1] = Tone::Active;
            observer_.draw(frontierPanel, [&] { return bars; });
        }
    }

    /// The path from that time on, as far as a panel shows it.
    [[nodiscard]] Table counterexample(int time) const {
        Table table{{TANSAKU_TR("Time"), TANSAKU_TR("Move"), TANSAKU_TR("States")}};
        const int last = std::min<int>(time + 11, std::ssize(system_.blanks()));
        for (int later = time; later <= last; ++later) {
            const int cell = system_.blanks()[later - 1];
            table.rows.push_back({{later, Choice{cell, board_[cell]}, frontiers_[later].size()},
                                  later == time ? Tone::Active : Tone::Plain});
        }
        return table;
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    FillingSystem system_;
    /// The states first reached at each time, each with the number of paths to it.
    std::vector<Tally> frontiers_;
    Solution board_;
};

} // namespace

Engine<Puzzle> modelCheckEngine() {
    return {
        {
            .id = "model-check",
            .name = TANSAKU_TR("Model checking"),
            .family = Family::Solver,
            .summary = TANSAKU_TR("Refutes the claim that the board is never complete."),
            .card = {TANSAKU_TR("A state says which digits each house has so far."),
                     TANSAKU_TR("Guards on the transitions that fill the next blank."),
                     TANSAKU_TR("A counterexample: a path to the complete state."),
                     TANSAKU_TR("The claim holds: there is no solution. Too many states "
                                "for the memory prove nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-gentle",
            .options = {memoryOption()},
            .code = {{start, 0, TANSAKU_TR("frontier 0 = the givens' state")},
                     {loop, 0, TANSAKU_TR("for each blank in turn:"), noStep},
                     {image, 1, TANSAKU_TR("next frontier = all successors")},
                     {holds, 1, TANSAKU_TR("if it is empty: the claim holds")},
                     {violated, 0, TANSAKU_TR("the claim is false")},
                     {backwards, 0, TANSAKU_TR("for each frontier, last first:"), noStep},
                     {trace, 1, TANSAKU_TR("find a predecessor in it")},
                     {report, 0, TANSAKU_TR("report the counterexample")}},
            .series = {{TANSAKU_TR("States"), 0, true}, {TANSAKU_TR("Paths"), 0, true}},
            .pictures = {TANSAKU_TR("Frontier sizes"), TANSAKU_TR("Counterexample")},
        },
        runObserved<Reachability>,
    };
}

} // namespace tansaku::sudoku
