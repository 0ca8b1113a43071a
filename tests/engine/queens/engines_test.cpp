#include "engine/queens/checker.h"
#include "engine/queens/completion.h"
#include "engine/queens/rays.h"
#include "engine/queens/symmetry.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_puzzles.h"
#include "tests/support/recording.h"
#include "tests/support/simple_queens.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

namespace tansaku::queens {
namespace {

constexpr std::array goals{Goal::Fewest, Goal::Most, Goal::Classic};

/// Every other one is symmetric under some rotation or reflection, which random cells rarely are.
Puzzle awkwardPuzzle(Random& random, int largestBoard, int largestCube) {
    const int dimensions = random.between(2, 3);
    const int largest = dimensions == 2 ? largestBoard : largestCube;
    const int size = random.between(random.chance(0.2) ? 1 : largest - 1, largest);
    Puzzle puzzle = testing::randomQueens(random, dimensions, size);
    if (random.chance(0.5)) {
        return puzzle;
    }
    const std::vector<Symmetry> all = symmetriesOf({dimensions, size});
    const std::array chosen{random.pick(all), random.pick(all)};
    const auto closed = [&](std::vector<int> cells) {
        cells.resize(std::min<std::size_t>(cells.size(), 3));
        std::set<int> orbit(cells.begin(), cells.end());
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Symmetry& symmetry : chosen) {
                if (const int image = symmetry[cells[next]]; orbit.insert(image).second) {
                    cells.push_back(image);
                }
            }
        }
        return std::vector<int>(orbit.begin(), orbit.end());
    };
    puzzle.forbidden = closed(puzzle.forbidden);
    puzzle.fixed = closed(puzzle.fixed);
    if (!isSolution(puzzle, Goal::Most, puzzle.fixed)) {
        puzzle.fixed.clear();
    }
    return puzzle;
}

void forPuzzles(int count, int largestBoard, int largestCube,
                const std::function<void(const Puzzle&, Request)>& test) {
    for (int seed = 0; seed < count && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed + (count * 1000));
        const Puzzle puzzle = awkwardPuzzle(random, largestBoard, largestCube);
        test(puzzle, {.goal = goals[seed % 3], .seed = random.next(), .countAll = true});
    }
}

/// The same for `cover`, where fixed queens may attack each other.
void forCovers(int count, int largestBoard, int largestCube,
               const std::function<void(const Puzzle&, Request)>& test) {
    forPuzzles(count, largestBoard, largestCube, [&](Puzzle puzzle, Request request) {
        const int cell = Random(request.seed).below(puzzle.cellCount());
        if (request.goal == Goal::Most && !puzzle.fixed.empty() &&
            !std::ranges::binary_search(puzzle.forbidden, cell)) {
            puzzle = continuing(puzzle, {cell});
        }
        request.goal = Goal::Cover;
        test(puzzle, request);
    });
}

std::string verdictOf(const Outcome& outcome) {
    return (outcome.proven ? "proven " : "open ") + std::to_string(outcome.value.value_or(-1)) +
           " count " + toDecimal(outcome.count.value_or(0)) + " classes " +
           toDecimal(outcome.classes.value_or(0));
}

std::string counted(const Puzzle& puzzle, std::string_view engine, Goal goal) {
    return verdictOf(solve(puzzle, engine, {.goal = goal, .countAll = true}));
}

TEST(QueensRays, TheCentreOfTheFiveCubeAttacks52Cells) {
    EXPECT_EQ(attackedFrom({3, 5}, 62).size(), 52);
    std::array<int, 3> families{};
    for (const Ray& ray : raysFrom({3, 5}, 62)) {
        ++families.at(static_cast<int>(ray.family));
    }
    EXPECT_THAT(families, ::testing::ElementsAre(6, 12, 8));
}

TEST(QueensRays, ReachTheCellsThatTheDefinitionNames) {
    for (const Puzzle& puzzle :
         {Puzzle{2, 1}, Puzzle{2, 2}, Puzzle{2, 7}, Puzzle{3, 1}, Puzzle{3, 2}, Puzzle{3, 5}}) {
        for (int from = 0; from < puzzle.cellCount(); ++from) {
            std::vector<int> expected;
            for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
                if (attacks(puzzle.pointOf(from), puzzle.pointOf(cell))) {
                    expected.push_back(cell);
                }
            }
            EXPECT_EQ(attackedFrom(puzzle, from), expected);
        }
    }
}

