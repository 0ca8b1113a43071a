// Coupled oscillators. A house holds every digit once exactly when its phases are evenly spread,
// that is when Z = Σ e^(ikθ) vanishes for k = 1 … n − 1. Plain Kuramoto repulsion asks this of
// k = 1 alone, which many wrong boards satisfy; the default is an extension that asks it of every
// k, and adds a leaky Lagrange multiplier λ to push the phases out of local minima.

#include "engine/sudoku/methods/dynamics/oscillator.h"

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/dynamics/oscillator_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>

namespace tansaku::sudoku {
namespace {

constexpr double harmonicFalloff = -1.7;
constexpr double memoryGain = 4.5;
constexpr double memoryLeak = 0.3;
constexpr double fieldOfAGiven = 0.3;
constexpr double pullToDigits = 0.7;

} // namespace

PhaseNetwork::PhaseNetwork(const Puzzle& puzzle, Coupling coupling, Random& random)
    : geometry_(Geometry::of(puzzle)), size_(puzzle.size()),
      harmonics_(coupling == Coupling::Harmonics ? size_ - 1 : 1),
      extended_(coupling == Coupling::Harmonics), phases_(puzzle.cellCount()),
      waves_(phases_.size() * size_), fields_(waves_.size()),
      pinnedSums_(geometry_.houses.size() * size_), memories_(pinnedSums_.size()) {
    for (int harmonic = 1; harmonic <= harmonics_; ++harmonic) {
        strengths_.push_back(std::pow(harmonic, harmonicFalloff));
    }
    const auto addDigit = [&](std::vector<Wave>& table, int row, int digit, double weight) {
        for (int index = 0; index < harmonics_; ++index) {
            table[(row * size_) + index] += std::polar(weight, (index + 1) * phaseOf(digit));
        }
    };
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (const int given = puzzle.givens[cell]; given != 0) {
            phases_[cell] = phaseOf(given);
            for (const int house : geometry_.housesOf[cell]) {
                addDigit(pinnedSums_, house, given, 1);
            }
            for (const int peer : geometry_.peers[cell]) {
                addDigit(fields_, peer, given, extended_ ? fieldOfAGiven : 0);
            }
            continue;
        }
        blanks_.push_back(cell);
        phases_[cell] = fullTurn * random.unit();
        // A digit that the puzzle forbids here repels like a given in the same house.
        for (int digit = 1; digit <= size_; ++digit) {
            if ((puzzle.allowed(cell) & digitBit(digit)) == 0) {
                addDigit(fields_, cell, digit, 1);
            }
        }
    }
    sumHouses();
}

double PhaseNetwork::phaseOf(int digit) const {
    return fullTurn * (digit - 1) / size_;
}

void PhaseNetwork::sumHouses() {
    for (const int cell : blanks_) {
        waves_[cell * size_] = std::polar(1.0, phases_[cell]);
    }
    // Harmonic by harmonic, so that no product waits for the one before it.
    for (int index = 1; index < size_; ++index) {
        for (const int cell : blanks_) {
            const Wave& first = waves_[cell * size_];
            const Wave& last = waves_[(cell * size_) + index - 1];
            waves_[(cell * size_) + index] = {
                (last.real() * first.real()) - (last.imag() * first.imag()),
                (last.real() * first.imag()) + (last.imag() * first.real())};
        }
    }
    sums_ = pinnedSums_;
    for (const int cell : blanks_) {
        for (const int house : geometry_.housesOf[cell]) {
            for (int index = 0; index < harmonics_; ++index) {
                sums_[(house * size_) + index] += waves_[(cell * size_) + index];
            }
        }
    }
}

void PhaseNetwork::remember() {
    for (std::size_t index = 0; extended_ && index < sums_.size(); ++index) {
        memories_[index] += timeStep * (memoryGain * sums_[index] - memoryLeak * memories_[index]);
    }
}

