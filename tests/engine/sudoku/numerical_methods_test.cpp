// For each method, something that holds of the method itself, and that a backtracker in disguise
// would get wrong.

#include "engine/sudoku/checker.h"
#include "engine/sudoku/methods/dynamics/ct_sat.h"
#include "engine/sudoku/methods/dynamics/grover.h"
#include "engine/sudoku/methods/dynamics/oscillator.h"
#include "engine/sudoku/methods/relaxation/belief.h"
#include "engine/sudoku/methods/relaxation/projection.h"
#include "engine/sudoku/methods/relaxation/qubo.h"
#include "engine/sudoku/methods/relaxation/sdp.h"
#include "engine/sudoku/methods/shared/linear_program.h"
#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/methods/solver/maxsat/maxsat_cores.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"

#include <gtest/gtest.h>

namespace tansaku::sudoku {
namespace {

using testing::randomSudoku;

/// Arto Inkala's puzzle of 2012, far beyond singles.
const Puzzle hard =
    fromLine("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

std::vector<Solution> solutionsOf(const Puzzle& puzzle) {
    return testing::bruteForce(puzzle, Goal::Count).solutions;
}

template <class Function> double slopeAt(double& coordinate, const Function& function) {
    constexpr double nudge = 1e-6;
    const double held = coordinate;
    coordinate = held + nudge;
    const double above = function();
    coordinate = held - nudge;
    const double below = function();
    coordinate = held;
    return (above - below) / (2 * nudge);
}

TEST(CtSat, FlowsDownTheGradientWhileWeightsGrowWithViolation) {
    Random random(1);
    const ExactCover cover(randomSudoku(random, 4, 12));
    const Clauses clauses(cover);
    const int spins = clauses.variableCount();
    ClauseFlow::State state(spins + clauses.size());
    for (int index = 0; index < std::ssize(state); ++index) {
        state[index] = (2 * random.unit()) + (index < spins ? -1 : 1);
    }
    const auto violation = [&](int clause) {
        double product = 1;
        for (const int literal : clauses[clause]) {
            product *= (1 - (std::copysign(1, literal) * state[std::abs(literal) - 1])) / 2;
        }
        return product;
    };
    const auto energy = [&] {
        double total = 0;
        for (int clause = 0; clause < clauses.size(); ++clause) {
            total += state[spins + clause] * violation(clause) * violation(clause);
        }
        return total;
    };
    ClauseFlow::State rates(state.size());
    ClauseFlow{clauses}(state, rates, 0);
    for (int spin = 0; spin < spins; ++spin) {
        EXPECT_NEAR(rates[spin], -slopeAt(state[spin], energy), 1e-6);
    }
    for (int clause = 0; clause < clauses.size(); ++clause) {
        EXPECT_NEAR(rates[spins + clause], state[spins + clause] * violation(clause), 1e-12);
    }
}

/// The potential of one blank among its neighbours, pair by pair.
double potential(const Puzzle& puzzle, const std::vector<double>& phases, int cell, bool extended) {
    const Geometry& geometry = Geometry::of(puzzle);
    double total = -0.7 / 9 * std::cos(9 * phases[cell]);
    for (const int peer : geometry.peers[cell]) {
        double weight = extended && puzzle.givens[peer] != 0 ? 0.3 : 0;
        for (int kind = 0; kind < 3; ++kind) {
            weight += geometry.housesOf[cell][kind] == geometry.housesOf[peer][kind] ? 1 : 0;
        }
        for (int k = 1; k <= (extended ? 8 : 1); ++k) {
            total += weight * std::pow(k, -2.7) * std::cos(k * (phases[cell] - phases[peer]));
        }
    }
    return total;
}

TEST(Oscillator, DriftsDownThePotentialAndLeavesGivensPinned) {
    using Coupling = PhaseNetwork::Coupling;
    for (const Coupling coupling : {Coupling::Harmonics, Coupling::Kuramoto}) {
        Random random(2);
        PhaseNetwork network(hard, coupling, random);
        network.turn(0.35, random);
        network.sumHouses();
        for (int cell = 0; cell < 81; ++cell) {
            if (hard.givens[cell] != 0) {
                EXPECT_NEAR(network.phases()[cell], fullTurn * (hard.givens[cell] - 1) / 9, 1e-12);
                continue;
            }
            const double slope = slopeAt(network.phases()[cell], [&] {
                return potential(hard, network.phases(), cell, coupling == Coupling::Harmonics);
            });
            EXPECT_NEAR(network.drift(cell), -slope, 1e-6);
        }
    }
}

TEST(Grover, SuccessChanceFollowsTheSineSquaredLaw) {
    for (int seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        const Puzzle puzzle = randomSudoku(random, 4, 11, seed == 6);
        double boards = 1;
        for (const Digits digits : directCandidates(puzzle)) {
            boards *= std::popcount(digits);
        }
        const double angle = std::asin(std::sqrt(solutionsOf(puzzle).size() / boards));
        StateVector state(puzzle, [] { return false; });
        state.buildOracle();
        state.prepare();
        for (int rotations = 0; rotations < 40; ++rotations) {
            EXPECT_NEAR(state.successChance(), std::pow(std::sin((2 * rotations + 1) * angle), 2),
                        1e-9);
            state.flipValid();
            state.reflect();
        }
    }
}

TEST(Grover, MeasuresWithTheChancesThatItShows) {
    Random random(3);
    const Puzzle puzzle = randomSudoku(random, 4, 10);
    StateVector state(puzzle, [] { return false; });
    state.buildOracle();
    state.prepare();
    state.flipValid();
    state.reflect();
    constexpr int draws = 4000;
    std::vector<double> seen(16 * 4);
    double valid = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const Solution board = state.boardAt(state.measure(random));
        valid += isSolution(puzzle, board) ? 1 : 0;
        for (int cell = 0; cell < 16; ++cell) {
            seen[(cell * 4) + board[cell] - 1] += puzzle.givens[cell] == 0 ? 1 : 0;
        }
    }
    ASSERT_LT(state.successChance(), 0.9);
    EXPECT_NEAR(valid / draws, state.successChance(), 0.03);
    const std::vector<float> marginals = state.marginals();
    for (std::size_t index = 0; index < seen.size(); ++index) {
        EXPECT_NEAR(seen[index] / draws, marginals[index], 0.03);
    }
}

TEST(Grover, SaysWhatAPuzzlePastTheCapWouldTake) {
    // 16 registers of 2 qubits, and (π/4)·2^16 calls.
    const Outcome outcome = solve(*emptyPuzzle(4), "grover", {});
    EXPECT_EQ(outcome.status, Status::Unknown);
    EXPECT_EQ(outcome.reason.arguments, (std::vector<Argument>{32, 51472.0, 24}));
    EXPECT_EQ(solve(*emptyPuzzle(25), "grover", {}).reason.arguments,
              (std::vector<Argument>{3125, 437, 24}));
}

/// Random digits with no regard for the rules.
Puzzle scribble(Random& random, int size, int givens) {
    Puzzle puzzle = *emptyPuzzle(size);
    for (int given = 0; given < givens; ++given) {
        const int cell = random.below(puzzle.cellCount());
        puzzle.givens[cell] = random.between(1, size);
    }
    return puzzle;
}

int givensBroken(const Puzzle& puzzle, const Solution& grid) {
    int broken = 0;
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        broken += puzzle.givens[cell] != 0 && puzzle.givens[cell] != grid[cell] ? 1 : 0;
    }
    return broken;
}

TEST(MaxSat, RemovesAsFewGivensAsTheNearestOfAllGrids) {
    const std::vector<Solution> grids = solutionsOf(*emptyPuzzle(4));
    for (int seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        Puzzle puzzle = scribble(random, 4, seed / 2);
        int fewest = 16;
        for (const Solution& grid : grids) {
            fewest = std::min(fewest, givensBroken(puzzle, grid));
        }
        const Repair repair = fewestGivensToRemove(puzzle).value();
        EXPECT_EQ(std::ssize(repair.cells), fewest) << "seed " << seed;
        for (const int cell : repair.cells) {
            puzzle.givens[cell] = 0;
        }
        EXPECT_TRUE(isSolution(puzzle, repair.solution));
    }
}

TEST(MaxSat, FirstCoreIsImpossibleAndEachOfItsGivensIsNeeded) {
    for (int seed = 1; seed <= 10; ++seed) {
        Random random(seed);
        const Puzzle puzzle = scribble(random, 4, 14);
        CoreSearch cores(puzzle, [] { return false; });
        ASSERT_EQ(cores.solve(), CoreSearch::Answer::Core);
        cores.shrinkCore();
        Puzzle core = *emptyPuzzle(4);
        for (const int cell : cores.coreCells()) {
            core.givens[cell] = puzzle.givens[cell];
        }
        EXPECT_EQ(solve(core, "dlx", {}).status, Status::Unsat);
        for (const int cell : cores.coreCells()) {
            Puzzle without = core;
            without.givens[cell] = 0;
            EXPECT_EQ(solve(without, "dlx", {}).status, Status::Solved);
        }
    }
}

TEST(MaxSat, NamesTheGivenThatSpoilsAGrid) {
    // Three cells of row 1 leave it the 4, which r2c4 takes away.
    const Outcome outcome = solve(fromLine("123....4........"), "maxsat", {});
    EXPECT_EQ(outcome.status, Status::Unsat);
    ASSERT_EQ(outcome.notes.size(), 2U);
    const int named = outcome.notes.back().arguments.back().index();
    EXPECT_TRUE(named <= 2 || named == 7);
}

TEST(MaxSat, SaysWhenNoRemovalHelpsAndWhenItWasStopped) {
    Puzzle puzzle = fromLine("...............2");
    puzzle.candidates.assign(16, puzzle.allDigits());
    puzzle.candidates[0] = puzzle.candidates[1] = digitBit(1);
    EXPECT_FALSE(fewestGivensToRemove(puzzle).value().possible);
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(fewestGivensToRemove(hard, stop.get_token()));
}

TEST(LinearProgram, RelaxationOfAHardPuzzleIsFeasibleButFractional) {
    LinearProgram program(hard);
    EXPECT_EQ(glp_get_num_cols(program.problem()), 729);
    EXPECT_EQ(glp_get_num_rows(program.problem()), 324);
    ASSERT_EQ(program.pivot(100'000), LinearProgram::State::Feasible);
    const std::vector<double> values = program.values();
    EXPECT_GT(std::ranges::count_if(values, isFractional), 20);
    for (const std::vector<int>& house : Geometry::of(hard).houses) {
        for (int digit = 0; digit < 9; ++digit) {
            double sum = 0;
            for (const int cell : house) {
                sum += values[(cell * 9) + digit];
            }
            EXPECT_NEAR(sum, 1, 1e-6);
        }
    }
    EXPECT_EQ(solve(hard, "lp", {}).status, Status::Unknown);
}

TEST(LinearProgram, BranchesOnlyWhereTheRelaxationIsFractional) {
    const Outcome branched = solve(hard, "ilp", {.goal = Goal::Unique});
    EXPECT_TRUE(branched.proven && branched.count == 1);
    EXPECT_GT(branched.nodes, 0U);
    Random random(1);
    const Outcome direct = solve(randomSudoku(random, 9, 25), "ilp", {});
    EXPECT_EQ(direct.status, Status::Solved);
    EXPECT_EQ(direct.nodes, 0U);
}

TEST(LinearProgram, SurvivesRunningOutOfMemory) {
    const auto expectModest = [](const Outcome& outcome) {
        EXPECT_FALSE(outcome.proven);
        EXPECT_EQ(english(outcome.reason.text), "GLPK ran out of memory.");
    };
    for (const char* engine : {"lp", "ilp"}) {
        glp_mem_limit(1);
        expectModest(solve(*emptyPuzzle(16), engine, {}));
    }
    // Here it runs out among the branches, after the first solution.
    const auto useUpMemory = [](const Progress& /*record*/) {
        glp_mem_limit(2);
        std::size_t used = 0;
        glp_mem_usage(nullptr, nullptr, &used, nullptr);
        glp_alloc(1, static_cast<int>((std::size_t{2} << 20U) - used - 100));
    };
    const Outcome counted =
        solve(Puzzle{}, "ilp", {.goal = Goal::Count, .limit = 50, .onRecord = useUpMemory});
    expectModest(counted);
    EXPECT_EQ(counted.status, Status::Solved);
    EXPECT_TRUE(solve(hard, "ilp", {.goal = Goal::Unique}).proven);
}

TEST(LinearProgram, InfeasibleRelaxationIsNoProof) {
    const Outcome outcome = solve(fromLine("123....4........"), "lp", {});
    EXPECT_EQ(outcome.status, Status::Unknown);
    EXPECT_NE(english(outcome.reason.text).find("infeasible"), std::string::npos);
}

TEST(Sdp, GradientMatchesFiniteDifferences) {
    Random random(4);
    VectorColouring vectors(randomSudoku(random, 9, 40), 11);
    vectors.scatter(random);
    vectors.evaluate();
    const std::vector<double> gradient = vectors.gradient();
    for (std::size_t index = 0; index < gradient.size(); ++index) {
        EXPECT_NEAR(gradient[index],
                    slopeAt(vectors.coordinates()[index], [&] { return vectors.evaluate(); }),
                    1e-5);
    }
}

TEST(Sdp, ReachesAFeasiblePointThatMixesTwoSolutions) {
    // In the second grid, the 1s and 2s of rows 1 and 3 can swap.
    const Puzzle puzzle = fromLine("..3434122143432.");
    const Puzzle ambiguous = fromLine("..343412..434321");
    for (const auto& [grid, whole] : {std::pair{puzzle, true}, std::pair{ambiguous, false}}) {
        Random random(5);
        VectorColouring vectors(grid, 12);
        vectors.scatter(random);
        for (int iteration = 0; iteration < 3000; ++iteration) {
            vectors.evaluate();
            vectors.descend();
        }
        EXPECT_LT(vectors.evaluate(), 1e-4);
        EXPECT_NEAR(vectors.share(0, 1) + vectors.share(0, 2), 1, 0.02);
        EXPECT_NEAR(vectors.share(0, 1), vectors.share(1, 2), 0.02);
        EXPECT_EQ(vectors.share(0, 1) > 0.97 || vectors.share(0, 2) > 0.97, whole);
    }
}

TEST(Qubo, VisitsEnergiesWithBoltzmannsProbabilities) {
    const ExactCover cover(fromLine("..343412..434321"));
    const int bits = static_cast<int>(cover.options.size());
    constexpr double temperature = 3;
    std::map<int, double> expected;
    double partition = 0;
    for (int state = 0; state < 1 << bits; ++state) {
        int energy = 0;
        for (const ExactCover::Group& group : cover.groups) {
            int excess = -1;
            for (const int option : group.options) {
                excess += (state >> option) & 1;
            }
            energy += excess * excess;
        }
        expected[energy] += std::exp(-energy / temperature);
        partition += std::exp(-energy / temperature);
    }
    Random random(6);
    BitField field(cover, temperature);
    constexpr int draws = 200'000;
    std::map<int, double> seen;
    for (int draw = 0; draw < draws; ++draw) {
        field.tryFlip(random.below(bits), random);
        ++seen[field.energy()];
    }
    for (const auto& [energy, weight] : expected) {
        EXPECT_NEAR(seen[energy] / draws, weight / partition, 0.015) << energy;
    }
}

TEST(Projection, ComesToRestOnlyWhereTheCopiesAgreeOnASolution) {
    Random random(7);
    const Puzzle puzzle = randomSudoku(random, 9, 40);
    const ExactCover cover(puzzle);
    DouglasRachford splitting(cover);
    splitting.scatter(random);
    double gap = 1;
    for (int iteration = 0; iteration < 2000 && gap > 1e-9; ++iteration) {
        const DouglasRachford::Copies before = splitting.copies();
        splitting.average();
        splitting.project();
        gap = splitting.gap();
        splitting.move(0.5);
        // With β = ½, the length of a step is the distance between the two projections.
        double squares = 0;
        for (int kind = 0; kind < 4; ++kind) {
            for (std::size_t option = 0; option < cover.options.size(); ++option) {
                squares += std::pow(splitting.copies()[kind][option] - before[kind][option], 2);
            }
        }
        ASSERT_NEAR(std::sqrt(squares), gap, 1e-9);
        ASSERT_TRUE(iteration > 0 || gap > 1);
    }
    EXPECT_LE(gap, 1e-9);
    EXPECT_TRUE(isSolution(puzzle, cover.board(roundWeights(cover, splitting.mean()))));
}

TEST(Belief, MarginalsAreExactOnATree) {
    const std::vector<std::vector<int>> factors{{0, 1, 2}, {2, 3, 4, 5}, {5, 6}, {1, 7, 8}, {2, 9}};
    Random random(8);
    std::vector<double> priors(10);
    std::ranges::generate(priors, [&] { return 0.2 + (2 * random.unit()); });
    std::vector<double> weights(priors.size());
    double partition = 0;
    for (int state = 0; state < 1 << 10; ++state) {
        const auto isOn = [&](int bit) { return ((state >> bit) & 1) != 0; };
        double weight = 1;
        for (const std::vector<int>& factor : factors) {
            weight *= std::ranges::count_if(factor, isOn) == 1 ? 1 : 0;
        }
        for (int bit = 0; bit < 10; ++bit) {
            weight *= isOn(bit) ? priors[bit] : 1;
        }
        for (int bit = 0; bit < 10; ++bit) {
            weights[bit] += isOn(bit) ? weight : 0;
        }
        partition += weight;
    }
    BeliefNetwork network(10, factors);
    network.reset(priors);
    for (int sweep = 0; sweep < 5; ++sweep) {
        network.sweep();
    }
    for (int bit = 0; bit < 10; ++bit) {
        EXPECT_NEAR(network.marginal(bit), weights[bit] / partition, 1e-12);
    }
}

TEST(IncompleteMethods, EndByThemselvesOnAnImpossibleGridThatLooksFine) {
    // Every group has an option, but r1c1, r1c2 and r1c3 share two digits.
    Puzzle puzzle = *emptyPuzzle(4);
    puzzle.candidates.assign(16, puzzle.allDigits());
    std::fill_n(puzzle.candidates.begin(), 3, digitBit(1) | digitBit(2));
    const std::map<std::string, OptionValues> budgets{
        {"ct-sat", {{"iterations", 5000}}}, {"oscillator", {{"iterations", 500}}},
        {"sdp", {{"iterations", 500}}},     {"projection", {{"iterations", 500}}},
        {"qubo", {{"iterations", 500}}},    {"belief", {{"attempts", 20}}}};
    for (const auto& [engine, options] : budgets) {
        const Outcome outcome = solve(puzzle, engine, {.options = options});
        EXPECT_EQ(outcome.status, Status::Unknown) << engine;
        EXPECT_EQ(outcome.reason.arguments.at(0).payload, options.begin()->second) << engine;
    }
}

} // namespace
} // namespace tansaku::sudoku
