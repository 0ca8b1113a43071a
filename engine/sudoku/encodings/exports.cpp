#include "engine/sudoku/encodings/exports.h"

#include "engine/sudoku/encodings/clauses.h"
#include "engine/sudoku/encodings/graph.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace tansaku::sudoku {
namespace {

/// Every option of the empty grid, so that a variable's number depends on the size alone.
ExactCover fullCover(const Puzzle& puzzle) {
    return ExactCover({puzzle.boxRows, puzzle.boxColumns, std::vector<int>(puzzle.cellCount())});
}

/// Starts a file with comments, in which %1 is the size and %2 the number of cells.
std::ostringstream begin(const Puzzle& puzzle, std::string_view marker,
                         std::initializer_list<std::string_view> comments) {
    std::ostringstream file;
    file.imbue(std::locale::classic());
    const int size = puzzle.size();
    file << marker << " A " << size << 'x' << size << " sudoku with " << puzzle.boxRows << 'x'
         << puzzle.boxColumns << " boxes. Its givens:\n";
    const std::string givens = toLine(puzzle.givens);
    for (int row = 0; row < size; ++row) {
        file << marker << "   " << givens.substr(row * size, size) << '\n';
    }
    for (const std::string_view comment : comments) {
        file << marker << ' '
             << fillGaps(comment, {std::to_string(size), std::to_string(size * size)}) << '\n';
    }
    return file;
}

/// What the puzzle adds to the empty grid, as literals.
struct Units {
    Units(const Puzzle& puzzle, const ExactCover& cover) {
        for (int option = 0; option < std::ssize(cover.options); ++option) {
            const auto [cell, digit] = cover.options[option];
            if (puzzle.givens[cell] == digit) {
                givens.push_back(literalOf(option));
            } else if (puzzle.givens[cell] == 0 && (puzzle.allowed(cell) & digitBit(digit)) == 0) {
                forbidden.push_back(-literalOf(option));
            }
        }
    }

    std::vector<int> givens;
    std::vector<int> forbidden;
};

enum class Dialect : std::uint8_t { Plain, Weighted, Weighted2022 };

std::string clauseFile(const Puzzle& puzzle, Dialect dialect) {
    const bool weighted = dialect != Dialect::Plain;
    const ExactCover cover = fullCover(puzzle);
    const Clauses clauses(cover);
    const Units units(puzzle, cover);
    std::ostringstream file =
        begin(puzzle, "c",
              {"Variable %2*(r-1) + %1*(c-1) + d says that row r, column c holds digit d.",
               "To read a model, take its positive literals v in ascending order: they are the",
               "cells in reading order, and each holds the digit (v-1) mod %1 + 1."});
    std::string hard;
    if (weighted) {
        hard = dialect == Dialect::Weighted ? std::to_string(units.givens.size() + 1) + ' ' : "h ";
        file << "c The rules are hard and the givens soft, so the optimum is the fewest givens\n"
                "c that must be removed to leave a solvable puzzle.\n";
    }
    if (dialect != Dialect::Weighted2022) {
        file << (weighted ? "p wcnf " : "p cnf ") << clauses.variableCount() << ' '
             << clauses.size() + units.forbidden.size() + units.givens.size()
             << (weighted ? ' ' + std::to_string(units.givens.size() + 1) : "") << '\n';
    }
    for (int clause = 0; clause < clauses.size(); ++clause) {
        file << hard;
        for (const int literal : clauses[clause]) {
            file << literal << ' ';
        }
        file << "0\n";
    }
    for (const int literal : units.forbidden) {
        file << hard << literal << " 0\n";
    }
    for (const int literal : units.givens) {
        file << (weighted ? "1 " : "") << literal << " 0\n";
    }
    return file.str();
}

} // namespace

std::string cnfFile(const Puzzle& puzzle) {
    return clauseFile(puzzle, Dialect::Plain);
}

std::string wcnfFile(const Puzzle& puzzle) {
    return clauseFile(puzzle, Dialect::Weighted);
}

std::string wcnf2022File(const Puzzle& puzzle) {
    return clauseFile(puzzle, Dialect::Weighted2022);
}

std::string opbFile(const Puzzle& puzzle) {
    const ExactCover cover = fullCover(puzzle);
    const Units units(puzzle, cover);
    std::ostringstream file =
        begin(puzzle, "*",
              {"Variable x(%2*(r-1) + %1*(c-1) + d) says that row r, column c holds digit d.",
               "To read a model, take its true variables xv in ascending order: they are the",
               "cells in reading order, and each holds the digit (v-1) mod %1 + 1."});
    for (const ExactCover::Group& group : cover.groups) {
        for (const int option : group.options) {
            file << "+1 x" << literalOf(option) << ' ';
        }
        file << "= 1 ;\n";
    }
    for (const int literal : units.givens) {
        file << "+1 x" << literal << " = 1 ;\n";
    }
    for (const int literal : units.forbidden) {
        file << "+1 x" << -literal << " = 0 ;\n";
    }
    // Solvers look for the sizes in the very first line.
    const std::size_t constraints =
        cover.groups.size() + units.givens.size() + units.forbidden.size();
    return "* #variable= " + std::to_string(cover.options.size()) +
           " #constraint= " + std::to_string(constraints) + '\n' + file.str();
}

