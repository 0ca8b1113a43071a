#include "app/programs/room.h"

#include "app/sudoku/programs/sudoku_dialect.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/solutions.h"

#include <algorithm>

namespace tansaku::programs {
namespace {

using Grid = sudoku::Puzzle;

std::vector<int> blanksOf(const Grid& grid) {
    std::vector<int> blanks;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (grid.givens[cell] == 0) {
            blanks.push_back(cell);
        }
    }
    return blanks;
}

Grid filled(Grid grid) {
    grid.givens = sudoku::anySolution(grid).found.at(0);
    return grid;
}

/// It has one solution, and is not so bare that plain backtracking would take long.
Grid uniqueGrid(int size, Random& random) {
    constexpr std::size_t mostBlanks = 48;
    Grid grid = sudoku::generate({.size = size, .seed = random.next()}).puzzle.value();
    const Grid solution = filled(grid);
    std::vector<int> blanks = blanksOf(grid);
    for (random.shuffle(blanks); blanks.size() > mostBlanks; blanks.pop_back()) {
        grid.givens[blanks.back()] = solution.givens[blanks.back()];
    }
    return grid;
}

/// Digits that are nowhere given can trade places.
Grid withoutDigitsUpTo(Grid grid, int last) {
    std::ranges::replace_if(grid.givens, [&](int digit) { return digit <= last; }, 0);
    return grid;
}

/// Each grid that has one more given, which clashes with none.
std::vector<Grid> withOneMoreGiven(const Grid& grid) {
    std::vector<Grid> grids;
    for (const int cell : blanksOf(grid)) {
        for (int digit = 1; digit <= grid.size(); ++digit) {
            Grid more = grid;
            more.givens[cell] = digit;
            if (sudoku::findClashes(more, more.givens).empty()) {
                grids.push_back(std::move(more));
            }
        }
    }
    return grids;
}

void addSize(std::vector<Puzzle>& puzzles, int size, int count, bool solvable, Random& random) {
    Grid full = filled(uniqueGrid(size, random));
    puzzles.emplace_back(full);
    puzzles.emplace_back(withoutDigitsUpTo(full, 1));
    puzzles.emplace_back(withoutDigitsUpTo(full, 2));
    full.givens.back() = 0;
    puzzles.emplace_back(full);
    for (int made = 0; made < count; ++made) {
        const Grid grid = uniqueGrid(size, random);
        puzzles.emplace_back(grid);
        std::vector<Grid> spoilt = withOneMoreGiven(grid);
        std::erase_if(spoilt, [](const Grid& each) { return !sudoku::anySolution(each).none(); });
        if (!solvable && made < 2 && !spoilt.empty()) {
            puzzles.emplace_back(random.pick(spoilt));
        }
    }
    puzzles.emplace_back(withoutDigitsUpTo(filled(uniqueGrid(size, random)), 3));
}

/// An online judge's sudoku is 9×9, and has a solution.
std::vector<Puzzle> exercises(const Syllabus& syllabus) {
    Random random(syllabus.seed);
    std::vector<Puzzle> puzzles;
    if (!syllabus.plain) {
        addSize(puzzles, 4, 6, false, random);
        puzzles.emplace_back(*sudoku::emptyPuzzle(4));
        addSize(puzzles, 6, 3, false, random);
    }
    addSize(puzzles, 9, syllabus.plain ? 14 : 3, syllabus.plain, random);
    if (syllabus.goal == Goal::First) {
        puzzles.emplace_back(*sudoku::emptyPuzzle(9));
    }
    return puzzles;
}

/// Fewer blanks: half of them are filled in, then a quarter, and so on.
std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    const auto& grid = std::get<Grid>(puzzle);
    const std::vector<Solution> solutions = sudoku::upToTwoSolutions(grid).found;
    if (solutions.empty()) {
        const std::vector<Grid> grids = withOneMoreGiven(grid);
        return {grids.begin(), grids.end()};
    }
    std::vector<Puzzle> puzzles;
    const std::vector<int> blanks = blanksOf(grid);
    for (std::size_t share = (blanks.size() + 1) / 2; share > 0; share /= 2) {
        for (std::size_t first = 0; first < blanks.size(); first += share) {
            for (const Solution& solution : solutions) {
                Grid fuller = grid;
                for (std::size_t next = first; next < std::min(first + share, blanks.size());
                     ++next) {
                    fuller.givens[blanks[next]] = solution[blanks[next]];
                }
                if (puzzles.empty() || puzzles.back() != Puzzle(fuller)) {
                    puzzles.emplace_back(fuller);
                }
            }
        }
    }
    return puzzles;
}

} // namespace

const ProgramRoom& sudokuRoom() {
    static const ProgramRoom room{
        sudokuDialect,
        exercises,
        simpler,
        {{"backtracking", TANSAKU_TR("Backtracking"), {Goal::First, Goal::Unique, Goal::Count}}}};
    return room;
}

} // namespace tansaku::programs
