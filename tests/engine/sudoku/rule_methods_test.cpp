// What makes `chr`, `rewrite`, `sql`, `colouring` and `finite-model` the methods that they claim to
// be. The general ones are given problems that are no sudoku at all.

#include "engine/sudoku/encodings/sql.h"
#include "engine/sudoku/methods/discrete/colouring/colouring.h"
#include "engine/sudoku/methods/discrete/finite_model/finite_model.h"
#include "engine/sudoku/methods/rules/chr/store.h"
#include "engine/sudoku/methods/rules/rewrite/term.h"
#include "tests/engine/sudoku/method_checks.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>
#include <sqlite3.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace tansaku::sudoku {
namespace {

using namespace checks;
using testing::randomSudoku;

std::string restOf(chr::Store& store, const chr::Program& program, int symbol) {
    while (store.fire()) {
    }
    std::set<std::string> written;
    for (const chr::Constraint& constraint : store.all(symbol)) {
        written.insert(program.write(constraint));
    }
    return std::accumulate(written.begin(), written.end(), std::string());
}

TEST(Chr, TheMatcherRunsAnyProgramAndUndoesIt) {
    // A token walks along edges, using them up, and rests where no edge leads elsewhere.
    enum Symbol : std::uint8_t { edge, token, rests };
    const chr::Program walk{
        {"edge", "token", "rests"},
        {{.name = "rest",
          .removed = {{token, "A"}},
          .absent = {{edge, "AB"}},
          .guard = "AB",
          .body = {{rests, "A"}}},
         {.name = "move", .removed = {{token, "A"}, {edge, "AB"}}, .body = {{token, "B"}}}}};
    chr::Store store(walk);
    for (const auto& [from, to] : {std::pair(1, 2), {2, 3}, {3, 3}, {4, 1}}) {
        store.add({edge, {from, to}});
    }
    EXPECT_FALSE(store.fire());
    const std::size_t moment = store.moment();
    store.add({token, {1}});
    EXPECT_EQ(restOf(store, walk, rests), "rests(3)");
    EXPECT_EQ(restOf(store, walk, edge), "edge(3,3)edge(4,1)");
    store.undo(moment);
    EXPECT_EQ(restOf(store, walk, rests), "");
    EXPECT_EQ(restOf(store, walk, edge), "edge(1,2)edge(2,3)edge(3,3)edge(4,1)");
}

TEST(Chr, RulesAloneSolveWhatSinglesSolveAndAStallIsUnknown) {
    const Request rulesOnly{.goal = Goal::Unique, .options = {{"branching", 0}}};
    const Outcome gentle = solve(fromLine(gentleLine), "chr", rulesOnly);
    EXPECT_TRUE(gentle.proven && gentle.count == 1U && gentle.nodes == 0);
    EXPECT_EQ(solve(fromLine(toughLine), "chr", rulesOnly).status, Status::Unknown);

    std::set<bool> seen;
    for (int seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        const Puzzle puzzle = randomSudoku(random, 9, 45);
        const bool bySingles = solve(puzzle, "propagate", {}).nodes == 0;
        EXPECT_EQ(solve(puzzle, "chr", rulesOnly).status == Status::Solved, bySingles) << seed;
        seen.insert(bySingles);
    }
    EXPECT_EQ(seen.size(), 2U);
}

TEST(Rewrite, TheDeterministicRulesAreConfluentOnAMultiset) {
    using namespace rewriting;
    std::set<bool> failures;
    for (int seed = 1; seed <= 12; ++seed) {
        Random random(seed);
        const Term start = termOf(randomSudoku(random, 9, 44, seed % 2 == 0));
        const auto normalForm = [&] {
            Term term = start;
            random.shuffle(term);
            while (const std::optional<Redex> redex = findRedex(term, random.below(81))) {
                rewrite(term, *redex);
            }
            std::ranges::sort(term, {},
                              [](const Atom& atom) { return (atom.row * 9) + atom.column; });
            return term;
        };
        const Term first = normalForm();
        EXPECT_TRUE(first != start && first == normalForm() && first == normalForm()) << seed;
        failures.insert(first.empty());
    }
    EXPECT_EQ(failures.size(), 2U);
}

TEST(Rewrite, BothSearchesReachTheSameTermsAndOnePathProvesNothing) {
    const auto count = [](const Puzzle& puzzle, int strategy) {
        return solve(puzzle, "rewrite", {.goal = Goal::Count, .options = {{"strategy", strategy}}});
    };
    const Puzzle empty = emptyPuzzle(4).value();
    EXPECT_TRUE(count(empty, 1).count == 288U);
    EXPECT_EQ(count(empty, 1).nodes, count(empty, 0).nodes);
    EXPECT_FALSE(count(empty, 2).proven);
    EXPECT_EQ(count(fromLine(toughLine), 2).status, Status::Unknown);
}

std::string outputOf(const std::string& script) {
    sqlite3* database = nullptr;
    sqlite3_open(":memory:", &database);
    std::string output;
    const auto collect = [](void* text, int /*columns*/, char** values, char** /*names*/) {
        *static_cast<std::string*>(text) += values[0];
        return 0;
    };
    EXPECT_EQ(sqlite3_exec(database, script.c_str(), collect, &output, nullptr), SQLITE_OK);
    sqlite3_close(database);
    return output;
}

TEST(Sql, TheScriptPrintsASolutionOrNothing) {
    const Puzzle gentle = fromLine(gentleLine);
    EXPECT_EQ(outputOf(sqlScript(gentle)), toLine(solve(gentle, "dlx", {}).solution.value()));
    EXPECT_EQ(outputOf(sqlScript(fromLine("1134341221434321"))), "");

    Puzzle restricted = emptyPuzzle(4).value();
    restricted.candidates.assign(16, restricted.allDigits());
    restricted.candidates[0] = digitBit(3);
    EXPECT_TRUE(isSolution(restricted, fromLine(outputOf(sqlScript(restricted))).givens));
}

TEST(Sql, HasARowForEachPartialFillingInEitherOrder) {
    const Puzzle puzzle = fromLine("1......2........");
    const std::vector<double> fillings = partialFillings(puzzle);
    for (const int order : {0, 1}) {
        const std::vector<double> depths =
            measured(puzzle, "sql", 0, {.goal = Goal::Count, .options = {{"order", order}}});
        for (int depth = 0; depth < std::ssize(fillings); ++depth) {
            EXPECT_EQ(std::ranges::count(depths, depth), fillings[depth]);
        }
        EXPECT_EQ(std::ranges::is_sorted(depths), order == 1);
    }
}

Outcome colourings(const ListGraph& graph) {
    return runCore("colouring", [&](Search& search) { colourGraph(graph, search); });
}

TEST(Colouring, TheGraphHas81VerticesAnd810Edges) {
    EXPECT_EQ(graphOf(Puzzle{}).vertexCount(), 81);
    EXPECT_EQ(graphOf(Puzzle{}).edges().size(), 810U);
}

TEST(Colouring, ThePetersenGraphHas120ColouringsInThreeColoursAndNoneInTwo) {
    ListGraph petersen{3, std::vector<std::vector<int>>(10), std::vector<Digits>(10, 0b111)};
    for (int spoke = 0; spoke < 5; ++spoke) {
        petersen.neighbours[spoke] = {(spoke + 1) % 5, (spoke + 4) % 5, spoke + 5};
        petersen.neighbours[spoke + 5] = {spoke, 5 + ((spoke + 2) % 5), 5 + ((spoke + 3) % 5)};
    }
    EXPECT_EQ(colourings(petersen).solutions.size(), 120U);
    petersen.lists.assign(10, 0b11);
    EXPECT_EQ(colourings(petersen).status, Status::Unsat);
}

TEST(Colouring, APaletteStandsInForTheLists) {
    // Each of the 288 / 24 solutions comes once for each of the 24 ways to colour the palette.
    const ListGraph plain = withPalette(graphOf(fromLine("1234............")));
    EXPECT_EQ(std::ranges::count(plain.lists, 0b1111), 20);
    EXPECT_EQ(colourings(plain).solutions.size(), 288U);
}

TEST(FiniteModel, CountsThe96CommutativeQuasigroupsOfOrderFour) {
    using namespace logic;
    const Term x = variable('x');
    const Term y = variable('y');
    const Term z = variable('z');
    Theory theory{4, {{"times", 2}}};
    theory.axioms = {{"xy", "", {{call(0, {x, y}), true, call(0, {y, x})}}},
                     {"xy", "z", {{call(0, {x, z}), true, y}}}};
    EXPECT_EQ(write(theory, theory.axioms[1]).front(), "∀x ∀y ∃z times(x,z) = y");
    // The diagonal's instances hold in every table, and the others come in equal pairs.
    EXPECT_EQ(ground(theory, 0).size(), 6U);
    EXPECT_EQ(ground(theory, 1).size(), 16U);
    const auto models = [&] {
        return runCore("finite-model", [&](Search& search) { findModels(theory, search); });
    };
    EXPECT_EQ(models().solutions.size(), 96U);

    // An idempotent one exists only for odd orders.
    theory.axioms.push_back({"x", "", {{call(0, {x, x}), true, x}}});
    EXPECT_EQ(models().status, Status::Unsat);
    theory.domainSize = 3;
    EXPECT_EQ(models().solutions, (std::vector<Solution>{{1, 3, 2, 3, 2, 1, 2, 1, 3}}));
}

TEST(FiniteModel, UnitPropagationAloneFillsAGentleGrid) {
    const Outcome outcome = solve(fromLine(gentleLine), "finite-model", {.goal = Goal::Unique});
    EXPECT_TRUE(outcome.proven && outcome.count == 1U);
    EXPECT_EQ(outcome.nodes, 0U);
}

} // namespace
} // namespace tansaku::sudoku