double PhaseNetwork::drift(int cell) const {
    const auto [row, column, box] = geometry_.housesOf[cell];
    double speed = -pullToDigits * waves_[(cell * size_) + size_ - 1].imag();
    for (int index = 0; index < harmonics_; ++index) {
        const auto push = [&](int house) {
            return sums_[(house * size_) + index] + memories_[(house * size_) + index];
        };
        const Wave crowd = fields_[(cell * size_) + index] + push(row) + push(column) + push(box);
        const Wave& wave = waves_[(cell * size_) + index];
        speed += strengths_[index] * ((wave.imag() * crowd.real()) - (wave.real() * crowd.imag()));
    }
    return speed;
}

void PhaseNetwork::turn(double temperature, Random& random) {
    // Uniform kicks with the variance 2T·dt add up to the same diffusion as normal ones.
    const double jitter = std::sqrt(12 * 2 * temperature * timeStep);
    for (const int cell : blanks_) {
        const double phase =
            phases_[cell] + (timeStep * drift(cell)) + (jitter * (random.unit() - 0.5));
        phases_[cell] = phase - (fullTurn * std::floor(phase / fullTurn));
    }
}

double PhaseNetwork::imbalance() const {
    double total = 0;
    for (const Wave sum : sums_) {
        total += std::norm(sum);
    }
    return total / (3.0 * size_ * harmonics_);
}

int PhaseNetwork::nearestDigit(int cell) const {
    const int halves = static_cast<int>(phases_[cell] * (size_ / std::numbers::pi));
    return halves >= (2 * size_) - 1 ? 1 : (halves + 3) / 2;
}

namespace {

enum Line : std::uint8_t { scatter, loop, sum, remember, turn, pull, report };
enum Series : std::uint8_t { clashSeries, imbalanceSeries };
enum Panel : std::uint8_t { circlePanel, dialPanel };

template <class Observer> class Oscillators {
public:
    Oscillators(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), geometry_(Geometry::of(puzzle)),
          coupling_(static_cast<PhaseNetwork::Coupling>(search.integer("coupling"))),
          network_(puzzle, coupling_, search.random()), digits_(puzzle.givens) {}

    void run() {
        const double temperature = search_.real("temperature") * 9 / std::max(puzzle_.size(), 9);
        Iterations iterations(search_);
        readDigits();
        show();
        observer_.step(scatter, TANSAKU_TR("Each digit is a direction. Givens are "
                                           "pinned, and every blank starts at random."));
        while (clashes_ > 0) {
            if (!iterations.next()) {
                return;
            }
            const std::int64_t iteration = iterations.count();
            network_.sumHouses();
            network_.remember();
            if (Pace::tellsInFull(iteration)) {
                tellSums();
            }
            network_.turn(temperature, search_.random());
            readDigits();
            if (Observer::watching && clashes_ > 0 && pace_.due(iteration)) {
                show();
                observer_.step(turn,
                               TANSAKU_TR("Time %1: each dial turns away from the "
                                          "others in its houses. Clashes left: %2."),
                               static_cast<double>(iteration) * PhaseNetwork::timeStep, clashes_);
                if (Pace::tellsInFull(iteration)) {
                    observer_.step(pull, TANSAKU_TR("Each dial is also drawn towards its nearest "
                                                    "digit, and shaken by noise."));
                }
            }
        }
        show();
        observer_.submit(rootNode, digits_);
        observer_.step(report, TANSAKU_TR("Read as their nearest digits, the dials of "
                                          "every house differ: a solution."));
    }

private:
    void readDigits() {
        clashes_ = 0;
        std::array<Digits, 3 * largestBoxSide * largestBoxSide> seen{};
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (puzzle_.givens[cell] == 0) {
                digits_[cell] = network_.nearestDigit(cell);
            }
            const Digits bit = digitBit(digits_[cell]);
            clashes_ += (puzzle_.allowed(cell) & bit) == 0 ? 1 : 0;
            for (const int house : geometry_.housesOf[cell]) {
                clashes_ += (seen[house] & bit) != 0 ? 1 : 0;
                seen[house] |= bit;
            }
        }
    }

