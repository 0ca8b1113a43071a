#pragma once

#include "app/files/words.h"
#include "app/maze/studio/maze_numbers.h"
#include "app/views/export/exporter.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/search/engine.h"

namespace tansaku {

class MazeWorksheetSettings : public tansaku::GradedWorksheetSettings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")
    Q_PROPERTY(tansaku::MazeNumbers* numbers READ numbers CONSTANT)

public:
    MazeWorksheetSettings() : GradedWorksheetSettings(Goal::Best, {3, 4, 5, 6, 7, 8}, 4) {
        connect(&numbers_, &MazeNumbers::changed, this, &WorksheetSettings::changed);
    }

    [[nodiscard]] MazeNumbers* numbers() { return &numbers_; }

    /// The levels of `maze::Recipe::setDifficulty`.
    [[nodiscard]] QStringList grades() const override {
        QStringList names;
        for (const Text name : {TANSAKU_TR("Easy"), TANSAKU_TR("Medium"), TANSAKU_TR("Hard"),
                                TANSAKU_TR("Expert"), TANSAKU_TR("Extreme")}) {
            names << files::words(name);
        }
        return names;
    }

    [[nodiscard]] Generator generator() const override {
        maze::Recipe recipe{.width = size, .height = size};
        recipe.setDifficulty(grade);
        numbers_.applyTo(recipe);
        return [recipe, goal = goal()](std::uint64_t seed, const std::stop_token& stop) {
            try {
                return Exercise{maze::generate(recipe, seed, stop), goal};
            } catch (const Refusal& refusal) {
                throw ExportProblem(files::words(refusal.message()));
            }
        };
    }

private:
    MazeNumbers numbers_;
};

} // namespace tansaku
