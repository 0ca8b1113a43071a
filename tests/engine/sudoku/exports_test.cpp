// Other people's programs solve the exported files, and each answer is read back as the file's own
// comments say.

#include "engine/sudoku/encodings/exports.h"
#include "engine/sudoku/encodings/sql.h"
#include "tests/support/other_solvers.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace tansaku::sudoku {
namespace {

using Numbers = std::vector<int>;

using testing::rowsOf;
using testing::runOn;

/// Empty when there is no model.
Solution cadical(const std::string& cnf, int size) {
    const std::string output = runOn({"cadical", "-q"}, cnf);
    EXPECT_NE(output.find("SATISFIABLE"), std::string::npos) << output;
    Solution grid;
    for (const Numbers& row : rowsOf(output, "v")) {
        for (const int literal : row) {
            if (literal > 0) {
                grid.push_back(((literal - 1) % size) + 1);
            }
        }
    }
    return grid;
}

std::string cnfOf(int variables, const std::vector<Numbers>& clauses) {
    std::ostringstream text;
    text << "p cnf " << variables << ' ' << clauses.size() << '\n';
    for (const Numbers& clause : clauses) {
        std::ranges::copy(clause, std::ostream_iterator<int>(text, " "));
        text << "0\n";
    }
    return text.str();
}

/// Calls `check(puzzle, solution)` on puzzles with one solution, or with none and an empty one.
template <class Check> void forPuzzles(const Check& check) {
    Puzzle restricted = fromLine("..343412..434321");
    restricted.candidates.assign(16, restricted.allDigits());
    restricted.candidates[0] = digitBit(2) | digitBit(3);
    Random random(1);
    for (const Puzzle& puzzle :
         {fromLine("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8.."
                   "79"),
          testing::randomSudoku(random, 6, 14), testing::randomSudoku(random, 10, 25), restricted,
          fromLine("1234341221434321"), fromLine("123....4........"), fromLine("11.............."),
          fromLine("2234341221434321")}) {
        SCOPED_TRACE(toLine(puzzle.givens));
        const Outcome outcome = solve(puzzle, "dlx", {.goal = Goal::Unique});
        ASSERT_TRUE(outcome.count < 2);
        check(puzzle, outcome.solution.value_or(Solution{}));
    }
}

TEST(Exports, CadicalSolvesTheCnf) {
    forPuzzles([](const Puzzle& puzzle, const Solution& solution) {
        EXPECT_EQ(cadical(cnfFile(puzzle), puzzle.size()), solution);
    });
}

TEST(Exports, WcnfIsTheCnfWithOnlyTheGivensSoft) {
    forPuzzles([](const Puzzle& puzzle, const Solution& /*solution*/) {
        const std::string file = wcnfFile(puzzle);
        const Numbers header = rowsOf(file, "p wcnf").at(0);
        std::vector<Numbers> clauses = rowsOf(file, "");
        Solution soft(puzzle.cellCount());
        int softWeight = 0;
        for (Numbers& clause : clauses) {
            if (clause[0] != header.at(2)) {
                softWeight += clause[0];
                soft.at((clause[1] - 1) / puzzle.size()) = ((clause[1] - 1) % puzzle.size()) + 1;
            }
            clause.erase(clause.begin());
        }
        EXPECT_EQ(std::ssize(clauses), header[1]);
        EXPECT_EQ(soft, puzzle.givens);
        EXPECT_LT(softWeight, header[2]);
        EXPECT_TRUE(clauses == rowsOf(cnfFile(puzzle), ""));
    });
}

TEST(Exports, TheWcnfOf2022HasTheSameClausesAndNoHeader) {
    forPuzzles([](const Puzzle& puzzle, const Solution& /*solution*/) {
        const std::string file = wcnf2022File(puzzle);
        std::vector<Numbers> clauses = rowsOf(file, "h ");
        for (const Numbers& soft : rowsOf(file, "1 ")) {
            clauses.push_back(soft);
        }
        EXPECT_TRUE(clauses == rowsOf(cnfFile(puzzle), ""));
        EXPECT_EQ(std::ssize(rowsOf(file, "")),
                  puzzle.cellCount() - std::ranges::count(puzzle.givens, 0));
        EXPECT_EQ(file.find("\np "), std::string::npos);
    });
}

TEST(Exports, ClaspSolvesTheOpb) {
    forPuzzles([](const Puzzle& puzzle, const Solution& solution) {
        std::string output = runOn({"clasp"}, opbFile(puzzle));
        EXPECT_NE(output.find(solution.empty() ? "s UNSATISFIABLE" : "s SATISFIABLE"),
                  std::string::npos)
            << output;
        std::erase(output, 'x');
        Solution grid;
        for (const Numbers& row : rowsOf(output, "v")) {
            for (const int literal : row) {
                if (literal > 0) {
                    grid.push_back(((literal - 1) % puzzle.size()) + 1);
                }
            }
        }
        EXPECT_EQ(grid, solution);
    });
}

TEST(Exports, GlpsolSolvesTheLp) {
    forPuzzles([](const Puzzle& puzzle, const Solution& solution) {
        std::string output = testing::glpsolReport(lpFile(puzzle));
        EXPECT_NE(output.find(solution.empty() ? "INTEGER EMPTY" : "INTEGER OPTIMAL"),
                  std::string::npos);
        // A column's line is "NUMBER x_r_c_d * VALUE LOWER UPPER".
        std::ranges::replace_if(
            output, [](char letter) { return letter == 'x' || letter == '_' || letter == '*'; },
            ' ');
        Solution grid(solution.size());
        for (const Numbers& row : rowsOf(output.substr(output.find("Column name")), "")) {
            if (row.size() == 7 && row[4] == 1) {
                grid.at(((row[1] - 1) * puzzle.size()) + row[2] - 1) = row[3];
            }
        }
        EXPECT_EQ(grid, solution);
    });
}

TEST(Exports, SqliteSolvesTheScript) {
    forPuzzles([](const Puzzle& puzzle, const Solution& solution) {
        EXPECT_EQ(runOn({"sqlite3", "-init", "/dev/null", "-batch"}, sqlScript(puzzle)),
                  solution.empty() ? "" : toLine(solution) + '\n');
    });
}

TEST(Exports, AColouringOfTheGraphIsTheSolution) {
    forPuzzles([](const Puzzle& puzzle, const Solution& solution) {
        const std::string file = graphFile(puzzle);
        const Numbers header = rowsOf(file, "p edge").at(0);
        const std::vector<Numbers> edges = rowsOf(file, "e");
        EXPECT_EQ(std::ssize(edges), header.at(1));
        const int size = puzzle.size();
        const auto has = [&](int vertex, int colour) { return ((vertex - 1) * size) + colour; };
        std::vector<Numbers> clauses(header[0]);
        for (int colour = 1; colour <= size; ++colour) {
            for (int vertex = 1; vertex <= header[0]; ++vertex) {
                clauses[vertex - 1].push_back(has(vertex, colour));
            }
            for (const Numbers& edge : edges) {
                clauses.push_back({-has(edge[0], colour), -has(edge[1], colour)});
            }
            clauses.push_back({has(puzzle.cellCount() + colour, colour)});
        }
        Solution colours = cadical(cnfOf(header[0] * size, clauses), size);
        colours.resize(colours.empty() ? 0 : puzzle.cellCount());
        EXPECT_EQ(colours, solution);
    });
}

TEST(Exports, QuboReachesItsStatedSumOnlyAtSolutions) {
    for (const char* line : {"..343412..434321", ".23434.2214.432.", "223434122143432."}) {
        const Puzzle puzzle = fromLine(line);
        const std::string file = quboFile(puzzle);
        const Numbers header = rowsOf(file, "p qubo").at(0);
        const int target = rowsOf(file, "c That is a solution exactly when the sum is").at(0).at(0);
        const std::vector<Numbers> terms = rowsOf(file, "");
        ASSERT_EQ(std::ssize(terms), header.at(2) + header.at(3));
        std::vector<Solution> found;
        for (int state = 0; state < 1 << header[2]; ++state) {
            Numbers bits(header[1]);
            Solution grid = puzzle.givens;
            for (int index = 0; index < header[2]; ++index) {
                const int bit = terms[index][0];
                bits.at(bit) = (state >> index) & 1;
                grid[bit / 4] = bits[bit] == 1 ? (bit % 4) + 1 : grid[bit / 4];
            }
            int sum = 0;
            for (const Numbers& term : terms) {
                sum += term[2] * bits[term[0]] * bits[term[1]];
            }
            EXPECT_GE(sum, target);
            if (sum == target) {
                found.push_back(grid);
            }
        }
        const Outcome outcome = solve(puzzle, "dlx", {.listAll = true});
        EXPECT_TRUE(std::ranges::is_permutation(found, outcome.solutions)) << line;
    }
}

} // namespace
} // namespace tansaku::sudoku