    void tellSums() {
        observer_.step(sum,
                       TANSAKU_TR("Add up the arrows of each house. Evenly spread, "
                                  "they would cancel; the mean |Z|² is %1."),
                       network_.imbalance());
        if (coupling_ == PhaseNetwork::Coupling::Harmonics) {
            observer_.step(remember, TANSAKU_TR("A house that stays lopsided builds up a memory "
                                                "λ, and so pushes its dials ever harder."));
        }
    }

    void show() {
        if constexpr (Observer::watching) {
            observer_.setAll(digits_);
            Overlay dials{Overlay::Kind::Dials, {}};
            for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
                dials.numbers.push_back(static_cast<float>(network_.phases()[cell] / fullTurn));
            }
            observer_.draw(dialPanel, [&] { return dials; });
            observer_.draw(circlePanel,
                           [&] { return phaseGraph(puzzle_, network_.phases(), digits_); });
            observer_.measure(clashSeries, clashes_);
            observer_.measure(imbalanceSeries, network_.imbalance());
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    const Geometry& geometry_;
    PhaseNetwork::Coupling coupling_;
    PhaseNetwork network_;
    Solution digits_;
    int clashes_ = 0;
    Pace pace_;
};

} // namespace

Engine<Puzzle> oscillatorEngine() {
    return {
        {
            .id = "oscillator",
            .name = TANSAKU_TR("Coupled oscillators"),
            .family = Family::Dynamics,
            .summary =
                TANSAKU_TR("Every cell is a dial, and the dials of a house push each other apart."),
            .card = {TANSAKU_TR("A phase for each cell; each digit is a direction."),
                     TANSAKU_TR("Forces that spread each house evenly round a circle."),
                     TANSAKU_TR("The digit nearest to each phase."),
                     TANSAKU_TR("The dials had not settled yet. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .revision = 2,
            .showcase = "sudoku-nearly",
            .options = {{.id = "coupling",
                         .type = Option::Type::OneOf,
                         .label = TANSAKU_TR("Coupling"),
                         .help = TANSAKU_TR("Plain repulsion often rests on a wrong board. "
                                            "The extension adds harmonics and a memory."),
                         .alternatives = {{"harmonics", TANSAKU_TR("Kuramoto, extended")},
                                          {"kuramoto", TANSAKU_TR("Plain Kuramoto")}}},
                        {.id = "temperature",
                         .type = Option::Type::Real,
                         .standard = 0.35,
                         .highest = 5,
                         .label = TANSAKU_TR("Temperature"),
                         .help = TANSAKU_TR("How much noise shakes the dials. It is scaled down "
                                            "above 9×9, where digits lie closer together.")},
                        iterationBudget(1e6)},
            .code = {{scatter, 0, TANSAKU_TR("pin the givens; scatter the blanks")},
                     {loop, 0, TANSAKU_TR("while nearest digits clash:"), noStep},
                     {sum, 1, TANSAKU_TR("Z ← Σ e^(ikθ) in each house")},
                     {remember, 1, TANSAKU_TR("λ ← λ + (4.5 Z − 0.3 λ) dt")},
                     {turn, 1, TANSAKU_TR("turn each θ away from Z + λ,")},
                     {pull, 2, TANSAKU_TR("towards a digit, with noise"), sinceRevision(2)},
                     {report, 0, TANSAKU_TR("report the nearest digits")}},
            .series = {{TANSAKU_TR("Clashes"), 0}, {TANSAKU_TR("Imbalance |Z|²"), 1}},
            .pictures = {TANSAKU_TR("Phases, one ring for each row"), TANSAKU_TR("Dials")},
        },
        runObserved<Oscillators>,
    };
}

} // namespace tansaku::sudoku
