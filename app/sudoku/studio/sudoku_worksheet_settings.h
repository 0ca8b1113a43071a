#pragma once

#include "app/files/words.h"
#include "app/views/export/exporter.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/sudoku/generator.h"

namespace tansaku {

class SudokuWorksheetSettings : public GradedWorksheetSettings {
public:
    SudokuWorksheetSettings() : GradedWorksheetSettings(Goal::Unique, {4, 6, 9, 12, 16, 25}, 9) {}

    void setSize(int chosen) override {
        // A small sudoku is seldom anything but easy.
        grade = chosen < 9 ? 0 : grade;
        GradedWorksheetSettings::setSize(chosen);
    }

    [[nodiscard]] QStringList grades() const override {
        QStringList names;
        for (const sudoku::Grade each : sudoku::grades) {
            names << files::words(sudoku::gradeName(each));
        }
        return names;
    }

    [[nodiscard]] Generator generator() const override {
        return [size = size, grade = sudoku::grades.at(grade),
                goal = goal()](std::uint64_t seed, const std::stop_token& stop) {
            const sudoku::Generated made =
                sudoku::generate({.size = size, .grade = grade, .seed = seed}, stop);
            if (!made.puzzle) {
                throw ExportProblem(files::words(made.failure));
            }
            return Exercise{*made.puzzle, goal, files::words(sudoku::gradeName(grade))};
        };
    }
};

} // namespace tansaku
