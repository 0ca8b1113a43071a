#include "app/cli/sudoku_batch.h"

#include "engine/sudoku/batch.h"

#include <algorithm>
#include <chrono>

namespace tansaku::cli {
namespace {

/// Enough to keep the lanes full, and few enough that answers keep coming.
constexpr std::size_t puzzlesForEachThread = 4096;
constexpr int mostThreadsFed = 64;
/// A batch has no clock, but gives up on a puzzle long before this many seconds.
constexpr double shortestTimeLimit = 0.1;

bool suitsBatch(const Task& task) {
    const Request& request = task.request;
    return task.kind == PuzzleKind::Sudoku && task.engine->id == "fast" && !request.listAll &&
           !request.countAll && request.limit > 1 &&
           request.timeLimit.value_or(shortestTimeLimit) >= shortestTimeLimit;
}

} // namespace

SudokuBatch::SudokuBatch(const Task& task, Receiver receiver)
    : task_(task), receiver_(std::move(receiver)), suitsTask_(suitsBatch(task)) {}

bool SudokuBatch::takes(const Puzzle& puzzle) const {
    const auto* grid = std::get_if<sudoku::Puzzle>(&puzzle);
    return suitsTask_ && grid != nullptr && grid->size() == 9 && grid->candidates.empty();
}

bool SudokuBatch::add(const files::Entry& entry) {
    // The first goes alone, so that a file of one puzzle gets the very run that the window shows.
    if (!std::exchange(started_, true) || !takes(entry.document.puzzle)) {
        return flush() && receiver_(entry, nullptr);
    }
    grids_.push_back(sudoku::gridOf(std::get<sudoku::Puzzle>(entry.document.puzzle).givens));
    lines_.push_back(entry.line);
    titles_.append(entry.document.title);
    return grids_.size() < puzzlesForEachThread * std::min(task_.request.threads, mostThreadsFed) ||
           flush();
}

bool SudokuBatch::flush() {
    if (grids_.empty()) {
        return true;
    }
    const Request& request = task_.request;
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
        going = receiver_(entry, result.settled && result.count == 1 ? &usual : nullptr);
    }
    grids_.clear();
    lines_.clear();
    titles_.clear();
    return going;
}

} // namespace tansaku::cli