TEST(QueensEngines, CompleteOnesGiveTheKnownAnswers) {
    for (const char* engine : {"backtrack", "propagate", "fast"}) {
        EXPECT_EQ(counted({2, 8}, engine, Goal::Classic), "proven 8 count 92 classes 12") << engine;
        EXPECT_EQ(counted({2, 8}, engine, Goal::Fewest), "proven 5 count 728 classes 91") << engine;
        EXPECT_EQ(counted({3, 4}, engine, Goal::Fewest), "proven 4 count 36 classes 2") << engine;
        EXPECT_THAT(counted({3, 4}, engine, Goal::Most),
                    ::testing::StartsWith("proven 7 count 1344 "))
            << engine;
        EXPECT_EQ(solve(Puzzle{3, 4}, engine, {.goal = Goal::Classic}).status, Status::Unsat)
            << engine;
    }
    for (const char* engine : {"propagate", "fast"}) {
        EXPECT_EQ(counted({3, 5}, engine, Goal::Fewest), "proven 6 count 48 classes 1") << engine;
    }
}

TEST(QueensEngines, BacktrackSetsItsRecordsInScanOrder) {
    std::vector<Progress> records;
    Request request{.goal = Goal::Fewest,
                    .onRecord = [&](const Progress& record) { records.push_back(record); }};
    solve(Puzzle{3, 4}, "backtrack", request);
    EXPECT_EQ(records.back().value, 4);
    EXPECT_EQ(records.back().nodes, 12'787);
    records.clear();
    request.nodeLimit = 10'000;
    solve(Puzzle{3, 5}, "backtrack", request);
    EXPECT_EQ(records.at(0).value, 13);
    EXPECT_EQ(records.at(1).value, 11);
}

TEST(QueensEngines, LocalSearchesReachTheOptimaOfTheFiveCube) {
    for (const char* engine : {"anneal", "tabu"}) {
        for (const auto& [goal, best] : {std::pair{Goal::Fewest, 6}, std::pair{Goal::Most, 13}}) {
            const std::stop_source reached;
            const auto stopAtBest = [&reached, wanted = best](const Progress& record) {
                if (record.value == wanted) {
                    reached.request_stop();
                }
            };
            const Outcome outcome =
                solve(Puzzle{3, 5}, engine,
                      {.goal = goal, .stop = reached.get_token(), .onRecord = stopAtBest});
            EXPECT_EQ(outcome.value, best) << engine;
            EXPECT_FALSE(outcome.proven);
        }
    }
}

void expectAsBruteForce(const Puzzle& puzzle, Request request) {
    request.listAll = true;
    Outcome outcome = solve(puzzle, "fast", request);
    const std::vector<Solution> truth = testing::bruteForce(puzzle, request.goal).solutions;
    std::ranges::sort(outcome.solutions);
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.solutions, truth);

    const std::vector<Symmetry> symmetries = symmetriesOf(puzzle);
    std::set<Solution> seen;
    unsigned classes = 0;
    for (const Solution& placement : truth) {
        if (!seen.contains(placement)) {
            ++classes;
            for (const Symmetry& symmetry : symmetries) {
                seen.insert(imageOf(symmetry, placement));
            }
        }
    }
    EXPECT_TRUE(outcome.classes == classes);
}

TEST(FastQueens, ListsWhatBruteForceFinds) {
    forPuzzles(1200, 5, 3, expectAsBruteForce);
    forCovers(400, 5, 3, expectAsBruteForce);
}

void expectAsSimpleSearch(const Puzzle& puzzle, Request request) {
    const testing::SmallestPlacements expected = testing::simpleSearch(puzzle, request.goal);
    const Outcome outcome = solve(puzzle, "fast", request);
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.value, expected.queens);
    EXPECT_EQ(toDecimal(outcome.count.value()), toDecimal(expected.count));
    request.countAll = false;
    EXPECT_EQ(solve(puzzle, "fast", request).value, expected.queens);
}

// These are wide enough for the kernel to narrow its table.
TEST(FastQueens, CountsAsASimpleSearchDoes) {
    forCovers(30, 10, 5, expectAsSimpleSearch);
    forPuzzles(30, 11, 5, [](const Puzzle& puzzle, Request request) {
        request.goal = Goal::Fewest;
        expectAsSimpleSearch(puzzle, request);
    });
}

