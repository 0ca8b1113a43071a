#include "app/sudoku/cli/advice.h"

#include "app/cli/console.h"
#include "engine/sudoku/solutions.h"

namespace tansaku::cli {
namespace {

QJsonArray candidatesJson(const std::vector<Choice>& choices, int size) {
    QJsonArray list;
    for (const auto [cell, digit] : choices) {
        list.append(QJsonArray{(cell / size) + 1, (cell % size) + 1, digit});
    }
    return list;
}

/// A grid of pencil marks is read as a puzzle with restricted candidates. They are more often a
/// player's marks, so a hint takes them as such when they leave no solution.
std::vector<sudoku::Advice> advise(const sudoku::Puzzle& puzzle, const HintQuery& query) {
    const Position position = positionOf(query.document.puzzle, query.document.game);
    const sudoku::Attempt attempt{position.values, {position.marks.begin(), position.marks.end()}};
    if (!puzzle.candidates.empty() &&
        sudoku::anySolution(puzzle, {interruption(), query.seconds}).none()) {
        sudoku::Puzzle loose = puzzle;
        loose.candidates.clear();
        const sudoku::Attempt marked{attempt.digits, sudoku::candidatesOf(puzzle, attempt)};
        sudoku::Advice mistake = sudoku::hint(loose, marked, interruption());
        if (mistake.kind == Hint::Kind::Mistake) {
            return {std::move(mistake)};
        }
    }
    return query.all ? sudoku::allHints(puzzle, attempt, interruption())
                     : std::vector{sudoku::hint(puzzle, attempt, interruption())};
}

} // namespace

QString adviceLines(const sudoku::Advice& advice, const Namer& namer) {
    return hintLines(advice, namer, !advice.step);
}

QJsonObject adviceJson(const sudoku::Advice& advice, const sudoku::Puzzle& puzzle,
                       const Namer& namer) {
    QJsonObject object = hintJson(advice, namer, !advice.step);
    object["technique"] = advice.kind == Hint::Kind::Mistake ? "mistake" : "none";
    object["placements"] = candidatesJson(advice.placements, puzzle.size());
    object["eliminations"] = candidatesJson(advice.eliminations, puzzle.size());
    if (advice.step) {
        object["technique"] = textOf(techniqueId(advice.step->technique));
        object["difficulty"] = advice.step->difficulty / 10.0;
    }
    return object;
}

std::vector<HintOutput> sudokuHints(const HintQuery& query) {
    const auto& puzzle = std::get<sudoku::Puzzle>(query.document.puzzle);
    const Namer namer = namerOf(puzzle);
    const QString several = translate("cli", "This puzzle has more than one solution.");
    std::vector<HintOutput> outputs;
    for (const sudoku::Advice& advice : advise(puzzle, query)) {
        HintOutput output{adviceJson(advice, puzzle, namer), adviceLines(advice, namer)};
        if (advice.severalSolutions) {
            output.json["reason"] = several;
            output.text.prepend(outputs.empty() ? several + u'\n' : QString());
        }
        outputs.push_back(std::move(output));
    }
    return outputs;
}

} // namespace tansaku::cli
