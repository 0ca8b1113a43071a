// The harder techniques, each held against its definition by code that shares nothing with its
// finder.

#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "engine/sudoku/generator.h"
#include "engine/sudoku/practice.h"
#include "tests/support/sudoku_position.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace tansaku::sudoku {
namespace {

using enum Technique;
using testing::patternHolds;
using testing::SudokuPosition;

constexpr std::array patterns{AvoidableRectangle1,
                              AvoidableRectangle2,
                              SueDeCoq,
                              FrankenSwordfish,
                              FrankenJellyfish,
                              FinnedFrankenXWing,
                              FinnedFrankenSwordfish,
                              FinnedFrankenJellyfish,
                              AlsXyWing,
                              AlsChain,
                              DeathBlossom};

/// Part of the way to the solution, with some false candidates struck out.
Attempt randomPosition(const Puzzle& puzzle, const Solution& solution, Random& random) {
    Attempt attempt{puzzle.givens};
    const double filled = 0.15 + (random.unit() * 0.35);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        attempt.digits[cell] = random.chance(filled) ? solution[cell] : attempt.digits[cell];
    }
    attempt.marks = candidatesOf(puzzle, attempt);
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        attempt.marks[cell] &=
            ~digitBit(random.between(1, puzzle.size())) | digitBit(solution[cell]);
    }
    return attempt;
}

/// Returns how many steps it checked: a few, from all over the list.
int checkSteps(const Puzzle& puzzle, const Attempt& attempt, const Solution& solution,
               Technique technique) {
    const SudokuPosition position(puzzle, attempt);
    const std::vector<Advice> steps = hintsUsing(puzzle, attempt, technique);
    int checked = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        EXPECT_TRUE(testing::agrees(steps[index], solution)) << techniqueId(technique);
        if (index % (1 + (steps.size() / 3)) == 0) {
            EXPECT_TRUE(patternHolds(position, *steps[index].step)) << techniqueId(technique);
            ++checked;
        }
    }
    return checked;
}

TEST(SudokuTechniques, HarderPatternsAreRealInThousandsOfPositions) {
    std::map<Technique, int> checked;
    for (std::uint64_t seed = 1; seed <= 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const int size = seed % 10 == 0 ? 6 : 9;
        const Puzzle puzzle =
            generate({.size = size, .symmetry = Symmetry::None, .seed = seed}).puzzle.value();
        const Solution solution = anySolution(puzzle).found.at(0);
        for (int round = 0; round < 10; ++round) {
            const Attempt attempt = randomPosition(puzzle, solution, random);
            for (const Technique technique : patterns) {
                checked[technique] += checkSteps(puzzle, attempt, solution, technique);
            }
        }
    }
    for (const Technique technique : patterns) {
        EXPECT_GE(checked[technique], 20) << techniqueId(technique);
    }
}

TEST(SudokuTechniques, HarderPatternsAreRealOnALargeGrid) {
    Random random(1);
    const Puzzle puzzle = generate({.size = 12, .grade = Grade::Hard}).puzzle.value();
    const Solution solution = anySolution(puzzle).found.at(0);
    int checked = 0;
    for (int round = 0; round < 4; ++round) {
        const Attempt attempt = randomPosition(puzzle, solution, random);
        for (const Technique technique : patterns) {
            checked += checkSteps(puzzle, attempt, solution, technique);
        }
    }
    EXPECT_GT(checked, 20);
}

// Such chains need a very hard puzzle, so the positions are those of one, with a few candidates
// fewer.
TEST(SudokuTechniques, DynamicAndNestedChainsReplay) {
    std::map<Technique, int> checked;
    for (std::uint64_t seed = 1; seed <= 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        auto [puzzle, attempt] = practiceOf(NestedForcingChain, seed);
        const Solution solution = anySolution(puzzle).found.at(0);
        for (int struck = random.below(40); struck > 0; --struck) {
            const int cell = random.below(81);
            attempt.marks[cell] &= ~digitBit(random.between(1, 9)) | digitBit(solution[cell]);
        }
        const Technique technique = seed % 20 == 0 ? NestedForcingChain : DynamicForcingChain;
        const SudokuPosition position(puzzle, attempt);
        std::vector<Advice> steps = hintsUsing(puzzle, attempt, technique);
        // Asked for directly, the search also finds chains that a plainer one would have.
        const auto plain = [&](const Advice& advice) {
            return std::ranges::count(advice.step->inferences, Inference::Kind::Removal,
                                      &Inference::kind) == 0;
        };
        std::erase_if(steps, plain);
        for (int picks = 0; picks < 3 && !steps.empty(); ++picks) {
            Step step = *steps[random.below(std::ssize(steps))].step;
            const bool nests = std::ranges::count(step.inferences, 1, &Inference::depth) != 0;
            step.technique = nests ? NestedForcingChain : DynamicForcingChain;
            EXPECT_TRUE(patternHolds(position, step));
            EXPECT_NE(solution[step.eliminations.at(0).variable], step.eliminations.at(0).value);
            ++checked[step.technique];
        }
    }
    EXPECT_GT(checked[DynamicForcingChain], 1000);
    EXPECT_GT(checked[NestedForcingChain], 50);
}

