// Keeping one kind of rule is easy, and so is making four copies agree. Douglas–Rachford reflects
// in each of those two sets in turn, and is at rest only where they meet.

#include "engine/sudoku/methods/relaxation/projection.h"

#include "engine/search/engine.h"
#include "engine/sudoku/methods/relaxation/projection_pictures.h"
#include "engine/sudoku/methods/shared/iteration.h"
#include "engine/sudoku/methods/shared/weights.h"

namespace tansaku::sudoku {

DouglasRachford::DouglasRachford(const ExactCover& cover)
    : cover_(cover), kinds_(cover.groups.size()), mean_(cover.options.size()) {
    copies_.fill(mean_);
    projected_.fill(mean_);
    for (const std::array<int, 4>& groups : cover.groupsOf) {
        for (int kind = 0; kind < 4; ++kind) {
            kinds_[groups[kind]] = kind;
        }
    }
}

void DouglasRachford::scatter(Random& random) {
    for (std::vector<double>& copy : copies_) {
        std::ranges::generate(copy, [&] { return random.unit(); });
    }
}

void DouglasRachford::average() {
    const auto& [cells, rows, columns, boxes] = copies_;
    for (std::size_t option = 0; option < mean_.size(); ++option) {
        mean_[option] = (cells[option] + rows[option] + columns[option] + boxes[option]) / 4;
    }
}

void DouglasRachford::project() {
    for (std::vector<double>& copy : projected_) {
        std::ranges::fill(copy, 0);
    }
    for (std::size_t group = 0; group < kinds_.size(); ++group) {
        const std::vector<double>& copy = copies_[kinds_[group]];
        const int nearest = std::ranges::max(cover_.groups[group].options, {}, [&](int option) {
            return (2 * mean_[option]) - copy[option];
        });
        projected_[kinds_[group]][nearest] = 1;
    }
}

void DouglasRachford::move(double beta) {
    for (int kind = 0; kind < 4; ++kind) {
        for (std::size_t option = 0; option < mean_.size(); ++option) {
            copies_[kind][option] += 2 * beta * (projected_[kind][option] - mean_[option]);
        }
    }
}

double DouglasRachford::gap() const {
    double squares = 0;
    for (const std::vector<double>& copy : projected_) {
        for (std::size_t option = 0; option < mean_.size(); ++option) {
            squares += (copy[option] - mean_[option]) * (copy[option] - mean_[option]);
        }
    }
    return std::sqrt(squares);
}

namespace {

enum Line : std::uint8_t { start, loop, project, move, average, restart, report };
enum Panel : std::uint8_t { disputePanel, meanPanel };

template <class Observer> class Projections {
public:
    Projections(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), cover_(puzzle), splitting_(cover_) {}

    void run() {
        if (!canStart(observer_, search_, start, puzzle_, cover_)) {
            return;
        }
        const double beta = search_.real("beta");
        const std::int64_t period = search_.integer("restart");
        Iterations iterations(search_);
        scatter(start, TANSAKU_TR("Four copies of the candidates start at random: one "
                                  "each for cells, rows, columns and boxes."));
        while (!coversExactly(cover_, roundWeights(cover_, splitting_.mean()))) {
            if (!iterations.next()) {
                return;
            }
            iterate(iterations.count(), beta);
            if (iterations.count() % period == 0) {
                scatter(restart, TANSAKU_TR("The copies may be caught in a cycle, so "
                                            "they start again at random."));
            }
        }
        submitOptions(observer_, cover_, roundWeights(cover_, splitting_.mean()));
        observer_.step(report, TANSAKU_TR("Rounded, the mean of the copies keeps all "
                                          "four kinds of rule: a solution."));
    }

private:
    void scatter(Line line, Text sentence) {
        splitting_.scatter(search_.random());
        splitting_.average();
        showWeights(observer_, meanPanel, puzzle_, cover_, splitting_.mean());
        observer_.step(line, sentence);
    }

    void iterate(std::int64_t iteration, double beta) {
        const bool shown = Observer::watching && pace_.due(iteration);
        splitting_.project();
        const double gap = shown ? splitting_.gap() : 0;
        if (shown) {
            observer_.draw(disputePanel, [&] {
                return disputeGraph(puzzle_.size(), cover_, splitting_.projected());
            });
            observer_.measure(0, gap);
        }
        if (Pace::tellsInFull(iteration)) {
            observer_.step(project, TANSAKU_TR("Each copy picks one candidate in each "
                                               "of its groups, blind to other rules."));
            observer_.step(move, TANSAKU_TR("Each copy moves by the difference between "
                                            "its own picks and the mean."));
        }
        splitting_.move(beta);
        splitting_.average();
        if (shown) {
            showWeights(observer_, meanPanel, puzzle_, cover_, splitting_.mean());
            observer_.step(average,
                           TANSAKU_TR("Iteration %1: average the copies. The gap "
                                      "between their picks and the mean was %2."),
                           iteration, gap);
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    ExactCover cover_;
    DouglasRachford splitting_;
    Pace pace_;
};

} // namespace

Engine<Puzzle> projectionEngine() {
    return {
        {
            .id = "projection",
            .name = TANSAKU_TR("Douglas–Rachford projections"),
            .family = Family::Relaxation,
            .summary = TANSAKU_TR("Four copies of the board each keep one kind of "
                                  "rule, and reflections bring them to agree."),
            .card = {TANSAKU_TR("Four real numbers for each candidate."),
                     TANSAKU_TR("Sets to project onto: one rule each, and agreement."),
                     TANSAKU_TR("A point where the sets meet."),
                     TANSAKU_TR("The copies never agreed. Nothing is proved.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .coarse = true,
            .showcase = "sudoku-tough",
            .options = {{.id = "beta",
                         .type = Option::Type::Real,
                         .standard = 0.5,
                         .lowest = 0.01,
                         .label = TANSAKU_TR("Step β"),
                         .help = TANSAKU_TR("How far to move towards the point that "
                                            "was reflected twice.")},
                        restartPeriod(5000),
                        iterationBudget(1e6)},
            .code = {{start, 0, TANSAKU_TR("x ← four random copies; m ← mean")},
                     {loop, 0, TANSAKU_TR("while m, rounded, breaks a rule:"), noStep},
                     {project, 1, TANSAKU_TR("p ← each 2m − x, fit to its rule")},
                     {move, 1, TANSAKU_TR("x ← x + 2β (p − m)")},
                     {average, 1, TANSAKU_TR("m ← the mean of the copies")},
                     {restart, 1, TANSAKU_TR("now and then: restart")},
                     {report, 0, TANSAKU_TR("report m, rounded")}},
            .series = {{TANSAKU_TR("Gap")}},
            .pictures = {TANSAKU_TR("What each copy picks"), TANSAKU_TR("Mean of the copies")},
        },
        runObserved<Projections>,
    };
}

} // namespace tansaku::sudoku
