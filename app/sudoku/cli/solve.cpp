// `solve` for sudokus, which come in long lists.

#include "app/cli/commands/solve.h"

#include "app/cli/console.h"
#include "app/sudoku/cli/commands.h"
#include "app/sudoku/files/writers.h"
#include "engine/sudoku/batch.h"
#include "engine/sudoku/grid.h"

#include <algorithm>
#include <chrono>

namespace tansaku::cli {
namespace {

/// Enough to keep the lanes full, and few enough that answers keep coming.
constexpr std::size_t puzzlesForEachThread = 4096;
constexpr int mostThreadsFed = 64;
/// A batch has no clock, but gives up on a puzzle long before this many seconds.
constexpr double shortestTimeLimit = 0.1;

bool needsVerdict(const Outcome& outcome) {
    return !outcome.solution || outcome.count || (outcome.claim && !outcome.proven);
}

/// The solution, and the verdict where that says more.
void printOneLine(const Answer& answer) {
    const Outcome& outcome = answer.outcome;
    std::string text;
    for (const Solution& solution : solutionsOf(outcome)) {
        text += (text.empty() ? "" : " ") + sudoku::toLine(solution);
    }
    if (outcome.solution && outcome.proven && outcome.count == 1 && outcome.basis == Basis::Exact) {
        // By far the commonest verdict in a list, so its words are made once.
        static const std::string unique = '\t' + verdictLine(answer).toStdString();
        text += unique;
    } else if (needsVerdict(outcome)) {
        text += (text.empty() ? "" : "\t") + verdictLine(answer).toStdString();
    }
    if (!answer.title.isEmpty() && needsVerdict(outcome)) {
        text += '\t' + harmless(answer.title).toStdString();
    }
    print(text.append("\n"));
}

std::string rowsOf(const Puzzle& puzzle, const Solution& solution) {
    return files::numberRows(solution, std::get<sudoku::Puzzle>(puzzle).size(), u' ', "0")
        .toStdString();
}

/// Rows of numbers and nothing else.
void printGrids(const Answer& answer) {
    for (const Solution& solution : solutionsOf(answer.outcome)) {
        print(&solution == solutionsOf(answer.outcome).data() ? "" : "\n");
        print(rowsOf(answer.puzzle, solution));
    }
    if (needsVerdict(answer.outcome)) {
        complain(fill(translate("cli", "line %1: %2"), answer.line, verdictLine(answer)));
    }
}

constexpr AnswerStyle lineStyle{printOneLine, false};
constexpr AnswerStyle gridStyle{printGrids, true, rowsOf};

bool suitsBatch(const SearchSetup& setup) {
    const Request& request = setup.request;
    return setup.engine->id == "fast" && !request.listAll && !request.countAll &&
           request.limit > 1 && request.timeLimit.value_or(shortestTimeLimit) >= shortestTimeLimit;
}

/// Gathers the plain 9×9 puzzles of a list, so that `fast` can solve them side by side.
class Batch {
public:
    explicit Batch(Solver& solver) : solver_(solver), suitsSetup_(suitsBatch(solver.setup())) {}

    /// Any sudoku may be added: the solver gets them all in order, some only at a later call.
    /// Both return whether to go on.
    bool add(const files::Entry& entry);
    bool flush();

private:
    Solver& solver_;
    bool suitsSetup_;
    bool started_ = false;
    std::vector<sudoku::Grid> grids_;
    std::vector<int> lines_;
    QStringList titles_;
};

bool Batch::add(const files::Entry& entry) {
    const auto& puzzle = std::get<sudoku::Puzzle>(entry.document.puzzle);
    // The first goes alone, so that a file of one puzzle gets the very run that the window shows.
    if (!std::exchange(started_, true) || !suitsSetup_ || puzzle.size() != 9 ||
        !puzzle.candidates.empty()) {
        return flush() && solver_.solve(entry);
    }
    grids_.push_back(sudoku::gridOf(puzzle.givens));
    lines_.push_back(entry.line);
    titles_.append(entry.document.title);
    const int threads = std::min(solver_.setup().request.threads, mostThreadsFed);
    return grids_.size() < puzzlesForEachThread * threads || flush();
}

bool Batch::flush() {
    if (grids_.empty()) {
        return true;
    }
    const Request& request = solver_.setup().request;
    const bool counts = request.goal != Goal::First;
    const auto started = std::chrono::steady_clock::now();
    const std::vector<sudoku::BatchResult> results =
        sudoku::solveBatch(grids_, counts ? 2 : 1, request.threads, request.stop);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;

    // Only the usual verdict is made here. Any other needs words or a count that `solve` gives.
    Outcome usual;
    usual.status = Status::Solved;
    usual.proven = true;
    usual.solution.emplace();
    usual.count = counts ? std::optional<Count>(1) : std::nullopt;
    usual.seconds = elapsed.count() / std::ssize(results);

    files::Entry entry{{.puzzle = sudoku::Puzzle{}}};
    bool going = true;
    for (std::size_t index = 0; going && index < results.size(); ++index) {
        const sudoku::BatchResult& result = results[index];
        sudoku::unpack(grids_[index], std::get<sudoku::Puzzle>(entry.document.puzzle).givens);
        entry.line = lines_[index];
        entry.document.title = std::move(titles_[static_cast<qsizetype>(index)]);
        sudoku::unpack(result.solution, *usual.solution);
        usual.nodes = result.guesses;
        if (result.settled && result.count == 1) {
            solver_.report(entry, usual);
        } else {
            going = solver_.solve(entry);
        }
    }
    grids_.clear();
    lines_.clear();
    titles_.clear();
    return going;
}

} // namespace

ExitStatus solveSudokus(const Arguments& arguments, Solver& solver) {
    const std::optional<int> format = arguments.choice("--format", {"line", "grid"});
    if (format) {
        solver.setStyle(*format == 0 ? lineStyle : gridStyle);
    }
    // A lone sudoku gets a report and a list one line each, so the first waits for a second.
    bool waits = !format && !arguments.has("--json");
    std::optional<files::Entry> first;
    Batch batch(solver);
    const ExitStatus status =
        forEachPuzzle(arguments, PuzzleKind::Sudoku, [&](files::Entry&& entry) {
            if (std::exchange(waits, false)) {
                first = std::move(entry);
                return true;
            }
            if (first) {
                solver.setStyle(lineStyle);
                batch.add(*std::exchange(first, std::nullopt));
            }
            return batch.add(entry);
        });
    if (first) {
        batch.add(*first);
    }
    batch.flush();
    return status;
}

} // namespace tansaku::cli