TEST(QueensCovers, OfBoardsAreThePublishedOnes) {
    // OEIS A075458 and A002564.
    constexpr std::array values{1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6, 7};
    constexpr std::array counts{1, 4, 1, 12, 186, 4, 86, 4860, 114, 8, 2, 8, 288};
    for (int size = 1; size <= std::ssize(values); ++size) {
        const std::string expected = "proven " + std::to_string(values[size - 1]) + " count " +
                                     std::to_string(counts[size - 1]) + ' ';
        EXPECT_THAT(counted({2, size}, "fast", Goal::Cover), ::testing::StartsWith(expected));
        if (size <= 7) {
            EXPECT_THAT(counted({2, size}, "backtrack", Goal::Cover),
                        ::testing::StartsWith(expected));
        }
    }
}

TEST(QueensCovers, TheCentralBlockOfTheSixCubeIsASmallestOne) {
    const Puzzle cube{3, 6};
    const Solution block{86, 87, 92, 93, 122, 123, 128, 129};
    EXPECT_TRUE(isSolution(cube, Goal::Cover, block));
    EXPECT_FALSE(isSolution(cube, Goal::Fewest, block));
    EXPECT_FALSE(isSolution(cube, Goal::Cover, {block.begin() + 1, block.end()}));
    const Outcome outcome = solve(cube, "fast", {.goal = Goal::Cover});
    EXPECT_TRUE(outcome.proven);
    EXPECT_EQ(outcome.value, 8);
}

