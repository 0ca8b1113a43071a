#include "engine/queens/encodings.h"

#include "engine/search/engine.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace tansaku::queens {
namespace {

using Cells = std::vector<int>;
using std::to_string;

/// Every whole line of two or more cells, in the 4 or 13 directions.
std::vector<Cells> linesOf(const Puzzle& puzzle) {
    std::vector<Cells> lines;
    for (int code = 14; code < 27; ++code) {
        const Point step{(code % 3) - 1, (code / 3 % 3) - 1, (code / 9) - 1};
        const auto moved = [&](const Point& point, int by) {
            return Point{point[0] + (by * step[0]), point[1] + (by * step[1]),
                         point[2] + (by * step[2])};
        };
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            Point point = puzzle.pointOf(cell);
            if (puzzle.contains(moved(point, -1)) || !puzzle.contains(moved(point, 1))) {
                continue;
            }
            for (Cells& line = lines.emplace_back(); puzzle.contains(point);
                 point = moved(point, 1)) {
                line.push_back(puzzle.cellAt(point));
            }
        }
    }
    return lines;
}

/// The rules that both files state.
struct Model {
    Model(const Puzzle& puzzle, Goal goal) {
        validate(puzzle);
        const std::vector<Cells> lines = linesOf(puzzle);
        if (goal != Goal::Cover) {
            atMostOne = lines;
        }
        if (!minimises(goal)) {
            return;
        }
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            atLeastOne.push_back({cell});
        }
        for (const Cells& line : lines) {
            for (const int cell : line) {
                std::ranges::remove_copy(line, std::back_inserter(atLeastOne[cell]), cell);
            }
        }
        std::erase_if(atLeastOne, [&](const Cells& coverers) {
            return std::ranges::binary_search(puzzle.forbidden, coverers.front());
        });
    }

    std::vector<Cells> atMostOne;
    /// A cell that needs cover, and then those that attack it.
    std::vector<Cells> atLeastOne;
};

std::string opening(const Puzzle& puzzle, Goal goal, std::optional<int> queens,
                    std::string_view marker) {
    std::string rule = minimises(goal)
                           ? "No two queens attack each other, and no cell is left free."
                           : "No two queens attack each other.";
    if (goal == Goal::Cover) {
        rule = "No cell is left free. Queens may attack each other.";
    }
    const std::string start = std::string(marker) + ' ';
    std::string text =
        start + "Queens " + (puzzle.dimensions == 3 ? "in a cube" : "on a board") + " of side " +
        to_string(puzzle.size) + ", with " + to_string(puzzle.fixed.size()) + " fixed and " +
        to_string(puzzle.forbidden.size()) +
        " cells forbidden. Goal: " + std::string(goalId(goal)) + ".\n" + start + rule + '\n';
    if (queens) {
        text += start + "Is there such a placement of at " +
                (minimises(goal) ? "most " : "least ") + to_string(*queens) + " queens?\n";
    }
    return text;
}

class Formula {
public:
    explicit Formula(int variables) : variables_(variables) {}

    int newVariable() { return ++variables_; }
    void add(std::span<const int> literals) {
        for (const int literal : literals) {
            clauses_.append(to_string(literal)).push_back(' ');
        }
        clauses_ += "0\n";
        ++count_;
    }
    void add(std::initializer_list<int> literals) { add(std::span(literals)); }

    /// Sinz's sequential counter: after each literal, a variable for "more than j so far are true".
    void allowAtMost(const std::vector<int>& literals, int most) {
        if (most >= std::ssize(literals)) {
            return;
        }
        if (most < 0) {
            add({1});
            add({-1});
            return;
        }
        if (std::ssize(literals) * most > mostCounterVariables) {
            throw Refusal({TANSAKU_TR("Counting that many queens takes more than %1 variables. Ask "
                                      "for fewer, or use the integer program."),
                           {mostCounterVariables}});
        }
        std::vector<int> before;
        for (const int literal : literals) {
            if (std::ssize(before) == most) {
                most == 0 ? add({-literal}) : add({-literal, -before.back()});
            }
            std::vector<int> after(std::min<std::size_t>(before.size() + 1, most));
            for (std::size_t count = 0; count < after.size(); ++count) {
                after[count] = newVariable();
                count == 0 ? add({-literal, after[0]})
                           : add({-literal, -before[count - 1], after[count]});
                if (count < before.size()) {
                    add({-before[count], after[count]});
                }
            }
            before = std::move(after);
        }
    }

    [[nodiscard]] std::string text() const {
        return "p cnf " + to_string(variables_) + ' ' + to_string(count_) + '\n' + clauses_;
    }

private:
    int variables_;
    std::size_t count_ = 0;
    std::string clauses_;
};

