#pragma once

#include "app/files/words.h"
#include "app/views/export/exporter.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/sudoku/generator.h"

namespace tansaku {

class SudokuWorksheetSettings : public tansaku::WorksheetSettings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")
    Q_PROPERTY(int size MEMBER size_ WRITE setSize NOTIFY changed)
    Q_PROPERTY(QList<int> sizes READ sizes CONSTANT)
    Q_PROPERTY(int grade MEMBER grade_ NOTIFY changed)
    Q_PROPERTY(QStringList grades READ grades NOTIFY changed)

public:
    SudokuWorksheetSettings() : WorksheetSettings(Goal::Unique) {}

    [[nodiscard]] static QList<int> sizes() { return {4, 6, 9, 12, 16, 25}; }

    void setSize(int size) {
        size_ = size;
        // A small sudoku is seldom anything but easy.
        grade_ = size < 9 ? 0 : grade_;
        emit changed();
    }

    [[nodiscard]] static QStringList grades() {
        QStringList names;
        for (const sudoku::Grade grade : sudoku::grades) {
            names << files::words(sudoku::gradeName(grade));
        }
        return names;
    }

    [[nodiscard]] Generator generator() const override {
        return [size = size_, grade = sudoku::grades.at(grade_),
                goal = goal()](std::uint64_t seed, const std::stop_token& stop) {
            const sudoku::Generated made =
                sudoku::generate({.size = size, .grade = grade, .seed = seed}, stop);
            if (!made.puzzle) {
                throw ExportProblem(files::words(made.failure));
            }
            return Exercise{*made.puzzle, goal, files::words(sudoku::gradeName(grade))};
        };
    }

private:
    int size_ = 9;
    int grade_ = 1;
};

} // namespace tansaku
