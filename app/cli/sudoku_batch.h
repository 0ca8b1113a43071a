#pragma once

#include "app/cli/task.h"
#include "engine/sudoku/grid.h"

namespace tansaku::cli {

/// Gathers the plain 9×9 puzzles of a list, so that `fast` can solve them side by side.
class SudokuBatch {
public:
    /// Gets each puzzle with its outcome, or with null when it still has to be solved alone.
    /// Returns whether to go on.
    using Receiver = std::function<bool(const files::Entry&, const Outcome*)>;

    /// The task must outlive the batch.
    SudokuBatch(const Task& task, Receiver receiver);

    /// Any puzzle may be added: the receiver gets them all in order, some only at a later call.
    /// Both return false once the receiver has.
    bool add(const files::Entry& entry);
    bool flush();

private:
    [[nodiscard]] bool takes(const Puzzle& puzzle) const;

    const Task& task_;
    Receiver receiver_;
    bool suitsTask_;
    bool started_ = false;
    std::vector<sudoku::Grid> grids_;
    std::vector<int> lines_;
    QStringList titles_;
};

} // namespace tansaku::cli
