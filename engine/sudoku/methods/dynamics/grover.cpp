// Grover's search on a simulated state vector. The number of solutions is unknown, so the number
// of rotations is drawn below a growing bound (Boyer, Brassard, Høyer and Tapp).

#include "engine/sudoku/methods/dynamics/grover.h"

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/checker.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/dynamics/grover_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"

#include <algorithm>

namespace tansaku::sudoku {

StateVector::StateVector(const Puzzle& puzzle, std::function<bool()> abandon)
    : puzzle_(puzzle), abandon_(std::move(abandon)) {
    const std::vector<Digits> candidates = directCandidates(puzzle);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (puzzle.givens[cell] != 0) {
            continue;
        }
        std::vector<int> digits;
        for (const int digit : DigitsIn{candidates[cell]}) {
            digits.push_back(digit);
        }
        qubits_ += digits.empty() ? 0 : static_cast<int>(std::bit_width(digits.size() - 1));
        registers_.push_back({cell, std::move(digits)});
    }
    // Registers with a choice come first, so that counting through the boards seldom carries far.
    std::ranges::stable_partition(registers_,
                                  [](const Register& held) { return held.digits.size() > 1; });
}

double StateVector::log10Boards() const {
    double logarithm = 0;
    for (const Register& held : registers_) {
        logarithm += std::log10(held.digits.size());
    }
    return logarithm;
}

double StateVector::oracleCalls() const {
    return std::ceil(std::numbers::pi / 4 * std::pow(10, log10Boards() / 2));
}

template <class Work> void StateVector::inPieces(const Work& work) const {
    constexpr std::size_t piece = std::size_t{1} << 17U;
    for (std::size_t from = 0; from < boards_ && (from == 0 || !abandon_()); from += piece) {
        work(from, std::min(from + piece, boards_));
    }
}

void StateVector::buildOracle() {
    const Geometry& geometry = Geometry::of(puzzle_);
    std::vector<int> uses(geometry.houses.size() * geometry.size);
    std::vector<std::size_t> positions(registers_.size());
    int repeats = 0;
    const auto change = [&](std::size_t place, int by) {
        const Register& held = registers_[place];
        for (const int house : geometry.housesOf[held.cell]) {
            int& used = uses[(house * geometry.size) + held.digits[positions[place]] - 1];
            repeats += std::max(used + by - 1, 0) - std::max(used - 1, 0);
            used += by;
        }
    };
    boards_ = 1;
    for (std::size_t place = 0; place < registers_.size(); ++place) {
        boards_ *= registers_[place].digits.size();
        change(place, 1);
    }
    inPieces([&](std::size_t from, std::size_t to) {
        for (std::size_t index = from; index < to; ++index) {
            if (repeats == 0) {
                valid_.push_back(index);
            }
            bool carry = true;
            for (std::size_t place = 0; carry && place < registers_.size(); ++place) {
                change(place, -1);
                carry = ++positions[place] == registers_[place].digits.size();
                positions[place] = carry ? 0 : positions[place];
                change(place, 1);
            }
        }
    });
}

void StateVector::prepare() {
    sum_ = std::sqrt(boards_);
    amplitudes_.clear();
    amplitudes_.reserve(boards_);
    inPieces([&](std::size_t /*from*/, std::size_t to) { amplitudes_.resize(to, 1 / sum_); });
}

void StateVector::flipValid() {
    for (const std::uint32_t index : valid_) {
        sum_ -= 2 * amplitudes_[index];
        amplitudes_[index] = -amplitudes_[index];
    }
}

void StateVector::reflect() {
    inPieces([&](std::size_t from, std::size_t to) {
        // A count that is known to be even lets the compiler do two at a time.
        const std::span<double> piece = std::span(amplitudes_).subspan(from, to - from);
        const double twice = 2 * mean();
        const std::size_t even = piece.size() / 2 * 2;
        for (std::size_t index = 0; index < even; ++index) {
            piece[index] = twice - piece[index];
        }
        if (even < piece.size()) {
            piece.back() = twice - piece.back();
        }
    });
}

std::size_t StateVector::measure(Random& random) const {
    double left = random.unit();
    std::size_t found = 0;
    inPieces([&](std::size_t from, std::size_t to) {
        for (std::size_t index = from; index < to && left >= 0; ++index) {
            left -= amplitudes_[index] * amplitudes_[index];
            found = index;
        }
    });
    return found;
}

Solution StateVector::boardAt(std::size_t index) const {
    Solution board = puzzle_.givens;
    for (const Register& held : registers_) {
        board[held.cell] = held.digits[index % held.digits.size()];
        index /= held.digits.size();
    }
    return board;
}

