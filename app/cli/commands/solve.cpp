#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/sudoku_batch.h"

#include <QElapsedTimer>

namespace tansaku::cli {
namespace {

/// Solves puzzles in the order of their file.
class Solver {
public:
    explicit Solver(const Arguments& arguments) : task_(taskFrom(arguments)) {
        if (const std::optional<int> format = arguments.choice("--format", {"line", "grid"})) {
            style_ = *format == 0 ? Style::Line : Style::Grid;
        }
        style_ = arguments.has("--json") ? Style::Json : style_;
        task_.request.onProgress = showProgress;
        sinceStatus_.start();
    }

    [[nodiscard]] PuzzleKind kind() const { return task_.kind; }

    /// Returns whether to go on.
    bool add(files::Entry&& entry) {
        // A lone sudoku gets a report and a list one line each, so the first waits for a second.
        if (kind() == PuzzleKind::Sudoku && style_ == Style::Report) {
            if (!first_) {
                first_ = std::move(entry);
                return true;
            }
            style_ = Style::Line;
            finish();
        }
        return batch_.add(entry);
    }

    void finish() {
        if (first_) {
            batch_.add(*std::exchange(first_, std::nullopt));
        }
        batch_.flush();
    }

private:
    /// `known` is the outcome, if the batch has found it.
    bool answer(const files::Entry& entry, const Outcome* known) {
        if (known != nullptr) {
            report(entry, *known);
            return true;
        }
        if (task_.request.stop.stop_requested()) {
            complain(fill(translate("cli", "Stopped: the puzzles from line %1 on were not tried."),
                          entry.line));
            return false;
        }
        // Until there is a search to stop, Ctrl-C should end a wait for input as usual.
        task_.request.stop = interruption();
        report(entry, solve(entry.document.puzzle, task_.engine->id, task_.request));
        return true;
    }

    void report(const files::Entry& entry, const Outcome& outcome) {
        if (reported_++ > 0 && (style_ == Style::Grid || style_ == Style::Report)) {
            print("\n");
        }
        printAnswer({.puzzle = entry.document.puzzle,
                     .task = task_,
                     .outcome = outcome,
                     .line = entry.line,
                     .title = entry.document.title},
                    style_);
        constexpr int statusMilliseconds = 200;
        if (sinceStatus_.hasExpired(statusMilliseconds)) {
            sinceStatus_.restart();
            flushOutput();
            showStatus(fill(translate("cli", "puzzles done: %1"), textOf(groupDigits(reported_))));
        }
    }

    Task task_;
    SudokuBatch batch_{task_, std::bind_front(&Solver::answer, this)};
    Style style_ = Style::Report;
    std::optional<files::Entry> first_;
    std::int64_t reported_ = 0;
    QElapsedTimer sinceStatus_;
};

ExitStatus run(const Arguments& arguments) {
    Solver solver(arguments);
    const ExitStatus status = forEachPuzzle(arguments, solver.kind(), [&](files::Entry&& entry) {
        return solver.add(std::move(entry));
    });
    solver.finish();
    return status;
}

} // namespace

Command solveCommand() {
    std::vector<Flag> flags = taskFlags();
    flags.push_back(
        {"--format", "line|grid",
         translate("cli", "Sudoku: print each solution as one line, or as rows of numbers")});
    return {"solve", translate("cli", "Search a puzzle, and say what was proved"), flags, run};
}

} // namespace tansaku::cli
