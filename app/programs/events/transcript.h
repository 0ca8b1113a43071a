#pragma once

#include "app/programs/events/statement.h"

#include <QStringList>

#include <deque>
#include <mutex>

namespace tansaku::programs {

/// A program's own words, by step. They stay out of the trace, whose texts last for ever and are
/// translated. One thread writes it, and any may read.
class Transcript {
public:
    struct Line {
        StepNumber step = 0;
        QString text = {};
        bool errors = false;
    };
    /// What a window has to make room for.
    struct Shape {
        bool tree = false;
        bool bounds = false;
        bool prints = false;
        QStringList series = {};
        /// The lines of the source that have taken a step.
        std::vector<int> lines = {};

        bool operator==(const Shape&) const = default;
    };

    void add(const Statement& statement, const QStringList& series);

    [[nodiscard]] Shape shape() const;
    /// The last `count` lines that were printed by that step.
    [[nodiscard]] std::vector<Line> printedBy(StepNumber step, std::size_t count) const;
    /// The sentence that came with that step, or nothing.
    [[nodiscard]] QString saidAt(StepNumber step) const;

private:
    mutable std::mutex mutex_;
    std::deque<Line> printed_;
    std::deque<Line> said_;
    Shape shape_;
};

} // namespace tansaku::programs