double StateVector::successChance() const {
    double chance = 0;
    for (const std::uint32_t index : valid_) {
        chance += amplitudes_[index] * amplitudes_[index];
    }
    return chance;
}

std::vector<float> StateVector::marginals() const {
    // All invalid boards have one amplitude, so the chances are an even part and a peak on each
    // valid board. That spares a pass over the state for every picture.
    const auto invalid = static_cast<double>(boards_ - valid_.size());
    const double even = invalid > 0 ? (1 - successChance()) / invalid : 0;
    std::vector<float> chances(puzzle_.givens.size() * puzzle_.size());
    const auto add = [&](int cell, int digit, double chance) {
        float& held = chances[(cell * puzzle_.size()) + digit - 1];
        held = std::clamp(held + static_cast<float>(chance), 0.0F, 1.0F);
    };
    for (const Register& held : registers_) {
        const std::size_t boardsPerDigit = boards_ / held.digits.size();
        for (const int digit : held.digits) {
            add(held.cell, digit, even * static_cast<double>(boardsPerDigit));
        }
    }
    for (const std::uint32_t index : valid_) {
        const Solution board = boardAt(index);
        for (const Register& held : registers_) {
            add(held.cell, board[held.cell], (amplitudes_[index] * amplitudes_[index]) - even);
        }
    }
    return chances;
}

