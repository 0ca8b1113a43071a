#pragma once

#include "app/files/words.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/maze/generator.h"

namespace tansaku {

class MazeWorksheetSettings : public GradedWorksheetSettings {
public:
    MazeWorksheetSettings() : GradedWorksheetSettings(Goal::Best, {3, 4, 5, 6, 7, 8}, 4) {}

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
        return [recipe, goal = goal()](std::uint64_t seed, const std::stop_token& /*stop*/) {
            return Exercise{maze::generate(recipe, seed), goal};
        };
    }
};

} // namespace tansaku
