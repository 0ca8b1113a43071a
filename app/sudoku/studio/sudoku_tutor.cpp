#include "app/sudoku/studio/sudoku_tutor.h"

#include "engine/search/random.h"

#include <QCoreApplication>

#include <numeric>
#include <span>

namespace tansaku {
namespace {

class SudokuTutor : public exercises::Tutor {
    Q_DECLARE_TR_FUNCTIONS(SudokuTutor)

    using Kind = exercises::Kind;
    using Method = exercises::Method;
    using Style = exercises::Style;

public:
    /// A small grid with one solution seldom makes a search branch, so most are asked for all.
    [[nodiscard]] const std::vector<Method>& methods() const override {
        static const std::vector<Method> all{
            {"backtrack", Goal::First},
            {"forward-check", Goal::Count, Style::DepthFirst, {Kind::Candidates}},
            {"mrv", Goal::Count, Style::DepthFirst, {Kind::Candidates}},
            {"propagate", Goal::Count, Style::DepthFirst, {Kind::Candidates}},
            {"dlx", Goal::Count, Style::DepthFirst, {Kind::Candidates}},
            {"csp", Goal::Count, Style::DepthFirst, {Kind::Candidates}},
            {"hill-climb", Goal::First, Style::BestNeighbour},
            {"min-conflicts", Goal::First, Style::BestNeighbour},
            {.engine = "anneal", .style = Style::Annealing, .line = 2},
            {"tabu", Goal::First, Style::Sampling},
            {.engine = "genetic", .style = Style::Breeding, .line = 6}};
        return all;
    }

    [[nodiscard]] Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                     std::uint64_t seed) const override {
        Random random(seed);
        if (kind == Kind::Candidates || (!kind && method.growsTree())) {
            return withBlanks(6, random.between(21, 25), random);
        }
        if (!method.growsTree() || method.engine == "propagate") {
            return withBlanks(4, random.between(11, 13), random);
        }
        return withBlanks(4, random.between(5, 7), random);
    }

    [[nodiscard]] QStringList conventions(const Method& method,
                                          const Request& /*request*/) const override {
        QStringList rules{tr("Every row, column and box must hold each digit once. The cell r2c3 "
                             "is in row 2 and column 3.")};
        if (!method.growsTree()) {
            rules << tr("The givens are bold, and never change.");
        }
        if (method.style == Style::BestNeighbour) {
            return rules << tr("The cost is the number of pairs of equal digits that share a row, "
                               "a column or a box. A move gives one blank another digit that no "
                               "given rules out.");
        }
        if (!method.growsTree()) {

            return rules << tr(
                       "Each box always holds every digit. The cost is 1 for each digit "
                       "that a row or a column lacks, and 2 more each time that a filled-in "
                       "digit sees an equal given.");
        }
        if (method.engine == "dlx") {
            return rules << tr("An option is a digit in a cell. A need is a blank, or a digit "
                               "that a row, a column or a box lacks. Of tied needs, blanks come "
                               "first, then rows, columns and boxes. Cells go in reading order, "
                               "and digits upwards.");
        }
        rules << tr(
            "Of tied cells, the first in reading order is taken. Digits are tried upwards.");
        if (method.engine == "propagate") {
            return rules << tr(
                       "Only a guess makes a node. Forced digits belong to the node before.");
        }
        return rules << tr("Every digit that is tried makes a node, even one that fails at once.");
    }

    [[nodiscard]] std::vector<Choice> rivalsOf(const Puzzle& puzzle, const std::vector<int>& values,
                                               Choice near) const override {
        const int size = std::get<sudoku::Puzzle>(puzzle).size();
        const int digit = std::max(near.value, 1);
        std::vector<Choice> same;
        for (int offset = 1; offset < size && near.variable >= 0; ++offset) {
            // One above, one below, two above and so on.
            const int away = offset % 2 == 1 ? (offset + 1) / 2 : size - (offset / 2);
            same.push_back({near.variable, ((digit - 1 + away) % size) + 1});
        }
        std::vector<Choice> rivals;
        for (int cell = 0; cell < std::ssize(values) && rivals.size() < 2; ++cell) {
            if (values[cell] == 0 && cell != near.variable) {
                rivals.push_back({cell, ((digit + cell) % size) + 1});
            }
        }
        if (!same.empty()) {
            rivals.insert(rivals.begin(), same.front());
            rivals.insert(rivals.end(), same.begin() + 1, same.end());
        }
        return rivals;
    }

    /// Candidates need a larger grid.
    [[nodiscard]] QSizeF diagramSize(const Puzzle& puzzle) const override {
        return std::get<sudoku::Puzzle>(puzzle).size() > 4 ? QSizeF(290, 290) : QSizeF(196, 196);
    }

private:
    /// It has a solution, and may have several.
    static sudoku::Puzzle withBlanks(int size, int blanks, Random& random) {
        sudoku::Puzzle puzzle = *sudoku::emptyPuzzle(size);
        puzzle.givens =
            *solve(puzzle, "min-conflicts", {.goal = Goal::First, .seed = random.next()}).solution;
        std::vector<int> cells(puzzle.cellCount());
        std::iota(cells.begin(), cells.end(), 0);
        random.shuffle(cells);
        for (const int cell : std::span(cells).first(blanks)) {
            puzzle.givens[cell] = 0;
        }
        return puzzle;
    }
};

} // namespace

const exercises::Tutor& sudokuTutor() {
    static const SudokuTutor tutor;
    return tutor;
}

} // namespace tansaku
