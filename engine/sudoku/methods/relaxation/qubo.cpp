// Quadratic unconstrained binary optimisation, the form that annealing hardware takes. No rule is
// enforced: a cell may hold two digits or none, at a price in energy.

#include "engine/sudoku/methods/relaxation/qubo.h"

#include "engine/search/engine.h"
#include "engine/sudoku/methods/relaxation/qubo_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

namespace tansaku::sudoku {

BitField::BitField(const ExactCover& cover, double temperature)
    : cover_(cover), bits_(cover.options.size()), loads_(cover.groups.size()),
      energy_(static_cast<int>(cover.groups.size())) {
    for (int rise = 0; rise <= 8 * largestBoxSide * largestBoxSide; ++rise) {
        thresholds_.push_back(static_cast<std::uint64_t>(0x1p63 * std::exp(-rise / temperature)));
    }
}

namespace {

enum Line : std::uint8_t { start, loop, pick, downhill, uphill, report };
enum Panel : std::uint8_t { groupPanel, bitPanel };

template <class Observer> class Qubo {
public:
    Qubo(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle),
          bitCount_(static_cast<int>(cover_.options.size())),
          field_(cover_, search.real("temperature")) {}

    void run() {
        if (!canStart(observer_, search_, start, puzzle_, cover_)) {
            return;
        }
        show();
        observer_.step(start,
                       TANSAKU_TR("Each candidate is a bit, and all start off. Every "
                                  "empty group costs 1, so the energy is %1."),
                       field_.energy());
        Iterations iterations(search_);
        while (field_.energy() > 0) {
            if (!iterations.next(0)) {
                return;
            }
            sweep();
        }
        std::vector<int> chosen;
        for (int option = 0; option < bitCount_; ++option) {
            if (field_.isOn(option)) {
                chosen.push_back(option);
            }
        }
        show();
        submitOptions(observer_, cover_, chosen);
        observer_.step(report, TANSAKU_TR("The energy is 0: every group has exactly "
                                          "one bit on. That is a solution."));
    }

private:
    void sweep() {
        int option = 0;
        // A copy stays in a register, which the search's own generator cannot.
        Random random = search_.random();
        for (; option < bitCount_ && field_.energy() > 0; ++option) {
            if (Observer::watching && search_.nodes() == 0 && Pace::tellsInFull(option + 1)) {
                tellCost(option);
            }
            const int before = field_.energy();
            if (field_.tryFlip(option, random) && Observer::watching && pace_.due(++flips_)) {
                tellFlip(option, field_.energy() - before);
            }
        }
        search_.random() = random;
        search_.countNodes(option);
    }

    void tellCost(int option) {
        const Choice bit = cover_.options[option];
        observer_.mark(Role::Option, bit.variable, bit.value);
        observer_.step(pick, TANSAKU_TR("Flipping %1 would change the energy by %2."), bit,
                       field_.cost(option));
    }

    void tellFlip(int option, int rise) {
        const auto [cell, digit] = cover_.options[option];
        const bool on = field_.isOn(option);
        show();
        observer_.mark(Role::Focus, cell, digit);
        Text text = on ? TANSAKU_TR("Switch %1 on: it costs nothing. The energy is %2.")
                       : TANSAKU_TR("Switch %1 off: it costs nothing. The energy is %2.");
        if (rise > 0) {
            text = on ? TANSAKU_TR("Heat switches %1 on, and the energy rises to %2.")
                      : TANSAKU_TR("Heat switches %1 off, and the energy rises to %2.");
        } else if (rise < 0) {
            text = on ? TANSAKU_TR("Switch %1 on: the energy falls to %2.")
                      : TANSAKU_TR("Switch %1 off: the energy falls to %2.");
        }
        observer_.step(rise > 0 ? uphill : downhill, text, cover_.options[option], field_.energy());
    }

    void show() {
        if constexpr (Observer::watching) {
            std::vector<double> bits(bitCount_);
            for (int option = 0; option < bitCount_; ++option) {
                bits[option] = field_.isOn(option) ? 1 : 0;
            }
            showWeights(observer_, bitPanel, puzzle_, cover_, bits);
            observer_.draw(groupPanel, [&] { return loadGraph(puzzle_.size(), cover_, field_); });
            observer_.measure(0, field_.energy());
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    int bitCount_;
    BitField field_;
    Pace pace_;
    std::int64_t flips_ = 0;
};

} // namespace

Engine<Puzzle> quboEngine() {
    return {
        {
            .id = "qubo",
            .name = TANSAKU_TR("QUBO with Metropolis flips"),
            .family = Family::Relaxation,
            .summary = TANSAKU_TR("Flips single bits at a steady temperature until a "
                                  "quadratic energy reaches zero."),
            .card = {TANSAKU_TR("A bit for each candidate."),
                     TANSAKU_TR("A penalty (Σx − 1)² for each group of bits."),
                     TANSAKU_TR("A state of energy 0."),
                     TANSAKU_TR("The energy never reached 0. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .revision = 2,
            .showcase = "sudoku-gentle",
            .options = {{.id = "temperature",
                         .type = Option::Type::Real,
                         .standard = 0.55,
                         .lowest = 0.01,
                         .highest = 10,
                         .label = TANSAKU_TR("Temperature"),
                         .help = TANSAKU_TR("Too cold, and the bits freeze in a wrong "
                                            "state; too hot, and they never settle.")},
                        iterationBudget(3e6)},
            .code = {{start, 0, TANSAKU_TR("all bits off; E = Σ (Σx − 1)²")},
                     {loop, 0, TANSAKU_TR("while E > 0, for each bit in turn:"), noStep},
                     {pick, 1, TANSAKU_TR("Δ ← what a flip adds to E"), sinceRevision(2)},
                     {downhill, 1, TANSAKU_TR("if Δ ≤ 0: flip it")},
                     {uphill, 1, TANSAKU_TR("else flip with chance e^(−Δ/T)")},
                     {report, 0, TANSAKU_TR("report the bits that are on")}},
            .series = {{TANSAKU_TR("Energy")}},
            .pictures = {TANSAKU_TR("The groups of bits"), TANSAKU_TR("Bits")},
        },
        runObserved<Qubo>,
    };
}

} // namespace tansaku::sudoku
