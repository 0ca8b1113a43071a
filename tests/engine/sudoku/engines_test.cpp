#include "engine/sudoku/checker.h"
#include "engine/sudoku/encodings/clauses.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/local_search/box_board.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace tansaku::sudoku {
namespace {

using testing::randomSudoku;
using testing::Recording;

constexpr std::string_view textbook =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view textbookSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
// Arto Inkala's puzzle of 2012, which no engine solves without guessing.
constexpr std::string_view inkala =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
constexpr std::array exactEngines{"backtrack", "forward-check", "mrv", "propagate", "dlx", "sat"};
constexpr std::array localEngines{"anneal", "tabu", "genetic"};

/// Calls `visit(before, frame)` for each step but the verdict.
template <class Visit>
void watch(const Puzzle& puzzle, const char* engine, const Request& request, const Visit& visit) {
    const Recording recording(puzzle, engine, request);
    Frame before = recording.trace.frameAt(0);
    for (StepNumber step = 1; step < recording.trace.lastStep(); ++step) {
        Frame frame = recording.trace.frameAt(step);
        visit(before, frame);
        before = std::move(frame);
    }
}

std::vector<Mark> marksOf(const Frame& frame, Role role) {
    std::vector<Mark> marks;
    std::ranges::copy_if(frame.marks, std::back_inserter(marks),
                         [&](const Mark& mark) { return mark.role == role; });
    return marks;
}

bool says(const Frame& frame, std::string_view words) {
    return std::string_view(frame.sentence.text.source).find(words) != std::string_view::npos;
}

/// Whether a cell marked as a cause holds the digit, and sees `cell`.
bool blamed(const Puzzle& puzzle, const Frame& frame, int cell, int digit) {
    return std::ranges::any_of(marksOf(frame, Role::Cause), [&](const Mark& cause) {
        return frame.values[cause.variable] == digit &&
               Geometry::of(puzzle).sharedHouse(cell, cause.variable) >= 0;
    });
}

TEST(SudokuEngines, AllSolveTheTextbookPuzzle) {
    const auto check = [](const char* engine) {
        EXPECT_EQ(toLine(solve(fromLine(textbook), engine, {}).solution.value()), textbookSolution)
            << engine;
    };
    std::ranges::for_each(exactEngines, check);
    std::ranges::for_each(localEngines, check);
}

TEST(SudokuEngines, AllSolveEverySize) {
    Random random(1);
    for (const int size : {4, 6, 8, 9, 10, 12, 15, 16, 20, 25}) {
        const Puzzle puzzle = randomSudoku(random, size, size * size / 5);
        const auto check = [&](const char* engine) {
            EXPECT_EQ(solve(puzzle, engine, {}).status, Status::Solved) << engine << size;
        };
        std::ranges::for_each(exactEngines, check);
        std::ranges::for_each(localEngines, check);
    }
}

TEST(SudokuEngines, ExactOnesCountThe288SmallGrids) {
    for (const char* engine : exactEngines) {
        const Outcome outcome = solve(emptyPuzzle(4).value(), engine, {.goal = Goal::Count});
        EXPECT_TRUE(outcome.proven && outcome.count == 288U) << engine;
    }
}

TEST(SudokuEngines, AllKeepToRestrictedCandidates) {
    Puzzle puzzle = emptyPuzzle(4).value();
    puzzle.candidates.assign(16, puzzle.allDigits());
    puzzle.candidates[0] = digitBit(3);
    for (const char* engine : exactEngines) {
        EXPECT_TRUE(solve(puzzle, engine, {.goal = Goal::Count}).count == 288U / 4) << engine;
    }
    for (const char* engine : localEngines) {
        EXPECT_EQ(solve(puzzle, engine, {}).solution.value()[0], 3) << engine;
    }
    puzzle.candidates[9] = 0;
    for (const char* engine : exactEngines) {
        EXPECT_EQ(solve(puzzle, engine, {}).status, Status::Unsat) << engine;
    }
    for (const char* engine : localEngines) {
        const Outcome outcome = solve(puzzle, engine, {.options = {{"moves", 500}}});
        EXPECT_EQ(outcome.status, Status::Unknown) << engine;
        EXPECT_EQ(outcome.nodes, 500U) << engine;
    }
}

// A change to one of these numbers changes what a class sees, so it raises the engine's revision.
TEST(SudokuEngines, NodeCountsArePinned) {
    std::string counts;
    for (const char* engine : {"backtrack", "forward-check", "mrv", "propagate", "dlx"}) {
        counts +=
            std::to_string(solve(fromLine(inkala), engine, {.goal = Goal::Unique}).nodes) + ' ';
    }
    for (const char* engine : {"tabu", "genetic"}) {
        counts += std::to_string(solve(fromLine(textbook), engine, {}).nodes) + ' ';
    }
    EXPECT_EQ(counts, "18619020 799121 18935 320 2719 32 6406 ");
}

TEST(SudokuEngines, BacktrackMakes4208PlacementsOnTheTextbookPuzzle) {
    const Recording recording(fromLine(textbook), "backtrack", {});
    const Counters counters = recording.trace.frameAt(recording.trace.lastStep()).counters;
    EXPECT_EQ(counters.nodes - counters.deadEnds, 4208U);
}

TEST(SudokuEngines, PropagateGuessesNothingOnTheTextbookPuzzle) {
    const Outcome outcome = solve(fromLine(textbook), "propagate", {.goal = Goal::Unique});
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.nodes, 0U);
}

