#pragma once

#include "app/files/words.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/search/random.h"

#include <numeric>

namespace tansaku {

class QueensWorksheetSettings : public tansaku::WorksheetSettings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")
    Q_PROPERTY(int dimensions MEMBER dimensions_ WRITE setDimensions NOTIFY changed)
    Q_PROPERTY(int size MEMBER size_ NOTIFY changed)
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY changed)
    Q_PROPERTY(int goalIndex READ goalIndex WRITE setGoalIndex NOTIFY changed)
    Q_PROPERTY(QList<QString> goals READ goalLabels NOTIFY changed)

public:
    QueensWorksheetSettings() : WorksheetSettings(goals().front().goal) {}

    void setDimensions(int dimensions) {
        dimensions_ = dimensions;
        size_ = dimensions == 3 ? 4 : 8;
        emit changed();
    }

    /// Those that still read on paper.
    [[nodiscard]] QList<int> sizes() const {
        return dimensions_ == 3 ? QList{3, 4, 5, 6} : QList{4, 5, 6, 7, 8, 9, 10, 11, 12};
    }

    [[nodiscard]] static QStringList goalLabels() {
        QStringList labels;
        for (const GoalInfo& info : goals()) {
            labels << files::words(info.label);
        }
        return labels;
    }

    [[nodiscard]] int goalIndex() const {
        return static_cast<int>(std::ranges::find(goals(), goal(), &GoalInfo::goal) -
                                goals().begin());
    }
    void setGoalIndex(int index) { setGoal(goals().at(index).goal); }
    void suggestGoal(Goal goal) override { setGoal(goal); }

    [[nodiscard]] Generator generator() const override {
        return [blank = queens::Puzzle{dimensions_, size_},
                goal = goal()](std::uint64_t seed, const std::stop_token& stop) {
            Exercise exercise{varied(blank, seed), goal};
            // The other goals always have a solution.
            if (goal == Goal::Classic) {
                exercise.solve(stop);
            }
            return exercise;
        };
    }

private:
    static const std::vector<GoalInfo>& goals() { return goalsOf(PuzzleKind::Queens); }

    /// One queen is given and a few cells are barred, so that no two exercises are the same.
    static queens::Puzzle varied(queens::Puzzle puzzle, std::uint64_t seed) {
        std::vector<int> cells(puzzle.cellCount());
        std::iota(cells.begin(), cells.end(), 0);
        Random(seed).shuffle(cells);
        puzzle.fixed = {cells.front()};
        puzzle.forbidden.assign(cells.begin() + 1, cells.begin() + 1 + (puzzle.classicCount() / 2));
        std::ranges::sort(puzzle.forbidden);
        return puzzle;
    }

    int dimensions_ = 2;
    int size_ = 8;
};

} // namespace tansaku