TEST(QueensCovers, AreReachedByLocalSearches) {
    forCovers(40, 7, 4, [](const Puzzle& puzzle, const Request& request) {
        for (const char* engine : {"anneal", "tabu"}) {
            const Outcome outcome =
                solve(puzzle, engine,
                      {.goal = Goal::Cover,
                       .seed = request.seed,
                       .options = {{"moves", engine == std::string("tabu") ? 3000 : 200'000}}});
            EXPECT_EQ(outcome.value, testing::simpleSearch(puzzle, Goal::Cover).queens) << engine;
            EXPECT_FALSE(outcome.proven);
        }
    });
}

void expectAsPropagate(const Puzzle& puzzle, Request request) {
    const Outcome expected = solve(puzzle, "propagate", request);
    EXPECT_EQ(verdictOf(solve(puzzle, "fast", request)), verdictOf(expected));
    request.countAll = false;
    const Outcome plain = solve(puzzle, "fast", request);
    EXPECT_TRUE(plain.proven);
    EXPECT_EQ(plain.value, expected.value);
}

TEST(FastQueens, CountsAsPropagateDoes) {
    forPuzzles(900, 8, 4, expectAsPropagate);
}

TEST(FastQueens, SearchesAlikeOnEveryInstructionSet) {
    std::set<std::vector<std::string>> verdicts;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        forPuzzles(30, 8, 4, expectAsPropagate);
        EXPECT_EQ(counted({2, 12}, "fast", Goal::Cover), "proven 6 count 8 classes 1");
        verdicts.insert({counted({2, 12}, "fast", Goal::Classic),
                         counted({2, 11}, "fast", Goal::Fewest),
                         counted({3, 5}, "fast", Goal::Fewest)});
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_THAT(verdicts, ::testing::ElementsAre(::testing::ElementsAre(
                              "proven 12 count 14200 classes 1787", "proven 5 count 2 classes 1",
                              "proven 6 count 48 classes 1")));
}

TEST(FastQueens, SaysWhereItsFirstPlacementCameFrom) {
    const auto opening = [](const Puzzle& puzzle, Goal goal) {
        const testing::Recording watched(puzzle, "fast", {.goal = goal, .nodeLimit = 1});
        return std::string(watched.trace.frameAt(1).sentence.text.source);
    };
    EXPECT_THAT(opening({3, 11}, Goal::Most), ::testing::HasSubstr("modulo a prime"));
    EXPECT_THAT(opening({2, 8}, Goal::Most), ::testing::HasSubstr("random order"));
    EXPECT_THAT(opening({3, 5}, Goal::Fewest), ::testing::HasSubstr("random order"));
}

TEST(FastQueens, ThreadsGiveTheSameValuesAndCounts) {
    const auto expectAlike = [](const Puzzle& puzzle, Request request) {
        const Outcome alone = solve(puzzle, "fast", request);
        request.threads = 3;
        EXPECT_EQ(verdictOf(solve(puzzle, "fast", request)), verdictOf(alone));
    };
    forPuzzles(90, 10, 4, expectAlike);
    forCovers(30, 10, 4, expectAlike);
}

/// The verdict of all parts together. With `sharing`, each hears of the best before it.
Outcome inParts(const Puzzle& puzzle, Request request, int parts, bool sharing) {
    Outcome whole;
    whole.proven = true;
    whole.count = whole.classes = 0;
    if (sharing) {
        request.rivalBest = [&] { return whole.value; };
    }
    for (int index = 0; index < parts; ++index) {
        request.part = {index, parts};
        const Outcome part = solve(puzzle, "fast", request);
        whole.proven = whole.proven && part.proven;
        if (part.value && (!whole.value || isBetter(request.goal, *part.value, *whole.value))) {
            whole.value = part.value;
            whole.count = whole.classes = 0;
        }
        if (part.value == whole.value) {
            *whole.count += part.count.value_or(0);
            *whole.classes += part.classes.value_or(0);
        }
    }
    return whole;
}

TEST(FastQueens, PartsAddUpToTheWhole) {
    const auto expectWhole = [](const Puzzle& puzzle, Request request) {
        const Outcome whole = solve(puzzle, "fast", request);
        const int parts = 2 + static_cast<int>(request.seed % 4);
        const bool sharing = request.seed / 4 % 2 == 0;
        EXPECT_EQ(verdictOf(inParts(puzzle, request, parts, sharing)), verdictOf(whole));
        request.countAll = false;
        EXPECT_EQ(inParts(puzzle, request, parts, sharing).value, whole.value);
    };
    forPuzzles(120, 8, 4, expectWhole);
    forCovers(60, 8, 4, expectWhole);
}

TEST(FastQueens, ARunCutShortHasTheOptimumBetweenItsBoundAndItsBest) {
    int open = 0;
    forPuzzles(150, 10, 5, [&](const Puzzle& puzzle, Request request) {
        request.goal = goals[request.seed % 2];
        request.countAll = false;
        const Outcome whole = solve(puzzle, "fast", request);
        request.nodeLimit = 1 + (request.seed / 2 % (whole.nodes + 1));
        const Outcome cut = solve(puzzle, "fast", request);
        open += cut.proven ? 0 : 1;
        ASSERT_TRUE(cut.value);
        const auto [low, high] = request.goal == Goal::Fewest ? std::pair{cut.bound, cut.value}
                                                              : std::pair{cut.value, cut.bound};
        EXPECT_LE(low, whole.value);
        EXPECT_GE(high, whole.value);
    });
    EXPECT_GE(open, 30);
}

TEST(FastQueens, ATimeLimitGivesTheBestSoFarUnproven) {
    for (const auto& [goal, onRecord] : {std::pair{Goal::Fewest, 26}, std::pair{Goal::Most, 91}}) {
        const Outcome outcome = solve(Puzzle{3, 10}, "fast", {.goal = goal, .timeLimit = 0.5});
        EXPECT_EQ(outcome.status, Status::Solved);
        EXPECT_FALSE(outcome.proven);
        EXPECT_STREQ(outcome.reason.text.source, "The time limit was reached.");
        EXPECT_TRUE(!outcome.bound ||
                    (goal == Goal::Fewest ? outcome.bound <= onRecord : outcome.bound >= onRecord));
    }
}

TEST(FastQueens, AListStopsAtItsLimitAndTheCountGoesOn) {
    const Outcome outcome =
        solve(Puzzle{2, 10}, "fast", {.goal = Goal::Classic, .listAll = true, .limit = 30});
    EXPECT_EQ(std::set(outcome.solutions.begin(), outcome.solutions.end()).size(), 30);
    EXPECT_EQ(verdictOf(outcome), "proven 10 count 724 classes 92");
}

TEST(FastQueens, FillsTheLargestBoardAndAPrimeCube) {
    EXPECT_EQ(solve(Puzzle{2, largestBoard}, "fast", {.goal = Goal::Classic}).value, largestBoard);
    const Outcome cube = solve(Puzzle{3, 11}, "fast", {.goal = Goal::Most});
    EXPECT_EQ(cube.value, 121);
    EXPECT_TRUE(cube.proven);
}

TEST(FastQueens, EndsWithItsBoundAtTheRecordOnlyIfItWasNotCutShort) {
    const auto lastMeasures = [](const Request& request) {
        const testing::Recording recording(Puzzle{3, 5}, "fast", request);
        return recording.trace.frameAt(recording.trace.lastStep()).measures;
    };
    EXPECT_THAT(lastMeasures({.goal = Goal::Fewest}), ::testing::ElementsAre(6, 6, 100));
    EXPECT_THAT(lastMeasures({.goal = Goal::Most}), ::testing::ElementsAre(13, 13, 100));
    const auto stopped = lastMeasures({.goal = Goal::Fewest, .nodeLimit = 1});
    EXPECT_LT(stopped.at(1), 6);
    EXPECT_LT(stopped.at(2), 100);
}

} // namespace
} // namespace tansaku::queens
