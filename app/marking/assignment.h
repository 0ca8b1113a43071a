#pragma once

// An assignment file, as docs/marking.md describes it. It can name no file and no program.

#include "engine/catalogue/catalogue.h"

#include <QStringList>

class QIODevice;

namespace tansaku::marking {

struct Exercise {
    Puzzle puzzle;
    /// Such as "size 9, seed 3".
    QString label;
    /// Tansaku's own answer, once `workOutAnswers` has been.
    std::shared_ptr<const Outcome> answer = {};
};

struct Task {
    QString title;
    int line = 0;
    /// The goal, and the limits of time and memory.
    Request request = {};
    std::optional<std::uint64_t> nodeLimit = {};
    /// For each exercise.
    double points = 1;
    std::vector<Exercise> exercises = {};

    [[nodiscard]] double possible() const { return points * static_cast<double>(exercises.size()); }
};

struct Assignment {
    QString title = {};
    PuzzleKind kind = puzzleKinds.front();
    bool plain = false;
    std::vector<Task> tasks = {};
    /// A whole message with the file, the line and the cause. There are then no tasks.
    QString problem = {};

    [[nodiscard]] double possible() const;
    /// Changes with all that a mark rests on, and with nothing else.
    [[nodiscard]] QByteArray digest() const;
};

/// `name` stands for the input in messages. Bad input never throws.
Assignment readAssignment(QIODevice& device, const QString& name);

/// Returns the message for a puzzle that Tansaku cannot settle itself, and so cannot mark.
[[nodiscard]] std::optional<QString> workOutAnswers(Assignment& assignment,
                                                    const std::stop_token& stop);

} // namespace tansaku::marking