namespace {

enum Line : std::uint8_t { layOut, loop, draw, prepare, repeat, oracle, diffuse, report, grow };
enum Panel : std::uint8_t { amplitudePanel, costPanel, chancePanel };

constexpr double boundGrowth = 1.2;

template <class Observer> class Grover {
public:
    Grover(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search),
          state_(puzzle, [&search] { return doneByTheClock(search); }) {}

    void run() {
        observer_.setAllCandidates(directCandidates(puzzle_));
        if (const Message obstacle = findObstacle(); !obstacle.empty()) {
            observer_.step(layOut, obstacle);
            search_.giveUp(obstacle);
            return;
        }
        observer_.draw(costPanel, [&] { return costTable(state_); });
        observer_.step(layOut,
                       TANSAKU_TR("Each blank gets a register that indexes its "
                                  "candidates. Qubits: %1. Boards they span: %2."),
                       state_.qubits(), std::round(std::pow(10, state_.log10Boards())));
        observer_.flush();
        state_.buildOracle();

        const double root = std::pow(10, state_.log10Boards() / 2);
        // The few extra calls keep a tiny search from failing by bad luck.
        const double budget = search_.real("patience") * (root + 4);
        const std::int64_t fixed = search_.integer("rotations");
        double bound = 1;
        while (!doneByTheClock(search_)) {
            const std::int64_t rotations =
                fixed > 0 ? fixed : search_.random().below(std::llround(std::ceil(bound)));
            observer_.setAll(puzzle_.givens);
            observer_.step(draw,
                           fixed > 0 ? TANSAKU_TR("Rotations this round, as set: %1.")
                                     : TANSAKU_TR("Rotations this round: %1, drawn at "
                                                  "random, as the best is unknown."),
                           rotations);
            if (!amplify(rotations) || measure()) {
                return;
            }
            bound = std::min(bound * boundGrowth, root);
            if (static_cast<double>(search_.nodes()) >= budget) {
                search_.giveUp({TANSAKU_TR("No valid board was measured in %1 oracle calls. That "
                                           "makes one unlikely, but does not rule it out."),
                                {search_.nodes()}});
            }
        }
    }

private:
    [[nodiscard]] Message findObstacle() const {
        for (const StateVector::Register& held : state_.registers()) {
            if (held.digits.empty()) {
                return {TANSAKU_TR("%1 has no candidate, so there is no state to prepare."),
                        {Variable{held.cell}}};
            }
        }
        const std::int64_t cap = search_.integer("qubits");
        if (state_.qubits() <= cap) {
            return {};
        }
        if (state_.oracleCalls() < 1e12) {
            return {TANSAKU_TR("This puzzle would take %1 qubits and about %2 oracle "
                               "calls. The simulator's cap is %3."),
                    {state_.qubits(), state_.oracleCalls(), cap}};
        }
        return {TANSAKU_TR("This puzzle would take %1 qubits and about 10^%2 oracle "
                           "calls. The simulator's cap is %3."),
                {state_.qubits(), std::llround(state_.log10Boards() / 2), cap}};
    }

    bool amplify(std::int64_t rotations) {
        state_.prepare();
        if (search_.done()) {
            return false;
        }
        chart_.restart(state_);
        show();
        observer_.step(prepare, TANSAKU_TR("Start afresh: every board has the same "
                                           "amplitude, so all are equally likely."));
        Pace pace;
        for (std::int64_t rotation = 1; rotation <= rotations; ++rotation) {
            search_.countNodes();
            state_.flipValid();
            if (Pace::tellsInFull(rotation)) {
                observer_.draw(amplitudePanel, [&] { return chart_.bars(state_); });
                observer_.step(oracle, TANSAKU_TR("The oracle flips the sign of every "
                                                  "valid board. No chance changes yet."));
            }
            state_.reflect();
            if (doneByTheClock(search_)) {
                return false;
            }
            if (Observer::watching && (pace.due(rotation) || rotation == rotations)) {
                show();
                observer_.step(diffuse,
                               TANSAKU_TR("Rotation %1 of %2: reflected about the "
                                          "mean, valid boards have a chance of %3."),
                               rotation, rotations, state_.successChance());
            }
        }
        return true;
    }

    /// Checking the measured board is an oracle call too.
    bool measure() {
        search_.countNodes();
        const Solution board = state_.boardAt(state_.measure(search_.random()));
        observer_.setAll(board);
        const std::vector<Clash> clashes = findClashes(puzzle_, board);
        if (clashes.empty()) {
            observer_.submit(rootNode, board);
            observer_.step(report, TANSAKU_TR("The measurement collapses the state to "
                                              "one board, and it is valid."));
            return true;
        }
        for (const Clash& clash : clashes) {
            observer_.mark(Role::Conflict, clash.first);
            observer_.mark(Role::Conflict, clash.second);
        }
        observer_.step(grow,
                       TANSAKU_TR("The board measured is invalid: %1 and %2 clash. The "
                                  "state is spent, so begin another round."),
                       Variable{clashes.front().first}, Variable{clashes.front().second});
        return false;
    }

    void show() {
        if constexpr (Observer::watching) {
            observer_.measure(0, state_.successChance());
            chart_.fit(state_);
            observer_.draw(amplitudePanel, [&] { return chart_.bars(state_); });
            observer_.draw(chancePanel, [&] {
                return Overlay{Overlay::Kind::CandidateHeat, state_.marginals()};
            });
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    StateVector state_;
    AmplitudeChart chart_;
};

} // namespace

Engine<Puzzle> groverEngine() {
    return {
        {
            .id = "grover",
            .name = TANSAKU_TR("Grover's quantum search"),
            .family = Family::Dynamics,
            .summary = TANSAKU_TR("A simulated quantum computer holds every board at "
                                  "once, and makes the valid ones likely."),
            .card = {TANSAKU_TR("A register of qubits for each blank's candidates."),
                     TANSAKU_TR("An oracle that flips the sign of valid boards."),
                     TANSAKU_TR("The board that a measurement gives."),
                     TANSAKU_TR("Too many qubits, or bad luck. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .showcase = "sudoku-tiny",
            .options = {{.id = "qubits",
                         .standard = 24,
                         .lowest = 1,
                         .highest = 27,
                         .label = TANSAKU_TR("Most qubits"),
                         .help = TANSAKU_TR("Each qubit doubles the memory: 24 take up to "
                                            "128 MB, and 27 up to 1 GB.")},
                        {.id = "rotations",
                         .highest = 100'000,
                         .label = TANSAKU_TR("Rotations in a round"),
                         .help = TANSAKU_TR("0 draws the number at random. Set too many to "
                                            "see the chance rise and fall again.")},
                        {.id = "patience",
                         .standard = 10,
                         .lowest = 1,
                         .highest = 1000,
                         .label = TANSAKU_TR("Patience"),
                         .help = TANSAKU_TR("Gives up after about this many times √N oracle "
                                            "calls, for N boards.")}},
            .code = {{layOut, 0, TANSAKU_TR("a register for each blank; m ← 1")},
                     {loop, 0, TANSAKU_TR("repeat:"), noStep},
                     {draw, 1, TANSAKU_TR("draw k at random below m")},
                     {prepare, 1, TANSAKU_TR("give all boards one amplitude")},
                     {repeat, 1, TANSAKU_TR("k times:"), noStep},
                     {oracle, 2, TANSAKU_TR("flip the sign of valid boards")},
                     {diffuse, 2, TANSAKU_TR("reflect all about the mean")},
                     {report, 1, TANSAKU_TR("measure; if valid: report it")},
                     {grow, 1, TANSAKU_TR("else m ← min(1.2 m, √N)")}},
            .series = {{TANSAKU_TR("Success chance")}},
            .pictures = {TANSAKU_TR("Amplitudes"), TANSAKU_TR("Quantum cost"),
                         TANSAKU_TR("Chance of each digit")},
        },
        runObserved<Grover>,
    };
}

} // namespace tansaku::sudoku