TEST(SudokuEngines, ReadingOrderListsSolutionsInAscendingOrder) {
    const Puzzle puzzle = emptyPuzzle(4).value();
    for (const char* engine : {"backtrack", "forward-check"}) {
        EXPECT_EQ(solve(puzzle, engine, {.goal = Goal::Count, .listAll = true}).solutions,
                  testing::bruteForce(puzzle, Goal::Count).solutions);
    }
}

TEST(SudokuEngines, EveryRemovalAndDeadEndShowsItsCause) {
    const Puzzle puzzle = fromLine(inkala);
    for (const char* engine : {"backtrack", "forward-check", "mrv", "propagate", "dlx"}) {
        SCOPED_TRACE(engine);
        int deadEnds = 0;
        watch(puzzle, engine, {.nodeLimit = 60}, [&](const Frame&, const Frame& frame) {
            for (const Mark& removal : marksOf(frame, Role::Removed)) {
                EXPECT_TRUE(blamed(puzzle, frame, removal.variable, removal.value));
            }
            if ((frame.happenings & hitDeadEnd) == 0) {
                return;
            }
            ++deadEnds;
            const Argument& first = frame.sentence.arguments.front();
            EXPECT_FALSE(marksOf(frame, Role::Conflict).empty());
            for (const Mark& conflict : marksOf(frame, Role::Conflict)) {
                for (int digit = 1; digit <= 9; ++digit) {
                    EXPECT_TRUE((first.kind == Argument::Kind::Value && first.index() != digit) ||
                                blamed(puzzle, frame, conflict.variable, digit));
                }
            }
        });
        EXPECT_GT(deadEnds, 0);
    }
}

TEST(SudokuEngines, MrvBranchesOnTheFewestCandidatesAndPropagateOnlyWithoutSingles) {
    for (const char* engine : {"mrv", "propagate"}) {
        int picks = 0;
        watch(fromLine(inkala), engine, {.nodeLimit = 40}, [&](const Frame&, const Frame& frame) {
            if (!says(frame, "fewer candidates")) {
                return;
            }
            ++picks;
            const int fewest = std::popcount(frame.candidates[frame.sentence.arguments[0].index()]);
            EXPECT_GE(fewest, std::string_view(engine) == "mrv" ? 1 : 2);
            for (int cell = 0; cell < 81; ++cell) {
                EXPECT_TRUE(frame.values[cell] != 0 ||
                            std::popcount(frame.candidates[cell]) >= fewest);
            }
        });
        EXPECT_GT(picks, 10);
    }
}

TEST(SudokuEngines, DancingLinksRestoresEveryOption) {
    Random random(3);
    std::vector<std::vector<Digits>> pencilMarks;
    watch(randomSudoku(random, 6, 24), "dlx", {.goal = Goal::Count},
          [&](const Frame&, const Frame& frame) { pencilMarks.push_back(frame.candidates); });
    EXPECT_NE(pencilMarks.front(), pencilMarks[pencilMarks.size() / 2]);
    EXPECT_EQ(pencilMarks.front(), pencilMarks.back());
}

TEST(SudokuEngines, SatLearnsOnlyClausesThatTheSolutionSatisfies) {
    const Solution solution = solve(fromLine(inkala), "dlx", {}).solution.value();
    std::uint64_t learned = 0;
    watch(fromLine(inkala), "sat", {}, [&](const Frame&, const Frame& frame) {
        if (!says(frame, "teaches")) {
            return;
        }
        EXPECT_EQ(frame.counters.nodes, ++learned);
        EXPECT_FALSE(std::get<Listing>(*frame.pictures.at(1)).lines.empty());
        // The board shows the clause's opposite: digits supposed to be in, and others struck out.
        EXPECT_TRUE(std::ranges::any_of(frame.marks, [&](const Mark& literal) {
            return literal.role ==
                   (solution[literal.variable] == literal.value ? Role::Removed : Role::Focus);
        }));
    });
    EXPECT_GT(learned, 0U);
}

