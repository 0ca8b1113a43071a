#include "app/cli/room.h"

#include "app/cli/console.h"
#include "app/sudoku/cli/advice.h"
#include "app/sudoku/cli/commands.h"
#include "app/sudoku/files/writers.h"
#include "engine/sudoku/generator.h"

namespace tansaku::cli {
namespace {

std::string solutionText(const Puzzle& /*puzzle*/, const Solution& solution) {
    return sudoku::toLine(solution);
}

std::string solutionJson(const Puzzle& /*puzzle*/, const Solution& solution) {
    return '"' + sudoku::toLine(solution) + '"';
}

QString drawing(const Puzzle& puzzle, const Solution& solution) {
    return files::boxedDigits(std::get<sudoku::Puzzle>(puzzle), solution);
}

sudoku::Recipe recipeFrom(const Arguments& arguments) {
    sudoku::Recipe recipe;
    const auto [width, height] =
        arguments.widthAndHeight("--size").value_or(std::pair{recipe.size, recipe.size});
    if (width != height) {
        throw UsageError(translate("cli", "A sudoku is square: --size takes its number of rows."));
    }
    recipe.size = width;
    recipe.grade = arguments.chosen("--difficulty", sudoku::grades, sudoku::gradeId);
    recipe.symmetry = arguments.chosen("--symmetry", sudoku::symmetries, sudoku::symmetryId)
                          .value_or(recipe.symmetry);
    recipe.technique =
        arguments.chosen("--technique", sudoku::allTechniques(), sudoku::techniqueId);
    return recipe;
}

QJsonObject generate(const Arguments& arguments, std::uint64_t seed) {
    sudoku::Recipe recipe = recipeFrom(arguments);
    recipe.seed = seed;
    const sudoku::Generated made = sudoku::generate(recipe, interruption());
    if (made.impossible) {
        throw UsageError(files::words(made.failure));
    }
    if (!made.puzzle) {
        throw std::runtime_error(files::words(made.failure).toStdString());
    }
    if (!made.caveat.empty()) {
        complain(fill(translate("cli", "Seed %1: %2"), seed, files::words(made.caveat)));
    }
    return {{"puzzle", textOf(sudoku::toLine(made.puzzle->givens))},
            {"solution", textOf(sudoku::toLine(sudoku::anySolution(*made.puzzle).found.at(0)))},
            {"rating", made.rating.value()},
            {"grade", textOf(sudoku::gradeId(made.rating.grade()))}};
}

/// Long lists are made of these, and going through UTF-16 would cost as much as reading.
bool printBare(const Puzzle& any) {
    const auto& puzzle = std::get<sudoku::Puzzle>(any);
    if (puzzle.size() != 9 || !puzzle.candidates.empty()) {
        return false;
    }
    print(sudoku::toLine(puzzle.givens));
    print("\n");
    return true;
}

} // namespace

const CommandRoom& sudokuRoom() {
    static const CommandRoom room{
        .solutionText = solutionText,
        .solutionJson = solutionJson,
        .drawing = drawing,
        .limitsCount = true,
        .solveFlags = {{"--format", "line|grid",
                        translate("cli",
                                  "print each solution as one line, or as rows of numbers")}},
        .solve = solveSudokus,
        .hintFlags = {allHintsFlag()},
        .hints = sudokuHints,
        .generateFlags = {{"--difficulty", "D", idsOf(sudoku::grades, sudoku::gradeId).join(u", ")},
                          {"--size", "S", translate("cli", "4, 6, 9, 12, 16 or 25")},
                          {"--symmetry", "ID",
                           idsOf(sudoku::symmetries, sudoku::symmetryId).join(u", ")},
                          {"--technique", "ID",
                           translate("cli", "a technique to need, such as x-wing")}},
        .generate = generate,
        .printBare = printBare,
        .commands = {rateCommand()},
    };
    return room;
}

} // namespace tansaku::cli
