#include "app/queens/studio/queens_stage.h"

#include "app/studio/figures.h"
#include "app/studio/room.h"
#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"
#include "engine/queens/rays.h"

#include <QCoreApplication>

#include <numeric>

namespace tansaku {
namespace {

class QueensWords {
    Q_DECLARE_TR_FUNCTIONS(QueensWords)

public:
    static QString attack(qsizetype cells, qsizetype directions) {
        // On the smallest board with more than one cell, she already attacks three.
        return cells == 0
                   ? tr("This queen has no other cell to attack.")
                   : tr("This queen attacks %1 cells in %2 directions.").arg(cells).arg(directions);
    }

    static QString forbidden() {
        return tr("A forbidden cell takes no queen and needs no cover. Rays pass through it.");
    }

    static QString preview(const QString& cell, int covered, int free) {
        return covered == free ? tr("A queen at %1 would leave no cell free.").arg(cell)
                               : tr("A queen at %1 would cover %2 of the %3 free cells.")
                                     .arg(cell, grouped(covered), grouped(free));
    }

    /// `axes` is the number of coordinates that change along the ray.
    static QString attacker(int dimensions, qsizetype axes) {
        if (dimensions == 2) {
            return axes == 1 ? tr("%1 is attacked by the queen at %2, along a row or a column.")
                             : tr("%1 is attacked by the queen at %2, along a diagonal.");
        }
        if (axes == 1) {
            return tr("%1 is attacked by the queen at %2, along an axis.");
        }
        return axes == 2 ? tr("%1 is attacked by the queen at %2, along a face diagonal.")
                         : tr("%1 is attacked by the queen at %2, along a space diagonal.");
    }

    static QString attackers(qsizetype count) {
        return count == 2 ? tr("%1 is attacked by the queens at %2 and %3.")
                          : tr("%1 is attacked by %2 queens.");
    }

    static QString free(int cells) {
        if (cells == 0) {
            return tr("No cell is free.");
        }
        return cells == 1 ? tr("One cell is still free.")
                          : tr("%1 cells are still free.").arg(grouped(cells));
    }
};

} // namespace

std::vector<int> queensIn(const std::vector<int>& values) {
    std::vector<int> cells;
    for (int cell = 0; cell < std::ssize(values); ++cell) {
        if (values[cell] == queens::queen) {
            cells.push_back(cell);
        }
    }
    return cells;
}

bool togglesQueen(const QKeyEvent& event) {
    const int key = event.key();
    return (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter ||
            key == Qt::Key_Q) &&
           !event.modifiers().testFlag(Qt::ControlModifier);
}

bool emptiesCell(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

std::vector<int> attackersOf(const queens::Puzzle& puzzle, const std::vector<int>& queens,
                             int cell) {
    std::vector<int> attackers;
    std::ranges::copy_if(queens, std::back_inserter(attackers), [&](int queen) {
        return queens::attacks(puzzle.pointOf(queen), puzzle.pointOf(cell));
    });
    return attackers;
}

QString describeCell(const queens::Puzzle& puzzle, Goal goal, const std::vector<int>& queens,
                     int cell) {
    if (std::ranges::binary_search(puzzle.forbidden, cell)) {
        return QueensWords::forbidden();
    }
    if (std::ranges::count(queens, cell) != 0) {
        const auto directions =
            std::ranges::count_if(queens::raysFrom(puzzle, cell),
                                  [](const queens::Ray& ray) { return !ray.cells.empty(); });
        return QueensWords::attack(std::ssize(queens::attackedFrom(puzzle, cell)), directions) +
               ' ' + describeFreeCells(puzzle, queens);
    }
    const auto name = [&](int named) { return variableName(puzzle, named); };
    const std::vector<int> attackers = attackersOf(puzzle, queens, cell);
    const int free = queens::freeCells(puzzle, queens).size();
    if (attackers.empty() || (goal == Goal::Cover && free > 0)) {
        std::vector<int> more = queens;
        more.push_back(cell);
        return QueensWords::preview(name(cell), free - queens::freeCells(puzzle, more).size(),
                                    free);
    }
    if (attackers.size() == 1) {
        const queens::Point from = puzzle.pointOf(attackers[0]);
        const queens::Point to = puzzle.pointOf(cell);
        const int axes = std::inner_product(from.begin(), from.end(), to.begin(), 0, std::plus{},
                                            std::not_equal_to{});
        return QueensWords::attacker(puzzle.dimensions, axes).arg(name(cell), name(attackers[0]));
    }
    const QString pattern = QueensWords::attackers(std::ssize(attackers));
    return attackers.size() == 2 ? pattern.arg(name(cell), name(attackers[0]), name(attackers[1]))
                                 : pattern.arg(name(cell), grouped(attackers.size()));
}

QString describeFreeCells(const queens::Puzzle& puzzle, const std::vector<int>& queens) {
    return QueensWords::free(queens::freeCells(puzzle, queens).size());
}

} // namespace tansaku
