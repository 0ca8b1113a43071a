#pragma once

#include "app/controls/look.h"
#include "engine/catalogue/catalogue.h"

#include <QPainter>

namespace tansaku {

struct Exercise {
    Puzzle puzzle;
    /// What the pupil is asked for, and so what the key must prove.
    Goal goal = Goal::First;
    QString title = {};
    /// For the answer key. A generator may fill it in, so that one without a solution is left out.
    std::optional<Outcome> outcome = {};

    /// Finds the outcome. If that takes too long, it has the best found, and is not proved.
    void solve(const std::stop_token& stop);
};

/// Lays exercises out on pages, in units of 1/96 inch.
struct Worksheet {
    QString title;
    QSizeF paper;
    int perPage = 4;
    std::shared_ptr<const Look> look;
    std::vector<Exercise> exercises = {};

    /// Of the exercises alone. The key takes as many again.
    [[nodiscard]] int pageCount() const {
        return (static_cast<int>(exercises.size()) + perPage - 1) / perPage;
    }
    /// For a page of the key, its exercises must have their outcomes.
    void paintPage(QPainter& painter, int page, bool key) const;
};

} // namespace tansaku