/// A row holds at most one queen, so counting empty rows is enough, and takes far fewer variables.
void demandAtLeast(Formula& formula, const Puzzle& puzzle, int queens) {
    std::vector<int> empty;
    for (int row = 0; row < puzzle.classicCount(); ++row) {
        std::vector<int> clause(puzzle.size);
        std::iota(clause.begin(), clause.end(), (row * puzzle.size) + 1);
        clause.push_back(empty.emplace_back(formula.newVariable()));
        formula.add(clause);
    }
    formula.allowAtMost(empty, puzzle.classicCount() - std::max(queens, 0));
}

std::string nameOf(const Puzzle& puzzle, int cell) {
    const auto [x, y, z] = puzzle.pointOf(cell);
    return "q_" + to_string(x) + '_' + to_string(y) +
           (puzzle.dimensions == 3 ? '_' + to_string(z) : "");
}

/// In short lines, since some readers take no more than 255 characters.
std::string listOf(const Puzzle& puzzle, const Cells& cells, std::string_view between) {
    constexpr std::size_t perLine = 8;
    std::string text;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        text.append(index > 0 && index % perLine == 0 ? "\n  " : "")
            .append(index > 0 ? between : " ")
            .append(nameOf(puzzle, cells[index]));
    }
    return text;
}

} // namespace

std::string cnfFile(const Puzzle& puzzle, Goal goal, int queens) {
    const Model model(puzzle, goal);
    Formula formula(puzzle.cellCount());
    if (minimises(goal)) {
        std::vector<int> cells(puzzle.cellCount());
        std::iota(cells.begin(), cells.end(), 1);
        formula.allowAtMost(cells, queens);
    } else {
        demandAtLeast(formula, puzzle, queens);
    }
    std::ranges::for_each(puzzle.fixed, [&](int cell) { formula.add({cell + 1}); });
    std::ranges::for_each(puzzle.forbidden, [&](int cell) { formula.add({-cell - 1}); });
    for (Cells coverers : model.atLeastOne) {
        std::ranges::for_each(coverers, [](int& cell) { ++cell; });
        formula.add(coverers);
    }
    for (const Cells& line : model.atMostOne) {
        for (std::size_t second = 1; second < line.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                formula.add({-line[first] - 1, -line[second] - 1});
            }
        }
    }
    const std::string side = to_string(puzzle.size);
    const std::string number = puzzle.dimensions == 3 ? "1 + x + " + side + "*y + " +
                                                            to_string(puzzle.size * puzzle.size) +
                                                            "*z says that (x,y,z)"
                                                      : "1 + x + " + side + "*y says that (x,y)";
    return opening(puzzle, goal, queens, "c") + "c Variable " + number +
           " holds a queen. Coordinates count from 0.\nc Variables above " +
           to_string(puzzle.cellCount()) + " only count.\n" + formula.text();
}

std::string lpFile(const Puzzle& puzzle, Goal goal, std::optional<int> queens) {
    const Model model(puzzle, goal);
    if (goal == Goal::Classic) {
        queens = puzzle.classicCount();
    }
    Cells all(puzzle.cellCount());
    std::iota(all.begin(), all.end(), 0);
    std::string text =
        opening(puzzle, goal, queens, "\\") +
        "\\ A variable is 1 where a queen stands. Its name holds her coordinates, from 0.\n" +
        (minimises(goal) ? "Minimize" : "Maximize") + "\n queens:" + listOf(puzzle, all, " + ") +
        "\nSubject To\n";
    const auto require = [&](const std::string& name, const Cells& cells,
                             const std::string& relation) {
        text.append(" ")
            .append(name)
            .append(":")
            .append(listOf(puzzle, cells, " + "))
            .append(relation)
            .append("\n");
    };
    // The format needs one constraint at least, which a single cell would not have.
    require("asked", all,
            (queens && minimises(goal) ? " <= " : " >= ") + to_string(queens.value_or(0)));
    for (const int cell : puzzle.fixed) {
        require("fixed_" + nameOf(puzzle, cell), {cell}, " = 1");
    }
    for (const int cell : puzzle.forbidden) {
        require("forbidden_" + nameOf(puzzle, cell), {cell}, " = 0");
    }
    for (const Cells& coverers : model.atLeastOne) {
        require("cover_" + nameOf(puzzle, coverers.front()), coverers, " >= 1");
    }
    for (std::size_t line = 0; line < model.atMostOne.size(); ++line) {
        require("line_" + to_string(line + 1), model.atMostOne[line], " <= 1");
    }
    return text + "Binary\n" + listOf(puzzle, all, " ") + "\nEnd\n";
}

} // namespace tansaku::queens