TEST(SudokuEngines, ABoxBoardKnowsItsCost) {
    const Puzzle puzzle = fromLine(inkala);
    const BoxSpace space(puzzle);
    Random random(1);
    BoxBoard board(space, random);
    for (int move = 0; move < 300; ++move) {
        const Swap swap = random.pick(space.swaps);
        const int foreseen = board.cost() + board.change(swap);
        board.apply(swap);
        ASSERT_EQ(board.cost(), foreseen);
        board.copyBox(move % 9, BoxBoard(space, random));

        int cost = 0;
        for (int house = 0; house < 27; ++house) {
            std::set<int> seen;
            std::multiset<int> held;
            for (const int cell : space.geometry.houses[house]) {
                seen.insert(board.digits()[cell]);
                held.insert(board.digits()[cell]);
            }
            ASSERT_TRUE(house < 18 || seen.size() == 9);
            cost += 9 - std::ssize(seen);
            for (const int cell : space.geometry.houses[house]) {
                cost += puzzle.givens[cell] == 0 ? 0 : 2 * (held.count(puzzle.givens[cell]) - 1);
            }
        }
        ASSERT_EQ(board.cost(), cost);
    }
}

TEST(SudokuEngines, AnnealingGoesUphillOnlyWhenWarm) {
    const auto climbs = [](double heat) {
        int count = 0;
        watch(fromLine(inkala), "anneal",
              {.options = {{"hot", heat}, {"cold", heat}}, .nodeLimit = 200},
              [&](const Frame& before, const Frame& frame) {
                  count += before.step > 0 && frame.measures[0] > before.measures[0] ? 1 : 0;
              });
        return count;
    };
    EXPECT_EQ(climbs(0.01), 0);
    EXPECT_GT(climbs(10), 30);
}

TEST(SudokuEngines, TabuRepeatsAListedSwapOnlyForARecord) {
    int listed = 0;
    watch(fromLine(inkala), "tabu", {.nodeLimit = 150},
          [&](const Frame& before, const Frame& frame) {
              if (before.step == 0 || frame.changed.empty()) {
                  return;
              }
              const std::vector<Argument>& swap = frame.sentence.arguments;
              for (const Table::Row& row : std::get<Table>(*before.pictures.at(0)).rows) {
                  ++listed;
                  if (row.cells[0] == swap[0] && row.cells[1] == swap[1]) {
                      EXPECT_LT(frame.measures[0], before.measures[1]);
                  }
              }
          });
    EXPECT_GT(listed, 300);
}

TEST(SudokuEngines, NoBoardOfAPopulationGetsWorse) {
    std::vector<std::vector<float>> costs;
    watch(fromLine(inkala), "genetic", {.nodeLimit = 150}, [&](const Frame&, const Frame& frame) {
        costs.push_back(std::get<Bars>(*frame.pictures.at(0)).heights);
    });
    for (std::size_t step = 1; step < costs.size(); ++step) {
        EXPECT_TRUE(std::ranges::equal(costs[step], costs[step - 1], std::less_equal{}));
    }
    EXPECT_EQ(costs.back().size(), 30U);
    EXPECT_NE(costs.back(), costs.front());
}

TEST(SudokuEncodings, HaveTheTextbookSizesOnAnEmptyGrid) {
    const ExactCover cover(Puzzle{});
    EXPECT_EQ(cover.options.size(), 729U);
    EXPECT_EQ(cover.groups.size(), 324U);
    // Each option excludes 8 digits of its cell and its own digit in 20 peers.
    EXPECT_EQ(Clauses(cover).size(), 324 + (729 * 28 / 2));
    EXPECT_EQ(cover.groupLabel(cover.groupsOf[cover.optionAt(80, 5)][3]), "box9#5");
    EXPECT_EQ(clauseLabel(cover, std::array{1, -11}), "r1c1=1 ∨ r1c2≠2");
}

TEST(SudokuEncodings, ModelsOfTheClausesAreTheSolutions) {
    const Puzzle puzzle = fromLine(".....1..1.43.31.");
    const ExactCover cover(puzzle);
    const Clauses clauses(cover);
    std::set<Solution> models;
    // Every way to pick one option for each of the 10 blanks, as an odometer.
    std::vector<std::size_t> picks(10);
    for (std::size_t wheel = 0; wheel < picks.size();) {
        std::vector<int> chosen(picks.size());
        for (std::size_t blank = 0; blank < picks.size(); ++blank) {
            chosen[blank] = cover.groups[blank].options[picks[blank]];
        }
        bool holds = true;
        for (int clause = 0; holds && clause < clauses.size(); ++clause) {
            holds = std::ranges::any_of(clauses[clause], [&](int literal) {
                return (std::ranges::count(chosen, optionOf(literal)) == 1) == (literal > 0);
            });
        }
        EXPECT_EQ(holds, isSolution(puzzle, cover.board(chosen)));
        if (holds) {
            models.insert(cover.board(chosen));
        }
        for (wheel = 0;
             wheel < picks.size() && ++picks[wheel] == cover.groups[wheel].options.size();) {
            picks[wheel++] = 0;
        }
    }
    EXPECT_EQ(models.size(), 2U);
}

} // namespace
} // namespace tansaku::sudoku
