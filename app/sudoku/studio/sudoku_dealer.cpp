#include "app/sudoku/studio/sudoku_dealer.h"

#include "app/files/words.h"
#include "engine/search/engine.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/practice.h"

namespace tansaku {

Dealer::Options SudokuDealer::grades(const QString& size) const {
    // Every 4×4 is easy, and a 6×6 is hardly ever extreme.
    const int side = size.toInt();
    const int small = side == 4 ? 1 : 4;
    return firstGrades(side >= 9 ? 5 : small);
}

files::Document SudokuDealer::make(const files::Deal& deal, const std::stop_token& stop) const {
    if (const std::optional<sudoku::Technique> technique = practisedIn(deal)) {
        const auto [puzzle, attempt] = sudoku::practiceOf(*technique, deal.seed, stop);
        files::Document document{puzzle};
        const Position start = positionOf(puzzle, {});
        Position dealt = start;
        dealt.values = attempt.digits;
        // Singles are practised as on paper, without marks.
        if (technique > sudoku::Technique::NakedSingle) {
            dealt.marks.assign(attempt.marks.begin(), attempt.marks.end());
        }
        document.game.play(difference(start, dealt));
        return document;
    }
    const sudoku::Generated made =
        sudoku::generate({.size = deal.size.toInt(),
                          .grade = sudoku::gradeFromId(deal.grade.toStdString()),
                          .seed = deal.seed},
                         stop);
    if (!made.puzzle) {
        throw Refusal(made.failure);
    }
    return {*made.puzzle};
}

QString SudokuDealer::kindOf(const files::Deal& deal) const {
    const std::optional<sudoku::Technique> technique = practisedIn(deal);
    return technique ? tr("Practice: %1").arg(files::words(sudoku::techniqueName(*technique)))
                     : Dealer::kindOf(deal);
}

} // namespace tansaku
