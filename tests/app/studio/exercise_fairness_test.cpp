// No exercise gives away its own answer, another's, or a neighbour's.

#include "tests/app/studio/exercise_cases.h"

#include <set>

namespace tansaku::exercises {
namespace {

TEST(ExerciseFairness, AClassOfThirtyMeetsNoTilesPuzzleTwiceUnderOtherNames) {
    const exercises::Setup setup = setupOf(PuzzleKind::Tiles, "astar", Goal::Shortest);
    TaskSetter setter(setup);
    std::set<std::vector<int>> journeys;
    for (std::uint64_t student = 1; student <= 30; ++student) {
        for (const Kind kind : setup.method->kinds()) {
            const Task task = *setter.set(kind, student, {});
            const auto& puzzle = std::get<tiles::Puzzle>(task.log->puzzle());
            // Where each cell's tile must go, and where the blank is.
            std::vector<int> journey;
            for (const int tile : puzzle.start) {
                const auto place = std::ranges::find(puzzle.target, tile) - puzzle.target.begin();
                journey.push_back(static_cast<int>(tile == tiles::blank ? ~place : place));
            }
            EXPECT_TRUE(journeys.insert(journey).second) << student;
        }
    }
}

TEST(ExerciseFairness, NoNodeToBeJudgedHasAnotherListedBelowIt) {
    forEachSetup([](const exercises::Setup& setup) {
        for (const Task& task : tasksOf(setup, Kind::Pruning)) {
            const std::vector<Passage::Line>& lines = task.asked.front().lines;
            EXPECT_GE(lines.size(), 4);
            for (const Passage::Line& upper : lines) {
                const QString below = upper.words.section(" · ", 0, 0) + ", ";
                EXPECT_TRUE(std::ranges::none_of(lines, [&](const Passage::Line& lower) {
                    return lower.words.startsWith(below);
                }));
            }
        }
    });
}

TEST(ExerciseFairness, TheKeyGivesTheNumbersThatSpareANode) {
    const exercises::Setup sums = setupOf(PuzzleKind::Subset, "backtrack", Goal::Count);
    EXPECT_EQ(sums.tutor()
                  .whySpared(*sums.method, subset::Puzzle{{20, 5, 11, 9}, 25}, {{1, 1}, {3, 0}})
                  .toStdString(),
              "With the rest, 5 + 31 reaches 25, and with the next item, 5 + 11 does not pass it.");
    for (const Task& task :
         tasksOf(setupOf(PuzzleKind::Maze, "propagate", Goal::Best), Kind::Pruning)) {
        for (const Passage::Line& line : task.worked.front().lines) {
            if (line.words.contains("Not pruned") && line.words.contains("the record is")) {
                EXPECT_GT(line.words.section("the bound is ", 1).section('.', 0, 0).toInt(),
                          line.words.section("the record is ", 1).section('\n', 0, 0).toInt());
            }
        }
    }
}

TEST(ExerciseFairness, IterativeDeepeningDeepens) {
    for (const char* engine : {"ids", "ida"}) {
        for (const Task& task :
             tasksOf(setupOf(PuzzleKind::Tiles, engine, Goal::Shortest), Kind::DrawTree)) {
            EXPECT_GT(
                std::ranges::count(task.worked.front().tree.nodes, 0, &PaperTree::Node::parent), 1)
                << engine;
        }
    }
}

} // namespace
} // namespace tansaku::exercises