std::string lpFile(const Puzzle& puzzle) {
    const ExactCover cover = fullCover(puzzle);
    const Units units(puzzle, cover);
    const auto nameOf = [&](int option) {
        const auto [cell, digit] = cover.options[option];
        return fillGaps("x_%1_%2_%3",
                        {std::to_string((cell / puzzle.size()) + 1),
                         std::to_string((cell % puzzle.size()) + 1), std::to_string(digit)});
    };
    std::ostringstream file =
        begin(puzzle, "\\",
              {"Any feasible point is a solution: x_r_c_d = 1 puts digit d in row r, column c.",
               "With GLPK: glpsol --lp FILE --output ANSWER"});
    file << "Minimize\n nothing: 0 " << nameOf(0) << "\nSubject To\n";
    for (int group = 0; group < std::ssize(cover.groups); ++group) {
        std::string label = cover.groupLabel(group);
        std::ranges::replace(label, '#', '_');
        file << ' ' << label << ':';
        // Some readers take only short lines.
        for (int terms = 0; const int option : cover.groups[group].options) {
            file << (++terms % 10 == 0 ? "\n  + " : " + ") << nameOf(option);
        }
        file << " = 1\n";
    }
    for (const int literal : units.givens) {
        const std::string name = nameOf(optionOf(literal));
        file << " given_" << name << ": " << name << " = 1\n";
    }
    for (const int literal : units.forbidden) {
        const std::string name = nameOf(optionOf(literal));
        file << " forbidden_" << name << ": " << name << " = 0\n";
    }
    file << "Binary\n";
    for (int option = 0; option < std::ssize(cover.options); ++option) {
        file << ' ' << nameOf(option) << ((option + 1) % 10 == 0 ? "\n" : "");
    }
    file << "\nEnd\n";
    return file.str();
}

std::string graphFile(const Puzzle& puzzle) {
    const ListGraph graph = withPalette(graphOf(puzzle));
    const std::vector<std::pair<int, int>> edges = graph.edges();
    std::ostringstream file =
        begin(puzzle, "c",
              {"Vertex %1*(r-1) + c is row r, column c, and vertex %2 + d stands for digit d.",
               "Colour the graph with %1 colours: each cell holds the digit whose vertex has the",
               "same colour. If more colours are needed, there is no solution."});
    file << "p edge " << graph.vertexCount() << ' ' << edges.size() << '\n';
    for (const auto& [first, second] : edges) {
        file << "e " << first + 1 << ' ' << second + 1 << '\n';
    }
    return file.str();
}

std::string quboFile(const Puzzle& puzzle) {
    const ExactCover cover(puzzle);
    const auto bitOf = [&](int option) {
        return (cover.options[option].variable * puzzle.size()) + cover.options[option].value - 1;
    };
    // Since x² = x, a group's (Σx − 1)² is 1 − Σx + 2·Σ over its pairs.
    std::map<std::pair<int, int>, int> couplers;
    for (const ExactCover::Group& group : cover.groups) {
        for (std::size_t first = 0; first < group.options.size(); ++first) {
            for (std::size_t second = first + 1; second < group.options.size(); ++second) {
                couplers[{bitOf(group.options[first]), bitOf(group.options[second])}] += 2;
            }
        }
    }
    std::ostringstream file =
        begin(puzzle, "c",
              {"Bit %2*(r-1) + %1*(c-1) + (d-1) says that row r, column c holds digit d. Bits that",
               "the givens settle are left out. Minimise the sum of w*x[i]*x[j] over the lines",
               "\"i j w\", then write the bits that are 1 into the blanks above."});
    file << "c That is a solution exactly when the sum is " << -std::ssize(cover.groups) << ".\n"
         << "p qubo 0 " << puzzle.cellCount() * puzzle.size() << ' ' << cover.options.size() << ' '
         << couplers.size() << '\n';
    for (int option = 0; option < std::ssize(cover.options); ++option) {
        file << bitOf(option) << ' ' << bitOf(option) << " -4\n";
    }
    for (const auto& [bits, weight] : couplers) {
        file << bits.first << ' ' << bits.second << ' ' << weight << '\n';
    }
    return file.str();
}

} // namespace tansaku::sudoku
