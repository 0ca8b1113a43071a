#include "app/sudoku/studio/sudoku_analyst.h"

#include "app/files/words.h"
#include "app/studio/figures.h"

#include <algorithm>

namespace tansaku {
namespace {

constexpr double timeLimitSeconds = 10;

} // namespace

SudokuAnalyst::SudokuAnalyst(QObject* parent) : QObject(parent) {
    connect(this, &SudokuAnalyst::changed, this, &SudokuAnalyst::wordsChanged);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& failure) {
        failure_ = failure;
        emit changed();
    });
}

void SudokuAnalyst::setShowing(bool showing) {
    showing_ = showing;
    emit changed();
}

void SudokuAnalyst::study(const sudoku::Puzzle& puzzle) {
    puzzle_ = puzzle;
    solutions_.reset();
    analysis_.reset();
    repair_.reset();
    counted_.reset();
    failure_.clear();
    setSeeksTrueCandidates(seeks_);
    task_.start(
        [puzzle](const std::stop_token& stop) {
            return sudoku::upToTwoSolutions(puzzle, {stop, timeLimitSeconds});
        },
        [this](const sudoku::Solutions& solutions) {
            solutions_ = solutions;
            studyFurther();
            emit changed();
        });
}

void SudokuAnalyst::setSeeksTrueCandidates(bool seeks) {
    seeks_ = seeks;
    trueCandidates_.reset();
    candidateTask_.cancel();
    if (seeks) {
        candidateTask_.start(
            [puzzle = puzzle_](const std::stop_token& stop) {
                return sudoku::trueCandidates(puzzle, {stop, timeLimitSeconds});
            },
            [this](const std::optional<std::vector<sudoku::Digits>>& found) {
                trueCandidates_ = found;
                emit changed();
            });
    }
    emit changed();
}

QString SudokuAnalyst::trueCandidatesNote() const {
    if (!seeks_ || trueCandidates_) {
        return {};
    }
    return candidateTask_.busy()
               ? tr("Trying each digit in each blank…")
               : tr("Which digits each blank can take could not be settled in time.");
}

void SudokuAnalyst::count() {
    task_.start(
        [puzzle = puzzle_](const std::stop_token& stop) {
            constexpr std::uint64_t mostCounted = 1'000'000;
            return solve(puzzle, fastestEngine(PuzzleKind::Sudoku).id,
                         {.goal = Goal::Count, .limit = mostCounted, .timeLimit = 2, .stop = stop});
        },
        [this](const Outcome& outcome) {
            counted_ = outcome;
            emit changed();
        });
}

QString SudokuAnalyst::givenCount() const {
    return grouped(puzzle_.cellCount() - std::ranges::count(puzzle_.givens, 0));
}

QString SudokuAnalyst::solutionCount() const {
    if (!solutions_) {
        return noFigure();
    }
    const auto found = std::max<std::int64_t>(
        std::ssize(solutions_->found),
        counted_ ? static_cast<std::int64_t>(counted_->count.value_or(0)) : 0);
    const bool exact = solutions_->several() ? counted_ && counted_->proven : solutions_->settled;
    return exact ? grouped(found) : "≥ " + grouped(found);
}

QStringList SudokuAnalyst::techniques() const {
    if (!analysis_ || !analysis_->rating) {
        return {};
    }
    std::vector<const sudoku::Step*> steps;
    for (const sudoku::Step& step : analysis_->rating->steps) {
        steps.push_back(&step);
    }
    std::ranges::stable_sort(steps, std::greater{}, &sudoku::Step::difficulty);
    QStringList lines;
    for (const sudoku::Step* step : steps) {
        if (*std::ranges::find(steps, step->technique, &sudoku::Step::technique) == step) {
            lines << QString("%1  %2 ×%3")
                         .arg(QString::number(step->difficulty / 10.0, 'f', 1),
                              files::words(sudoku::techniqueName(step->technique)))
                         .arg(std::ranges::count(steps, step->technique, &sudoku::Step::technique));
        }
    }
    return lines;
}