TEST(SudokuTechniques, TheChecksRejectAnAlteredStep) {
    std::vector<Technique> techniques(patterns.begin(), patterns.end());
    techniques.insert(techniques.end(), {ForcingChain, DynamicForcingChain, NestedForcingChain});
    for (const Technique technique : techniques) {
        const auto [puzzle, attempt] = practiceOf(technique, 1);
        const SudokuPosition position(puzzle, attempt);
        Step step = *hintsUsing(puzzle, attempt, technique).at(0).step;
        ASSERT_TRUE(patternHolds(position, step)) << techniqueId(technique);
        const int cell = step.eliminations.front().variable;
        const Choice truth{cell, anySolution(puzzle).found.at(0)[cell]};
        step.eliminations = {truth};
        if (technique >= ForcingChain) {
            step.inferences.front().subjects = {truth};
        }
        EXPECT_FALSE(patternHolds(position, step)) << techniqueId(technique);
    }
}

TEST(SudokuTechniques, APuzzleThatNeedsSuppositionsThreeDeepIsRatedWithoutAGuess) {
    // "Loki", by mith, which Sudoku Explainer rates 11.9.
    const Puzzle loki = fromLine(
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..");
    const Solution solution = anySolution(loki).found.at(0);
    const Rating rating = rate(loki, solution).value();
    EXPECT_EQ(rating.guesses, 0);
    EXPECT_NEAR(rating.value(), 11.9, 0.25);
    Attempt attempt{loki.givens};
    int deepest = 0;
    for (const Step& step : rating.steps) {
        ASSERT_TRUE(patternHolds({loki, attempt}, step)) << techniqueId(step.technique);
        for (const Inference& inference : step.inferences) {
            deepest = std::max(deepest, inference.depth);
        }
        attempt = follow(loki, attempt,
                         {.placements = step.placements, .eliminations = step.eliminations});
    }
    EXPECT_EQ(attempt.digits, solution);
    EXPECT_EQ(deepest, 2);
}

TEST(SudokuPractice, DealsAPositionInWhichEachTechniqueIsTheNextStep) {
    // In no position on record are these the simplest.
    const std::set<Technique> overshadowed{SiameseXWing, FrankenSwordfish, FinnedFrankenXWing};
    for (const Technique technique : allTechniques()) {
        std::set<std::vector<int>> dealt;
        for (std::uint64_t seed = 1; seed <= 3 && technique != Guess; ++seed) {
            SCOPED_TRACE(std::string(techniqueId(technique)) + ' ' + std::to_string(seed));
            const auto [puzzle, attempt] = practiceOf(technique, seed);
            ASSERT_TRUE(upToTwoSolutions(puzzle).unique());
            EXPECT_TRUE(dealt.insert(attempt.digits).second);
            const Advice next = overshadowed.contains(technique)
                                    ? hintsUsing(puzzle, attempt, technique).at(0)
                                    : hint(puzzle, attempt);
            ASSERT_EQ(next.step.value().technique, technique);
            EXPECT_TRUE(patternHolds({puzzle, attempt}, *next.step));
        }
    }
    EXPECT_THROW(practiceOf(Guess, 1), Refusal);
}

TEST(SudokuPictures, EverySignOfAStepIsInItsLegendAndItsRemovalsAreShownBeforehand) {
    using Sign = Highlight::Meaning::Sign;
    for (const Technique technique : allTechniques()) {
        if (technique == Guess) {
            continue;
        }
        SCOPED_TRACE(techniqueId(technique));
        const auto [puzzle, attempt] = practiceOf(technique, 1);
        const Advice advice = hintsUsing(puzzle, attempt, technique).at(0);
        const Highlight& picture = advice.idea.highlight;
        const auto explained = [&](const auto& test) {
            return std::ranges::any_of(picture.legend, [&](const Highlight::Meaning& meaning) {
                return !meaning.text.empty() && test(meaning);
            });
        };
        std::vector<Highlight> drawings{picture};
        std::ranges::transform(advice.step->inferences, std::back_inserter(drawings),
                               &Inference::drawn);
        for (const Highlight& drawn : drawings) {
            for (const Highlight::Spot& spot : drawn.spots) {
                EXPECT_TRUE(spot.role == Role::Region || explained([&](const auto& meaning) {
                                return meaning.sign <= Sign::Variable && meaning.role == spot.role;
                            }));
            }
            for (const Highlight::Link& link : drawn.links) {
                EXPECT_TRUE(explained([&](const auto& meaning) {
                    return meaning.sign == (link.strong ? Sign::StrongLink : Sign::WeakLink);
                }));
            }
        }
        EXPECT_EQ(std::ranges::count(picture.spots, Role::Removed, &Highlight::Spot::role),
                  std::ssize(advice.eliminations));
        EXPECT_FALSE(techniqueSummary(technique).empty());
    }
}

} // namespace
} // namespace tansaku::sudoku
