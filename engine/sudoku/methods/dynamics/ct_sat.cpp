// Continuous-time SAT: the spins slide down an energy whose clause weights grow for as long as the
// clause is violated, which lifts the flow out of every local minimum. The price is stiffness.

#include "engine/sudoku/methods/dynamics/ct_sat.h"

#include "engine/search/engine.h"
#include "engine/sudoku/methods/dynamics/ct_sat_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_cash_karp54.hpp>

#include <numeric>

namespace tansaku::sudoku {
namespace {

/// (1 − c·s)/2
double falseness(const ClauseFlow::State& state, int literal) {
    const double spin = state[optionOf(literal)];
    return (literal > 0 ? 1 - spin : 1 + spin) / 2;
}

} // namespace

ClauseFlow::ClauseFlow(const Clauses& clauses) : clauses_(clauses) {
    for (int clause = 0; clause < clauses.size(); ++clause) {
        const std::span<const int> literals = clauses[clause];
        if (literals.empty() || literals.front() > 0) {
            firstPair_ = clause + 1;
        } else {
            pairs_.push_back({optionOf(literals[0]), optionOf(literals[1])});
        }
    }
}

double ClauseFlow::violation(const State& state, int clause) const {
    double product = 1;
    for (const int literal : clauses_[clause]) {
        product *= falseness(state, literal);
    }
    return product;
}

bool ClauseFlow::satisfied(const State& state, int clause) const {
    return std::ranges::any_of(clauses_[clause], [&](int literal) {
        return (state[optionOf(literal)] > 0) == (literal > 0);
    });
}

void ClauseFlow::operator()(const State& state, State& rates, double /*time*/) const {
    int slot = clauses_.variableCount();
    std::fill_n(rates.begin(), slot, 0.0);
    for (int clause = 0; clause < firstPair_; ++clause, ++slot) {
        const double violated = violation(state, clause);
        rates[slot] = state[slot] * violated;
        if (violated == 0) {
            continue;
        }
        for (const int literal : clauses_[clause]) {
            rates[optionOf(literal)] += rates[slot] * violated / falseness(state, literal);
        }
    }
    for (const auto [first, second] : pairs_) {
        const double firstFalse = (1 + state[first]) / 2;
        const double secondFalse = (1 + state[second]) / 2;
        const double growth = state[slot] * firstFalse * secondFalse;
        rates[slot++] = growth;
        rates[first] -= growth * secondFalse;
        rates[second] -= growth * firstFalse;
    }
}

namespace {

namespace odeint = boost::numeric::odeint;
using Stepper = odeint::controlled_runge_kutta<odeint::runge_kutta_cash_karp54<ClauseFlow::State>>;

enum Line : std::uint8_t { start, loop, violate, slide, weigh, adapt, report };
enum Series : std::uint8_t { unsatisfiedSeries, weightSeries, stepSeries };
enum Panel : std::uint8_t { pathPanel, clausePanel, spinPanel };

template <class Observer> class ContinuousSat {
public:
    ContinuousSat(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle), clauses_(cover_),
          flow_(clauses_), spins_(clauses_.variableCount()), state_(spins_ + clauses_.size(), 1.0),
          story_(cover_, clauses_, flow_) {}

    void run() {
        if (!canStart(observer_, search_, start, puzzle_, cover_)) {
            return;
        }
        std::generate_n(state_.begin(), spins_, [&] { return (2 * search_.random().unit()) - 1; });
        show();
        observer_.step(start,
                       TANSAKU_TR("Every candidate gets a random spin, and every "
                                  "clause the weight 1. Spins: %1. Clauses: %2."),
                       spins_, clauses_.size());
        const double tolerance = search_.real("tolerance");
        Stepper stepper{Stepper::error_checker_type(tolerance, tolerance)};
        Iterations iterations(search_);
        while (!coversExactly(cover_, trueOptions())) {
            if (!iterations.next()) {
                return;
            }
            if (tryStep(stepper)) {
                tellProgress();
            } else if (Observer::watching && accepted_ < 20) {
                observer_.step(adapt,
                               TANSAKU_TR("That step's error was too large. Try again "
                                          "with a step of %1."),
                               timeStep_);
            }
        }
        // The last step may have been shown already, and the story must not hear it twice.
        if (time_ != shownAt_) {
            show();
        }
        submitOptions(observer_, cover_, trueOptions());
        observer_.step(report,
                       TANSAKU_TR("At time %1 the signs of the spins satisfy every "
                                  "clause: a solution."),
                       time_);
    }

private:
    /// Either way, the length of the next step is adapted.
    bool tryStep(Stepper& stepper) {
        const double length = timeStep_;
        double time = time_;
        trial_.resize(state_.size());
        if (stepper.try_step(std::cref(flow_), state_, time, trial_, timeStep_) == odeint::fail) {
            return false;
        }
        // A step far too long overflows, and Odeint takes an error of NaN for a small one.
        if (!std::isfinite(std::reduce(trial_.begin(), trial_.end()))) {
            timeStep_ = length / 5;
            return false;
        }
        time_ = time;
        state_.swap(trial_);
        for (double& spin : std::span(state_).first(spins_)) {
            spin = std::clamp(spin, -1.0, 1.0);
        }
        return true;
    }

    [[nodiscard]] std::vector<int> trueOptions() const {
        std::vector<int> chosen;
        chosen.reserve(spins_);
        for (int option = 0; option < spins_; ++option) {
            if (state_[option] > 0) {
                chosen.push_back(option);
            }
        }
        return chosen;
    }

    void tellProgress() {
        if (!Observer::watching || !pace_.due(++accepted_)) {
            return;
        }
        show();
        observer_.step(slide,
                       story_.mended()
                           ? TANSAKU_TR("Time %1: the spins now satisfy the clause in view. Its "
                                        "weight has grown to %2.")
                           : TANSAKU_TR("Time %1: the spins slide downhill. The clause in view "
                                        "is broken, and pushes its spins with weight %2."),
                       time_, flow_.weight(state_, story_.clause()));
        if (Pace::tellsInFull(accepted_)) {
            showClause(true);
            observer_.step(
                weigh,
                TANSAKU_TR(
                    "Meanwhile each clause gains weight, and the more it is broken, the faster."));
        }
    }

    void showClause(bool stressWeight) {
        observer_.draw(pathPanel, [&] { return story_.paths(stressWeight); });
        for (const int literal : clauses_[story_.clause()]) {
            const auto [cell, digit] = cover_.options[optionOf(literal)];
            observer_.mark(Role::Focus, cell, digit);
        }
    }

    void show() {
        if (!Observer::watching || spins_ == 0) {
            return;
        }
        std::vector<double> weights(spins_);
        for (int option = 0; option < spins_; ++option) {
            weights[option] = (1 + state_[option]) / 2;
        }
        showWeights(observer_, spinPanel, puzzle_, cover_, weights);
        shownAt_ = time_;
        story_.observe(time_, state_);
        showClause(false);
        observer_.draw(clausePanel, [&] { return story_.heaviest(state_); });
        int broken = 0;
        for (int clause = 0; clause < clauses_.size(); ++clause) {
            broken += flow_.satisfied(state_, clause) ? 0 : 1;
        }
        observer_.measure(unsatisfiedSeries, broken);
        observer_.measure(weightSeries, std::ranges::max(std::span(state_).subspan(spins_)));
        observer_.measure(stepSeries, timeStep_);
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    Clauses clauses_;
    ClauseFlow flow_;
    int spins_;
    ClauseFlow::State state_;
    ClauseFlow::State trial_;
    double time_ = 0;
    double timeStep_ = 0.05;

    Pace pace_;
    std::int64_t accepted_ = 0;
    double shownAt_ = 0;
    ClauseStory story_;
};

} // namespace

Engine<Puzzle> ctSatEngine() {
    return {
        {
            .id = "ct-sat",
            .name = TANSAKU_TR("Continuous-time SAT"),
            .family = Family::Dynamics,
            .summary = TANSAKU_TR("A differential equation flows towards a solution, "
                                  "pushed by clauses that grow heavier while broken."),
            .card = {TANSAKU_TR("A spin from −1 to 1 for each candidate."),
                     TANSAKU_TR("An energy with a growing weight for each clause."),
                     TANSAKU_TR("The candidates whose spins are positive."),
                     TANSAKU_TR("The flow was still wandering. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .revision = 2,
            .showcase = "sudoku-six-tough",
            .options = {{.id = "tolerance",
                         .type = Option::Type::Real,
                         .standard = 1e-3,
                         .lowest = 1e-9,
                         .highest = 0.01,
                         .label = TANSAKU_TR("Tolerance"),
                         .help = TANSAKU_TR("The error allowed in one step. Less gives "
                                            "shorter steps and a smoother path.")},
                        iterationBudget(1e5)},
            .code = {{start, 0, TANSAKU_TR("s ← random; every weight a ← 1")},
                     {loop, 0, TANSAKU_TR("while signs of s break a clause:"), noStep},
                     {violate, 1, TANSAKU_TR("K ← ∏ (1 ∓ s)/2 for each clause"), noStep},
                     {slide, 1, TANSAKU_TR("step along ds/dt = −∇ Σ a K²")},
                     {weigh, 2, TANSAKU_TR("and da/dt = a K"), sinceRevision(2)},
                     {adapt, 1, TANSAKU_TR("if too inexact: shorten and redo")},
                     {report, 0, TANSAKU_TR("report the positive spins")}},
            .series = {{TANSAKU_TR("Broken clauses"), 0},
                       {TANSAKU_TR("Heaviest weight"), 1, true},
                       {TANSAKU_TR("Step length"), 1, true}},
            .pictures = {TANSAKU_TR("One clause and its spins"), TANSAKU_TR("The heaviest clauses"),
                         TANSAKU_TR("Spins")},
        },
        runObserved<ContinuousSat>,
    };
}

} // namespace tansaku::sudoku