void SudokuAnalyst::studyFurther() {
    if (solutions_->several()) {
        count();
    } else if (solutions_->unique()) {
        task_.start(
            [puzzle = puzzle_](const std::stop_token& stop) {
                return sudoku::analyse(puzzle, {stop, timeLimitSeconds});
            },
            [this](const sudoku::Analysis& analysis) {
                analysis_ = analysis;
                emit changed();
            });
    } else if (solutions_->none()) {
        task_.start(
            [puzzle = puzzle_](const std::stop_token& stop) {
                return sudoku::fewestGivensToRemove(puzzle, stop);
            },
            [this](const std::optional<sudoku::Repair>& repair) {
                repair_ = repair;
                emit changed();
            });
    }
}

QString SudokuAnalyst::verdict() const {
    return solutions_ ? files::words(sudoku::describe(*solutions_), namerOf(puzzle_))
                      : tr("Counting solutions…");
}

Stage::Mood SudokuAnalyst::mood() const {
    if (solutions_ && solutions_->none()) {
        return Stage::Bad;
    }
    return solutions_ && solutions_->unique() ? Stage::Good : Stage::Neutral;
}

QString SudokuAnalyst::rating() const {
    if (!analysis_) {
        return {};
    }
    const std::optional<sudoku::Rating>& rating = analysis_->rating;
    if (!rating) {
        return tr("It could not be rated in time.");
    }
    return (rating->guesses == 0 ? tr("%1: rated %2 on the Sudoku Explainer scale.")
                                 : tr("%1: rated at least %2, since the named techniques run out."))
        .arg(files::words(sudoku::gradeName(rating->grade())),
             QString::number(rating->value(), 'f', 1));
}

QString SudokuAnalyst::finding() const {
    if (!solutions_ || !failure_.isEmpty()) {
        return failure_;
    }
    if (solutions_->several()) {
        return tr("Cells in which two of the solutions differ: %1.").arg(spots().size() / 2);
    }
    if (solutions_->unique()) {
        return redundancy();
    }
    return solutions_->none() ? remedy() : QString();
}

QString SudokuAnalyst::redundancy() const {
    if (!analysis_) {
        return tr("Rating it, and looking for redundant givens…");
    }
    const std::optional<std::vector<int>>& redundant = analysis_->redundantGivens;
    if (!redundant) {
        return tr("Which givens are redundant could not be settled in time.");
    }
    return redundant->empty()
               ? tr("Every given is needed.")
               : tr("Givens that it could do without, one at a time: %1.").arg(redundant->size());
}

QString SudokuAnalyst::remedy() const {
    if (!repair_) {
        return tr("Looking for the fewest givens to remove…");
    }
    if (!repair_->possible) {
        return tr("The pencil marks leave no solution, whichever givens go.");
    }
    QStringList cells;
    for (const int cell : repair_->cells) {
        cells << files::words({{"%1"}, {Variable{cell}}}, namerOf(puzzle_));
    }
    return (cells.size() == 1
                ? tr("Taking out one given, such as %1, makes it solvable.").arg(cells.front())
                : tr("At least %1 givens must go to make it solvable, such as these: %2.")
                      .arg(QString::number(cells.size()), cells.join(", ")));
}

std::vector<Highlight::Meaning> SudokuAnalyst::legend() const {
    using Sign = Highlight::Meaning::Sign;
    if (solutions_ && solutions_->several()) {
        return {{TANSAKU_TR("in one solution"), Sign::Candidate, Role::Option},
                {TANSAKU_TR("in another"), Sign::Candidate, Role::Cause}};
    }
    if (analysis_ && analysis_->redundantGivens && !analysis_->redundantGivens->empty()) {
        return {{TANSAKU_TR("any one of these givens could go"), Sign::Variable, Role::Option}};
    }
    return {};
}

std::vector<Highlight::Spot> SudokuAnalyst::spots() const {
    std::vector<Highlight::Spot> spots;
    for (const int cell : blamed()) {
        spots.push_back({Role::Conflict, cell});
    }
    if (analysis_ && analysis_->redundantGivens) {
        for (const int cell : *analysis_->redundantGivens) {
            spots.push_back({Role::Option, cell});
        }
    }
    for (int cell = 0; solutions_ && solutions_->several() && cell < puzzle_.cellCount(); ++cell) {
        if (solutions_->found[0][cell] != solutions_->found[1][cell]) {
            spots.push_back({Role::Option, cell, solutions_->found[0][cell]});
            spots.push_back({Role::Cause, cell, solutions_->found[1][cell]});
        }
    }
    return spots;
}

} // namespace tansaku
