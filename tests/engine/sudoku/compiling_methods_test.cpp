// What makes `tree-dp`, `tensor`, `cp`, `cp-sat`, `bdd`, `zdd` and `model-check` the methods that
// they claim to be.

#include "engine/search/recorder.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/decomposition/tensor/network.h"
#include "engine/sudoku/methods/decomposition/tree_dp/decomposition.h"
#include "engine/sudoku/methods/solver/all_different.h"
#include "engine/sudoku/methods/solver/cp_sat/propagators.h"
#include "tests/engine/sudoku/method_checks.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <thread>

namespace tansaku::sudoku {
namespace {

using namespace checks;
using testing::randomSudoku;

std::vector<Bag> decompose(const ListGraph& graph) {
    std::vector<int> vertices(graph.vertexCount());
    std::iota(vertices.begin(), vertices.end(), 0);
    MinFill minFill(graph, vertices);
    while (!minFill.finished()) {
        minFill.eliminate();
    }
    return minFill.bags();
}

bool holds(const Bag& bag, int vertex) {
    return std::ranges::count(bag.vertices(), vertex) == 1;
}

TEST(TreeDp, TheDecompositionIsValid) {
    for (const std::string_view line : {gentleLine, toughLine}) {
        const ListGraph graph = interactionGraph(fromLine(line));
        const std::vector<Bag> bags = decompose(graph);
        for (const std::pair<int, int>& edge : graph.edges()) {
            EXPECT_TRUE(std::ranges::any_of(bags, [&](const Bag& bag) {
                return holds(bag, edge.first) && holds(bag, edge.second);
            }));
        }
        // Bags of a tree are connected just when they have one link fewer than their number.
        std::vector<int> bagsLessLinks(81);
        std::vector<int> children;
        for (const Bag& bag : bags) {
            children.insert(children.end(), bag.children.begin(), bag.children.end());
            for (const int vertex : bag.vertices()) {
                bagsLessLinks[vertex] += 1 - std::ranges::count_if(bag.children, [&](int child) {
                                             return holds(bags[child], vertex);
                                         });
            }
        }
        EXPECT_EQ(bagsLessLinks, std::vector<int>(81, 1));
        EXPECT_EQ(std::set(children.begin(), children.end()).size(), bags.size() - 1);
        EXPECT_EQ(children.size(), bags.size() - 1);
    }
}

TEST(TreeDp, ACycleHasWidthTwo) {
    ListGraph cycle;
    for (int vertex = 0; vertex < 12; ++vertex) {
        cycle.neighbours.push_back({(vertex + 1) % 12, (vertex + 11) % 12});
    }
    const std::vector<Bag> bags = decompose(cycle);
    EXPECT_EQ(bags.size(), 10U);
    EXPECT_TRUE(
        std::ranges::all_of(bags, [](const Bag& bag) { return bag.vertices().size() == 3; }));
}

TEST(Tally, KeepsItsRowsInOrderAsItGrowsAndMoves) {
    Random random(1);
    std::vector<std::string> rows;
    std::vector<Ways> ways;
    std::vector<Tally> tallies;
    tallies.emplace_back(3);
    for (int turn = 0; turn < 2000; ++turn) {
        const std::string row = std::to_string(random.between(100, 999));
        const auto place = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
        ASSERT_EQ(tallies.back().find(row).value_or(rows.size()), place);
        rows.resize(std::max(rows.size(), place + 1), row);
        ways.resize(rows.size());
        ways[place] += turn;
        ASSERT_EQ(tallies.back().add(row, turn), place);
        ASSERT_EQ(tallies.back().ways(place), ways[place]);
        tallies.push_back(std::move(tallies.back()));
    }
}

TEST(Tally, CountsStickInsteadOfWrapping) {
    Tally tally(1);
    tally.add("a", countless - 1);
    tally.add("b", 2);
    tally.add("a", 5);
    EXPECT_EQ(tally.ways(tally.find("a").value()), countless);
    EXPECT_FALSE(tally.find("c"));
    EXPECT_EQ(multiplyWays(Ways{1} << 32U, Ways{1} << 32U), countless);
}

TEST(Tensor, ZIsTheSameInAnyContractionOrder) {
    for (int seed = 1; seed <= 10; ++seed) {
        Random random(seed);
        const Puzzle puzzle = randomSudoku(random, 4, 13, seed % 4 == 0);
        Ways z = countless;
        runCore("tensor", [&](Search& search) {
            MemoryBudget budget(search);
            Network network(puzzle, budget);
            for (int house = 0; house < 12; ++house) {
                ASSERT_TRUE(network.addHouse(house));
            }
            while (network.live().size() > 1) {
                std::vector<int> live = network.live();
                random.shuffle(live);
                ASSERT_TRUE(network.contract({live[0], live[1]}));
            }
            z = network.value();
        });
        EXPECT_EQ(z, partialFillings(puzzle).back()) << seed;
    }
}

TEST(Tensor, TheGreedyOrderKeepsTensorsSmallerThanTheNaiveOne) {
    const auto sizes = [](int order) {
        return measured(emptyPuzzle(4).value(), "tensor", 0, {.options = {{"order", order}}});
    };
    // The naive order begins with the four rows, which share nothing.
    EXPECT_EQ(std::ranges::max(sizes(1)), 24 * 24 * 24 * 24);
    EXPECT_LT(std::ranges::max(sizes(0)), 24 * 24 * 24);
}

/// The digits that each cell takes in some permutation.
std::vector<Digits> supported(const std::vector<Digits>& domains) {
    std::vector<Digits> used(domains.size());
    std::vector<int> digits(domains.size());
    std::iota(digits.begin(), digits.end(), 1);
    do {
        if (std::ranges::equal(domains, digits, [](Digits domain, int digit) {
                return (domain & digitBit(digit)) != 0;
            })) {
            std::ranges::transform(used, digits, used.begin(),
                                   [](Digits seen, int digit) { return seen | digitBit(digit); });
        }
    } while (std::ranges::next_permutation(digits).found);
    return used;
}

Digits digitsOf(const HallSet& set, const std::vector<Digits>& domains) {
    Digits digits = 0;
    for (int place = 0; place < std::ssize(domains); ++place) {
        digits |= set.holds(place) ? domains[place] : 0;
    }
    return digits;
}

TEST(Cp, HallSetsRemoveExactlyTheUnsupportedCandidates) {
    Random random(1);
    std::set<int> sizes;
    for (int round = 0; round < 300; ++round) {
        std::vector<Digits> domains(5);
        std::ranges::generate(domains, [&] { return random.below(32); });
        const Matching matching = matchDigits(domains);
        if (const std::optional<HallSet> shortage = matching.shortage) {
            EXPECT_LT(std::popcount(digitsOf(*shortage, domains)), std::popcount(shortage->cells));
            sizes.insert(0);
            continue;
        }
        std::vector<Digits> filtered = domains;
        for (const HallSet& set : hallSets(domains, matching)) {
            EXPECT_EQ(digitsOf(set, domains), set.digits);
            EXPECT_EQ(std::popcount(set.digits), std::popcount(set.cells));
            for (int place = 0; place < 5; ++place) {
                filtered[place] &= set.holds(place) ? ~0U : ~set.digits;
            }
            sizes.insert(std::popcount(set.cells));
        }
        EXPECT_EQ(filtered, supported(domains));
    }
    EXPECT_EQ(sizes, (std::set{0, 1, 2, 3, 4}));
}

/// Whether `dlx` finds a solution in which all of these literals hold.
bool satisfiable(Puzzle puzzle, const lazy::Propagators& propagators,
                 const std::vector<lazy::Literal>& literals) {
    puzzle.candidates.assign(puzzle.givens.size(), puzzle.allDigits());
    for (const lazy::Literal literal : literals) {
        const auto [cell, digit] = propagators.choiceOf(literal);
        puzzle.candidates[cell] &= digit > 0 ? digitBit(digit) : ~digitBit(-digit);
    }
    return solve(puzzle, "dlx", {}).status == Status::Solved;
}

/// Decides at random until the grid is full, checking each clause. Returns how many were learned.
int checkLearning(const Puzzle& puzzle, Random& random) {
    lazy::Propagators propagators(puzzle, true);
    lazy::Learner& learner = propagators.learner();
    const auto checkExplanation = [&](const lazy::Deduction& deduction) {
        const lazy::Literal implied = learner.trail()[deduction.from];
        std::vector<lazy::Literal> denial = learner.reasonOf(implied);
        denial.push_back(lazy::negation(implied));
        EXPECT_FALSE(deduction.kind != lazy::Deduction::Kind::Placed &&
                     satisfiable(puzzle, propagators, denial));
    };
    int learned = 0;
    while (true) {
        if (!propagators.propagate(checkExplanation)) {
            const lazy::LearnedClause clause = learner.analyse();
            std::vector<lazy::Literal> denial(clause.literals.size());
            std::ranges::transform(clause.literals, denial.begin(), lazy::negation);
            EXPECT_FALSE(satisfiable(puzzle, propagators, denial));
            learner.learn(clause);
            EXPECT_TRUE(learner.holds(clause.literals[0]));
            ++learned;
        } else if (!propagators.choose()) {
            return learned;
        } else if (const int cell = random.below(81); propagators.digitAt(cell) == 0) {
            learner.decide(propagators.literalOf({cell, lowestDigit(propagators.domain(cell))}));
        }
    }
}

TEST(CpSat, ExplanationsAndLearnedClausesAreImplied) {
    // With givens taken away there are many solutions, and a clause must hold in every one.
    Puzzle puzzle = fromLine(toughLine);
    puzzle.givens[0] = 0;
    Random random(1);
    int learned = 0;
    for (int round = 0; round < 6; ++round) {
        learned += checkLearning(puzzle, random);
    }
    EXPECT_GT(learned, 10);
}

TEST(CpSat, JumpsBackOverDecisionsThatPlayedNoPart) {
    const std::vector<double> levels =
        measured(fromLine(toughLine), "cp-sat", 0, {.options = {{"hall-sets", 0}}});
    EXPECT_NE(
        std::ranges::adjacent_find(levels, [](double from, double to) { return to < from - 1; }),
        levels.end());
}

TEST(Diagrams, AUniqueSolutionIsAChainOfEveryCandidateOrOfEveryBlank) {
    const Puzzle puzzle = fromLine(gentleLine);
    int candidates = 0;
    const std::vector<Digits> direct = directCandidates(puzzle);
    for (int cell = 0; cell < 81; ++cell) {
        candidates += puzzle.givens[cell] == 0 ? std::popcount(direct[cell]) : 0;
    }
    EXPECT_EQ(measured(puzzle, "bdd", 0).back(), candidates);
    EXPECT_EQ(measured(puzzle, "zdd", 0).back(), std::ranges::count(puzzle.givens, 0));
}

TEST(Diagrams, TheZddForetellsTheSizeOfBuddysDiagramAfterEveryRule) {
    for (const Puzzle& puzzle : {emptyPuzzle(4).value(), fromLine(gentleLine)}) {
        EXPECT_EQ(measured(puzzle, "zdd", 1), measured(puzzle, "bdd", 0));
    }
}

TEST(Diagrams, TheZddSamplesSolutionsEvenly) {
    std::map<Solution, int> draws;
    for (std::uint64_t seed = 1; seed <= 1200; ++seed) {
        ++draws[solve(fromLine("1234............"), "zdd", {.seed = seed}).solution.value()];
    }
    ASSERT_EQ(draws.size(), 12U);
    double chiSquared = 0;
    for (const auto& [solution, count] : draws) {
        chiSquared += (count - 100) * (count - 100) / 100.0;
    }
    // The 99.9th percentile for 11 degrees of freedom.
    EXPECT_LT(chiSquared, 31.3);
}

TEST(Diagrams, ARunThatWaitsForBuddyCanGiveUp) {
    const Puzzle puzzle = fromLine(gentleLine);
    std::optional<Outcome> waited;
    // The first run holds the library while its sink starts the second.
    Recorder recorder(puzzle.givens, [&](const Batch&) {
        if (!waited) {
            std::thread([&] { waited = solve(puzzle, "bdd", {.timeLimit = 0.02}); }).join();
        }
    });
    EXPECT_EQ(solve(puzzle, "bdd", {}, &recorder).status, Status::Solved);
    EXPECT_EQ(waited.value().status, Status::Unknown);
    EXPECT_EQ(waited->nodes, 0U);
}

TEST(ModelCheck, FrontiersMergeThePathsThatShareAFuture) {
    const Puzzle empty = emptyPuzzle(4).value();
    const std::vector<double> states = measured(empty, "model-check", 0);
    EXPECT_EQ(measured(empty, "model-check", 1), partialFillings(empty));
    // After two rows only the pair of digits in each column matters: 6 splits in each box.
    EXPECT_EQ(states.at(8), 6 * 6);
    EXPECT_EQ(states.back(), 1);
}

TEST(ModelCheck, CountsSolutionsWithoutBuildingThem) {
    // The published 28,200,960 grids of 6×6, shared among the 720 first rows.
    const Outcome outcome =
        solve(fromLine("123456" + std::string(30, '.')), "model-check", {.goal = Goal::Count});
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(toDecimal(outcome.count.value()), toDecimal(28'200'960 / 720));
}

} // namespace
} // namespace tansaku::sudoku
