#pragma once

// Tries a program on many small puzzles, and shrinks the first that it fails.

#include "app/programs/judging/mistake.h"
#include "app/programs/program.h"

namespace tansaku::programs {

struct CheckPlan {
    Program program;
    PuzzleKind kind = puzzleKinds.front();
    /// The goal, the seed, the limits of one run, and the stop.
    Request request = {};
    /// As in `Syllabus`.
    int dimensions = 0;
    /// Called before each run. While a failure is being shrunk, `done` equals `total`.
    std::function<void(int done, int total)> onProgress = {};
};

struct CheckResult {
    /// How many puzzles it got right, of how many.
    int passed = 0;
    int total = 0;
    /// The simplest failing puzzle that was found.
    std::optional<Puzzle> puzzle = {};
    /// In the reader's language.
    QString reason = {};
    std::optional<Mistake> mistake = {};
    /// The end of what the program printed on that puzzle.
    QStringList lastLines = {};

    /// False too for a check that was stopped.
    [[nodiscard]] bool succeeded() const { return passed == total; }
};

/// The time limit of one run, unless the request has one.
constexpr double usualCheckSeconds = 5;

/// Throws `Refusal` for a command that cannot be started.
CheckResult check(const CheckPlan& plan);

} // namespace tansaku::programs
