#pragma once

#include "app/files/words.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/maze/generator.h"

namespace tansaku {

class MazeWorksheetSettings : public tansaku::WorksheetSettings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")
    Q_PROPERTY(int size MEMBER size_ NOTIFY changed)
    Q_PROPERTY(QList<int> sizes READ sizes CONSTANT)
    Q_PROPERTY(int grade MEMBER grade_ NOTIFY changed)
    Q_PROPERTY(QStringList grades READ grades NOTIFY changed)

public:
    MazeWorksheetSettings() : WorksheetSettings(Goal::Best) {}

    /// Those that still read on paper.
    [[nodiscard]] static QList<int> sizes() { return {3, 4, 5, 6, 7, 8}; }

    /// The levels of `maze::Recipe::setDifficulty`.
    [[nodiscard]] static QStringList grades() {
        QStringList names;
        for (const Text name : {TANSAKU_TR("Easy"), TANSAKU_TR("Medium"), TANSAKU_TR("Hard"),
                                TANSAKU_TR("Expert"), TANSAKU_TR("Extreme")}) {
            names << files::words(name);
        }
        return names;
    }

    [[nodiscard]] Generator generator() const override {
        maze::Recipe recipe{.width = size_, .height = size_};
        recipe.setDifficulty(grade_);
        return [recipe, goal = goal()](std::uint64_t seed, const std::stop_token& /*stop*/) {
            return Exercise{maze::generate(recipe, seed), goal};
        };
    }

private:
    int size_ = 4;
    int grade_ = 1;
};

} // namespace tansaku
