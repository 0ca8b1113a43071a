#include "engine/sudoku/analysis.h"
#include "engine/sudoku/census.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/hints.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/sudoku_position.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

namespace tansaku::sudoku {
namespace {

using testing::agrees;
using testing::patternHolds;
using testing::SudokuPosition;

const Puzzle classic =
    fromLine("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
// Arto Inkala's puzzle of 2012, which no chain of singles cracks.
const Puzzle inkala =
    fromLine("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

std::string words(const Puzzle& puzzle, const Message& message) {
    return render(message, namerOf(puzzle));
}

Attempt entering(const Puzzle& puzzle, const std::vector<Choice>& entries) {
    Attempt attempt{puzzle.givens};
    for (const auto [cell, digit] : entries) {
        attempt.digits[cell] = digit;
    }
    return attempt;
}

std::stop_token alreadyStopped() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

std::vector<Solution> everySolution(const Puzzle& puzzle) {
    return testing::bruteForce(puzzle, Goal::Count).solutions;
}

void expectSound(const Puzzle& puzzle, const SudokuPosition& position, const Advice& advice,
                 const Solution& solution) {
    ASSERT_EQ(advice.kind, Hint::Kind::Move) << toLine(puzzle.givens);
    ASSERT_TRUE(agrees(advice, solution) && patternHolds(position, *advice.step))
        << toLine(puzzle.givens) << ' ' << advice.title.source << ": "
        << words(puzzle, advice.idea.message);
}

/// Follows hints to the end, and checks all steps at the first few positions without a single.
/// Returns the number of positions.
int playOut(const Puzzle& puzzle, int surveys, std::set<Technique>& seen) {
    const Solution solution = anySolution(puzzle).found.at(0);
    Attempt attempt{puzzle.givens};
    int positions = 0;
    for (; attempt.digits != solution && !::testing::Test::HasFailure(); ++positions) {
        const SudokuPosition position(puzzle, attempt);
        const Advice next = hint(puzzle, attempt);
        expectSound(puzzle, position, next, solution);
        if (next.step && next.step->technique > Technique::Claiming && surveys-- > 0) {
            for (const Advice& advice : allHints(puzzle, attempt)) {
                expectSound(puzzle, position, advice, solution);
                seen.insert(advice.step->technique);
            }
        }
        seen.insert(next.step.value().technique);
        attempt = follow(puzzle, attempt, next);
    }
    return positions;
}

TEST(SudokuHints, AreTrueAndShowARealPatternOnEverySize) {
    std::set<Technique> seen;
    int positions = 0;
    for (const auto& [size, puzzles] : {std::pair(4, 5), {6, 20}, {9, 36}, {12, 1}, {16, 1}}) {
        for (int seed = 1; seed <= puzzles; ++seed) {
            const Recipe recipe{.size = size,
                                .grade = size < 9 ? std::nullopt : std::optional(Grade::Expert),
                                .symmetry = Symmetry::None,
                                .seed = static_cast<std::uint64_t>(seed)};
            positions += playOut(generate(recipe).puzzle.value(), size == 16 ? 0 : 1, seen);
        }
    }
    EXPECT_GT(positions, 3000);
    EXPECT_GE(seen.size(), 40U);
}

TEST(SudokuHints, EndInForcingChainsAndGuessOnlyAmongSeveralSolutions) {
    std::set<Technique> seen;
    playOut(inkala, 0, seen);
    EXPECT_FALSE(seen.contains(Technique::Guess));
    EXPECT_TRUE(seen.contains(Technique::NestedForcingChain));
    EXPECT_EQ(hint(inkala).step->technique, Technique::DynamicForcingChain);

    const Puzzle open = emptyPuzzle(9).value();
    EXPECT_EQ(hint(open).step->technique, Technique::Guess);
    EXPECT_NE(words(open, hint(open).idea.message).find("this is a guess"), std::string::npos);

    // A seed keeps its puzzle, so a pattern that ratings leave out may offer a way round.
    int needed = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Generated made = generate({.seed = seed, .technique = Technique::ForcingChain});
        seen.clear();
        playOut(made.puzzle.value(), 0, seen);
        EXPECT_EQ(seen.contains(Technique::ForcingChain), made.caveat.empty());
        needed += made.caveat.empty() ? 1 : 0;
    }
    EXPECT_GT(needed, 0);
}

TEST(SudokuHints, PatternCheckRejectsAnAlteredStep) {
    const Puzzle puzzle = generate({.grade = Grade::Expert}).puzzle.value();
    const Solution solution = anySolution(puzzle).found.at(0);
    const SudokuPosition position(puzzle, {});
    const std::vector<Advice> steps = allHints(puzzle);
    ASSERT_GT(steps.size(), 20U);
    for (const Advice& advice : steps) {
        Step step = *advice.step;
        if (step.placements.empty()) {
            const int cell = step.eliminations.back().variable;
            step.eliminations.push_back({cell, solution[cell]});
            EXPECT_FALSE(patternHolds(position, step)) << advice.title.source;
        }
    }
}

TEST(SudokuHints, HoldForEverySolutionOfAnAmbiguousPuzzle) {
    int ambiguous = 0;
    for (int seed = 1; seed <= 24; ++seed) {
        Random random(seed);
        const Puzzle puzzle = testing::randomSudoku(random, 6, 22);
        const std::vector<Solution> solutions = everySolution(puzzle);
        ambiguous += solutions.size() > 1 ? 1 : 0;
        for (Attempt attempt; hint(puzzle, attempt).kind == Hint::Kind::Move;) {
            const std::vector<Advice> steps = allHints(puzzle, attempt);
            if (steps[0].step->technique == Technique::Guess) {
                EXPECT_TRUE(steps[0].severalSolutions);
                break;
            }
            for (const Advice& advice : steps) {
                ASSERT_TRUE(std::ranges::all_of(
                    solutions, [&](const Solution& solution) { return agrees(advice, solution); }))
                    << seed << ' ' << advice.title.source;
            }
            attempt = follow(puzzle, attempt, steps[0]);
        }
    }
    EXPECT_GT(ambiguous, 12);
}

// Here the restrictions, not the givens, rule the second arrangement of a rectangle out.
TEST(SudokuHints, StayTrueWhenRestrictedCandidatesMakeThePuzzleUnique) {
    std::set<Technique> seen;
    for (int seed = 1; seed <= 25; ++seed) {
        Random random(seed);
        Puzzle puzzle = testing::randomSudoku(random, 6, 27);
        puzzle.candidates.assign(puzzle.cellCount(), puzzle.allDigits());
        for (Solutions two; (two = upToTwoSolutions(puzzle)).several();) {
            const auto differing = std::ranges::mismatch(two.found[0], two.found[1]).in1;
            puzzle.candidates[differing - two.found[0].begin()] &= ~digitBit(*differing);
        }
        EXPECT_GT(playOut(puzzle, 4, seen), 0);
    }
}

TEST(SudokuHints, ComeInStagesThatNameTheCells) {
    const Advice advice = hint(classic);
    EXPECT_EQ(words(classic, advice.look.message), "Look at box 2.");
    EXPECT_EQ(advice.look.highlight.spots, (std::vector<Highlight::Spot>{{Role::Region, 19}}));
    EXPECT_EQ(words(classic, advice.idea.message), "In box 2, the only place left for 8 is r1c6.");
    EXPECT_EQ(words(classic, advice.move.message), "Place 8 in r1c6.");
    EXPECT_EQ(advice.placements, (std::vector<Choice>{{5, 8}}));
}

TEST(SudokuHints, RespectThePlayersOwnEliminations) {
    Attempt attempt{.marks = std::vector<Digits>(81)};
    attempt.marks[1] = digitBit(1);
    EXPECT_EQ(hint(inkala, attempt).placements, (std::vector<Choice>{{1, 1}}));
    EXPECT_EQ(hint(inkala, attempt).step->technique, Technique::NakedSingle);
}

TEST(SudokuHints, ReportAWrongEntryOrEliminationFirst) {
    const Attempt wrong = entering(classic, {{2, 1}, {3, 6}});
    EXPECT_EQ(words(classic, hint(classic, wrong).look.message), "The 1 in r1c3 is wrong.");
    EXPECT_EQ(allHints(classic, wrong).size(), 1U);
    EXPECT_EQ(check(classic, wrong).answer, Check::Answer::Lost);
    EXPECT_TRUE(check(classic, wrong).message.arguments.empty());

    Attempt marked{.marks = std::vector<Digits>(81)};
    marked.marks[2] = digitBit(1) | digitBit(2);
    const Advice advice = hint(classic, marked);
    EXPECT_EQ(advice.kind, Hint::Kind::Mistake);
    EXPECT_EQ(words(classic, advice.look.message), "The pencil marks of r1c3 are wrong.");
    EXPECT_EQ(check(classic, marked).answer, Check::Answer::Lost);

    EXPECT_EQ(lastGoodPosition(classic, {{}, entering(classic, {{3, 6}}), wrong, marked}), 1);
}

TEST(SudokuHints, NeverBlameMarksThatATrueDigitHasOvertaken) {
    // r2c3 is 2, and r1c3 is 4.
    Attempt attempt = entering(classic, {{11, 2}});
    attempt.marks.resize(81);
    attempt.marks[2] = digitBit(2);
    EXPECT_EQ(check(classic, attempt).answer, Check::Answer::Reachable);
    EXPECT_EQ(hint(classic, attempt).kind, Hint::Kind::Move);
    EXPECT_EQ(candidatesOf(classic, attempt)[2], digitBit(1) | digitBit(4));

    attempt.marks[2] |= digitBit(1);
    EXPECT_EQ(words(classic, hint(classic, attempt).idea.message),
              "No solution has 1 in r1c3: its true digit has been left out of its pencil marks.");
}

TEST(SudokuHints, ProveWhyAWrongDigitFails) {
    for (const Puzzle& puzzle : {classic, generate({.grade = Grade::Expert}).puzzle.value()}) {
        const Solution solution = anySolution(puzzle).found.at(0);
        const SudokuPosition position(puzzle, {});
        for (int cell = 0; cell < 81; ++cell) {
            const Digits wrong = position.candidates[cell] & ~digitBit(solution[cell]);
            if (wrong == 0) {
                continue;
            }
            const Choice entry{cell, std::countr_zero(wrong) + 1};
            const Advice advice = hint(puzzle, entering(puzzle, {entry}));
            const auto holdsAs = [&](Technique technique) {
                return testing::forcingChainHolds(position, {.technique = technique,
                                                             .eliminations = {entry},
                                                             .inferences = advice.inferences});
            };
            EXPECT_TRUE(holdsAs(Technique::ForcingChain) ||
                        holdsAs(Technique::DynamicForcingChain) ||
                        holdsAs(Technique::NestedForcingChain))
                << cell;
        }
    }
}

TEST(SudokuHints, CallAPositionWrongJustWhenNoSolutionIsLeft) {
    int lost = 0;
    for (int seed = 1; seed <= 150; ++seed) {
        Random random(seed);
        const Puzzle puzzle = testing::randomSudoku(random, 4, 13);
        Puzzle played = puzzle;
        for (int entry = 0; entry < 3; ++entry) {
            const int cell = random.below(16);
            const int digit = random.between(1, 4);
            if (SudokuPosition(played, {}).has({cell, digit})) {
                played.givens[cell] = digit;
            }
        }
        const bool left = !everySolution(played).empty();
        lost += left ? 0 : 1;
        EXPECT_EQ(hint(puzzle, {played.givens}).kind,
                  left ? Hint::Kind::Move : Hint::Kind::Mistake);
        EXPECT_EQ(check(puzzle, {played.givens}).answer,
                  left ? Check::Answer::Reachable : Check::Answer::Lost);
    }
    EXPECT_GT(lost, 5);
}

TEST(SudokuHints, SayWhyThereIsNone) {
    const Attempt solved{anySolution(classic).found.at(0)};
    EXPECT_EQ(words(classic, hint(classic, solved).look.message), "The puzzle is solved.");
    Puzzle impossible = classic;
    impossible.givens[2] = 1;
    EXPECT_EQ(words(classic, hint(impossible).look.message), "This puzzle has no solution.");
    EXPECT_EQ(hint(inkala, {}, alreadyStopped()).kind, Hint::Kind::Nothing);
    EXPECT_EQ(check(inkala, {}, alreadyStopped()).answer, Check::Answer::Unsettled);
    EXPECT_THROW(hint(classic, {{1, 2, 3}}), Refusal);
}

TEST(SudokuAnalysis, AgreesWithBruteForce) {
    for (int seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        const Puzzle puzzle = testing::randomSudoku(random, 6, 18, seed % 4 == 0);
        const std::size_t count = everySolution(puzzle).size();
        const Analysis analysis = analyse(puzzle);
        ASSERT_EQ(analysis.solutions.found.size(), std::min<std::size_t>(count, 2));
        EXPECT_EQ(analysis.differences.size() >= 4, count > 1);
        EXPECT_EQ(analysis.rating.has_value(), count == 1);
        std::vector<int> redundant;
        for (int cell = 0; cell < puzzle.cellCount() && count == 1; ++cell) {
            Puzzle fewer = puzzle;
            if (std::exchange(fewer.givens[cell], 0) != 0 && everySolution(fewer).size() == 1) {
                redundant.push_back(cell);
            }
        }
        EXPECT_EQ(analysis.redundantGivens, count == 1 ? std::optional(redundant) : std::nullopt);
    }
}

TEST(SudokuAnalysis, TrueCandidatesAreThoseOfSomeSolution) {
    for (int seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        const Puzzle puzzle = testing::randomSudoku(random, 6, 24, seed % 4 == 0);
        std::vector<Digits> expected(36);
        for (const Solution& solution : everySolution(puzzle)) {
            for (int cell = 0; cell < 36; ++cell) {
                expected[cell] |= puzzle.givens[cell] == 0 ? digitBit(solution[cell]) : 0;
            }
        }
        EXPECT_EQ(trueCandidates(puzzle), expected);
    }
    EXPECT_EQ(trueCandidates(inkala, {alreadyStopped()}), std::nullopt);
}

TEST(SudokuAnalysis, ClaimsNothingOnceStopped) {
    std::stop_source source;
    const Analysis analysis =
        analyse(inkala, {source.get_token()}, [&](const Analysis&) { source.request_stop(); });
    EXPECT_TRUE(analysis.solutions.unique());
    EXPECT_FALSE(analysis.rating || analysis.redundantGivens);
    EXPECT_FALSE(analyse(inkala, {alreadyStopped()}).solutions.settled);
}

TEST(SudokuRating, CountsGuessesAndGrades) {
    const Rating easy = analyse(classic).rating.value();
    EXPECT_EQ(std::tuple(easy.difficulty, easy.grade(), easy.guesses, easy.steps.size()),
              std::tuple(12, Grade::Easy, 0, 51U));
    const Rating hardest = analyse(inkala).rating.value();
    EXPECT_EQ(hardest.grade(), Grade::Extreme);
    EXPECT_EQ(hardest.guesses, 0);
    // Sudoku Explainer gives it 10.7.
    EXPECT_NEAR(hardest.value(), 10.7, 0.25);
}

/// By an engine that neither the generator nor the rating uses.
bool provedUnique(const Puzzle& puzzle) {
    const Outcome outcome = solve(puzzle, "sat", {.goal = Goal::Unique});
    return outcome.proven && outcome.count == 1U;
}

TEST(SudokuGenerator, MakesUniquePuzzlesInTheirBand) {
    const std::vector<double> tops{0, 1.5, 2.9, 4.9, 7.4, 12};
    for (std::size_t band = 0; band < grades.size(); ++band) {
        for (const int size : {9, 12}) {
            const Recipe recipe{.size = size, .grade = grades[band], .seed = band};
            const Puzzle puzzle = generate(recipe).puzzle.value();
            const double rating = analyse(puzzle).rating.value().value();
            EXPECT_TRUE(provedUnique(puzzle));
            EXPECT_TRUE(tops[band] < rating && rating <= tops[band + 1]) << rating;
        }
    }
    EXPECT_TRUE(provedUnique(generate({.size = 16, .grade = Grade::Easy}).puzzle.value()));
}

TEST(SudokuGenerator, KeepsEachSymmetryAndRepeatsFromItsSeed) {
    const auto image = [](Symmetry symmetry, int row, int column) {
        const std::array<std::pair<int, int>, 6> images{{{row, column},
                                                         {8 - row, 8 - column},
                                                         {8 - column, row},
                                                         {row, 8 - column},
                                                         {8 - row, column},
                                                         {column, row}}};
        const auto [imageRow, imageColumn] = images.at(static_cast<std::size_t>(symmetry));
        return (imageRow * 9) + imageColumn;
    };
    for (const Symmetry symmetry : symmetries) {
        const Puzzle puzzle = generate({.symmetry = symmetry}).puzzle.value();
        EXPECT_TRUE(provedUnique(puzzle));
        EXPECT_EQ(puzzle, generate({.symmetry = symmetry}).puzzle);
        EXPECT_NE(puzzle, generate({.symmetry = symmetry, .seed = 2}).puzzle);
        for (int cell = 0; cell < 81; ++cell) {
            EXPECT_EQ(puzzle.givens[cell] == 0,
                      puzzle.givens[image(symmetry, cell / 9, cell % 9)] == 0);
        }
    }
}

TEST(SudokuGenerator, ReleasedSeedsKeepTheirPuzzles) {
    const std::vector<std::pair<Recipe, std::string>> released{
        {{.grade = Grade::Easy, .seed = 1},
         ".94.3...6...7.1.3.5.3...2.183...496...93.87...579...487.5...6.9.1.8.7...3...5.18."},
        {{.grade = Grade::Medium, .seed = 2},
         ".8..5.6.......8.9339....7586.2....75...5.2...95....4.2839....4654.2.......7.4..8."},
        {{.grade = Grade::Hard, .seed = 3},
         "6..75...8..5...4.7.....126.1.....759....2....457.....3.618.....5.3...6..8...36..1"},
        {{.grade = Grade::Expert, .seed = 4},
         "....9..7....4..9.2.....23.63.6.81...5...3...9...25.1.37.13.....6.8..7....2..6...."},
        {{.grade = Grade::Extreme, .seed = 5},
         "..5..3..1...1..2.4....5.8..4.67....8..3.8.1..5....94.7..9.4....3.2..1...7..9..6.."},
        {{.seed = 6, .technique = Technique::XyChain},
         "82..9...7..71.2.9...35...4.......758.........589.......4...95...1.3.54..7...1..29"},
        {{.seed = 7, .technique = Technique::ForcingChain},
         "....93.5..9.6.24....587......7.....328.....796.....8......189....87.9.6..1.26...."},
        {{.size = 6, .seed = 8}, "....4....62...1.6335.4...34....2...."},
    };
    for (const auto& [recipe, line] : released) {
        EXPECT_EQ(toLine(generate(recipe).puzzle.value().givens), line);
    }
}

TEST(SudokuGenerator, MakesPuzzlesThatNeedATechnique) {
    for (const Technique technique : {Technique::HiddenPair, Technique::XWing, Technique::XyzWing,
                                      Technique::XyChain, Technique::AlsXz}) {
        std::set<Technique> seen;
        playOut(generate({.technique = technique}).puzzle.value(), 0, seen);
        EXPECT_EQ(*seen.rbegin(), technique) << techniqueId(technique);
    }
}

// Up to symmetry and renaming, these are all the 4×4 grids.
TEST(SudokuGenerator, EveryFourByFourWithOneSolutionIsEasy) {
    for (const char* line : {"1234341221434321", "1234341223414123"}) {
        const Puzzle full = fromLine(line);
        for (unsigned cleared = 1; cleared < 1U << 16U; ++cleared) {
            Puzzle puzzle = full;
            for (unsigned cell = 0; cell < 16; ++cell) {
                puzzle.givens[cell] *= 1 - static_cast<int>((cleared >> cell) & 1U);
            }
            if (countSolutions(puzzle, 2).count == 1) {
                ASSERT_EQ(rate(puzzle, full.givens)->grade(), Grade::Easy) << toLine(puzzle.givens);
            }
        }
    }
}

TEST(SudokuGenerator, SaysWhenItCannot) {
    const Generated impossible = generate({.size = 4, .grade = Grade::Extreme});
    EXPECT_FALSE(impossible.puzzle || impossible.failure.empty());
    EXPECT_TRUE(impossible.impossible);
    const Generated missed = generate({.size = 4, .technique = Technique::XWing});
    EXPECT_FALSE(missed.puzzle || missed.failure.empty() || missed.impossible);
    EXPECT_EQ(words(classic, generate({}, alreadyStopped()).failure), "The generator was stopped.");
    EXPECT_THROW(generate({.size = 7}), Refusal);
}

} // namespace
} // namespace tansaku::sudoku
