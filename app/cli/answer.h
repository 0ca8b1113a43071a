#pragma once

#include "app/cli/task.h"

#include <QJsonObject>

namespace tansaku::cli {

/// An outcome, with what it takes to print it.
struct Answer {
    const Puzzle& puzzle;
    const Task& task;
    const Outcome& outcome;
    /// Where the puzzle starts in its file. 0 without a file.
    int line = 0;
    /// Sentences that follow the outcome's own reason.
    QStringList remarks = {};
    /// Further keys for --json.
    QJsonObject extra = {};
    /// What the file calls the puzzle. It may name rules that no reader knows.
    QString title = {};
};

enum class Style : std::uint8_t {
    /// A few lines for people.
    Report,
    /// One line for each sudoku of a list: its solution, and its verdict where that says more.
    Line,
    /// Rows of numbers and nothing else.
    Grid,
    Json,
};

void printAnswer(const Answer& answer, Style style);

} // namespace tansaku::cli
