#include "app/sudoku/studio/sudoku_coach.h"

#include "app/files/words.h"
#include "app/sudoku/studio/pencil_marks.h"
#include "app/sudoku/studio/sudoku_dealer.h"

#include <algorithm>

namespace tansaku {

Hint withProof(const sudoku::Advice& advice) {
    Hint hint = static_cast<const Hint&>(advice);
    if (advice.step) {
        hint.proof = advice.step->proof;
        hint.inferences = advice.step->inferences;
    }
    return hint;
}

void SudokuCoach::study(const Workspace& workspace) {
    const auto& puzzle = std::get<sudoku::Puzzle>(workspace.puzzle());
    if (puzzle_ == puzzle && deal_ == workspace.document().deal) {
        return;
    }
    puzzle_ = puzzle;
    deal_ = workspace.document().deal;
    technique_ = deal_ ? SudokuDealer::practisedIn(*deal_) : std::nullopt;
    findings_.reset();
    Game dealt = workspace.game();
    dealt.played = workspace.opening();
    task_.start(
        [puzzle, technique = technique_,
         attempt = attemptOf(positionOf(puzzle, dealt))](const std::stop_token& stop) {
            constexpr double secondsToRate = 30;
            Findings found{sudoku::upToTwoSolutions(puzzle, {stop, secondsToRate})};
            if (technique) {
                found.steps = sudoku::hintsUsing(puzzle, attempt, *technique, stop);
            } else if (found.solutions.unique()) {
                found.rating =
                    sudoku::rate(puzzle, found.solutions.found.front(), {stop, secondsToRate});
            }
            return found;
        },
        [this](const Findings& found) {
            findings_ = found;
            emit studied();
        });
}

QString SudokuCoach::rating(bool withGrade) const {
    if (!findings_ || technique_) {
        return {};
    }
    const std::optional<sudoku::Rating>& rating = findings_->rating;
    if (!rating) {
        return findings_->solutions.several() ? tr("several solutions, so no rating")
                                              : tr("not rated");
    }
    const QString value = (rating->guesses == 0 ? tr("rated %1") : tr("rated at least %1"))
                              .arg(QString::number(rating->value(), 'f', 1));
    return withGrade ? files::words(sudoku::gradeName(rating->grade())) + " · " + value : value;
}

bool SudokuCoach::practisedIn(const sudoku::Attempt& attempt) const {
    if (!findings_ || findings_->steps.empty()) {
        return false;
    }
    const std::vector<sudoku::Digits> left = sudoku::candidatesOf(*puzzle_, attempt);
    const auto placed = [&](Choice choice) {
        return attempt.digits[choice.variable] == choice.value;
    };
    const auto open = [&](Choice choice) {
        return placed(choice) || (left[choice.variable] & sudoku::digitBit(choice.value)) != 0;
    };
    for (int cell = 0; cell < puzzle_->cellCount(); ++cell) {
        if (!open({cell, findings_->solutions.found.at(0)[cell]})) {
            return false;
        }
    }
    return std::ranges::any_of(findings_->steps, [&](const Hint& step) {
        return std::ranges::all_of(step.placements, placed) &&
               std::ranges::none_of(step.eliminations, open);
    });
}

} // namespace tansaku
