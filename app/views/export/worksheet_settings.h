#pragma once

#include "app/views/export/worksheet.h"

namespace tansaku {

/// What a worksheet asks of one room's puzzles. A room that generates them derives from it, with
/// properties for its form.
class WorksheetSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")

public:
    /// Runs off the GUI thread, so it owns all that it uses. It may throw `ExportProblem`.
    using Generator = std::function<Exercise(std::uint64_t seed, const std::stop_token& stop)>;

    explicit WorksheetSettings(Goal goal) : goal_(goal) {}

    /// For every exercise of the room, whether generated or not.
    [[nodiscard]] Goal goal() const { return goal_; }
    /// Tells it the goal of the open puzzle, which it takes up if the pupil's goal is a choice.
    virtual void suggestGoal(Goal /*goal*/) {}
    /// Empty for a room that generates none.
    [[nodiscard]] virtual Generator generator() const { return {}; }

signals:
    void changed();

protected:
    void setGoal(Goal goal) {
        goal_ = goal;
        emit changed();
    }

private:
    Goal goal_;
};

} // namespace tansaku
