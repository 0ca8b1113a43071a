#pragma once

#include "app/studio/background_task.h"
#include "app/studio/workspace.h"
#include "engine/sudoku/hints.h"
#include "engine/sudoku/rating.h"

namespace tansaku {

/// A hint with the proof of its step, which is where the window looks for one.
Hint withProof(const sudoku::Advice& advice);

/// What is worked out once for a game: its rating, or in practice the steps that the player is to
/// find.
class SudokuCoach : public QObject {
    Q_OBJECT

public:
    /// Does nothing if it has already been given this game.
    void study(const Workspace& workspace);

    /// Empty until it is known, and in practice.
    [[nodiscard]] QString rating(bool withGrade) const;
    [[nodiscard]] std::optional<sudoku::Technique> technique() const { return technique_; }
    /// Whether the player has made one of that technique's steps, and no mistake.
    [[nodiscard]] bool practisedIn(const sudoku::Attempt& attempt) const;

signals:
    void studied();

private:
    struct Findings {
        sudoku::Solutions solutions = {};
        std::optional<sudoku::Rating> rating = {};
        std::vector<sudoku::Advice> steps = {};
    };

    std::optional<sudoku::Puzzle> puzzle_;
    std::optional<files::Deal> deal_;
    std::optional<sudoku::Technique> technique_;
    std::optional<Findings> findings_;
    BackgroundTask task_;
};

} // namespace tansaku
