// The keys about trees, against silent runs and against searches written from the printed rules.

#include "engine/tiles/moves.h"
#include "tests/app/studio/exercise_cases.h"

#include <map>
#include <numeric>
#include <ranges>

namespace tansaku::exercises {
namespace {

using Path = std::vector<Choice>;
/// A node's children, in the order that the sheet gives.
using Children = std::function<Path(const Puzzle&, const Path&)>;

/// The paths of a key's tree, in the order of their numbers.
std::vector<Path> numberedIn(const Task& task) {
    std::map<int, Path> byNumber;
    for (const PaperTree::Node& node : task.worked.front().tree.nodes) {
        if (!node.tag.isEmpty()) {
            byNumber[node.tag.toInt()] = task.log->choicesTo(node.index);
        }
    }
    std::vector<Path> paths;
    for (const auto& [number, path] : byNumber) {
        EXPECT_EQ(number, std::ssize(paths) + 1);
        paths.push_back(path);
    }
    return paths;
}

void expectPreorder(const Setup& setup, const Children& childrenOf) {
    for (const Kind kind : {Kind::DrawTree, Kind::NumberNodes}) {
        for (const Task& task : tasksOf(setup, kind)) {
            const std::vector<Path> key = numberedIn(task);
            std::vector<Path> visited;
            for (std::vector<Path> stack{{}}; !stack.empty() && visited.size() < key.size();) {
                visited.push_back(stack.back());
                stack.pop_back();
                const Path children = childrenOf(task.log->puzzle(), visited.back());
                for (const Choice child : children | std::views::reverse) {
                    stack.push_back(visited.back());
                    stack.back().push_back(child);
                }
            }
            EXPECT_TRUE(visited == key) << setup.method->engine;
        }
    }
}

Path sumChildren(const Puzzle& puzzle, const Path& path) {
    const auto& sum = std::get<subset::Puzzle>(puzzle);
    std::vector<int> order(sum.items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int item) { return sum.items[item]; });
    std::int64_t taken = 0;
    std::int64_t rest = std::reduce(sum.items.begin(), sum.items.end());
    for (const auto [item, take] : path) {
        taken += take * sum.items[item];
        rest -= sum.items[item];
    }
    if (taken == sum.target || taken + rest < sum.target ||
        taken + sum.items[order[path.size()]] > sum.target) {
        return {};
    }
    return {{order[path.size()], 1}, {order[path.size()], 0}};
}

Path rowChildren(const Puzzle& puzzle, const Path& path) {
    const auto& board = std::get<queens::Puzzle>(puzzle);
    const int row = static_cast<int>(path.size());
    for (int earlier = 0; earlier + 1 < row; ++earlier) {
        const int across =
            std::abs((path[earlier].variable % board.size) - (path.back().variable % board.size));
        if (across == 0 || across == row - 1 - earlier) {
            return {};
        }
    }
    Path children;
    for (int cell = row * board.size; cell < std::min(row + 1, board.size) * board.size; ++cell) {
        if (std::ranges::count(board.forbidden, cell) == 0) {
            children.push_back({cell, queens::queen});
        }
    }
    return children;
}

Path roadChildren(const Puzzle& puzzle, const Path& path) {
    const auto& maze = std::get<maze::Puzzle>(puzzle);
    const int here = path.empty() ? 0 : path.back().value;
    Path children;
    for (const int there : {here - maze.width, here - 1, here + 1, here + maze.width}) {
        const int road =
            there >= 0 && there < maze.junctionCount() ? maze.roadBetween(here, there) : -1;
        if (road >= 0 && std::ranges::count(path, road, &Choice::variable) == 0) {
            children.push_back({road, there});
        }
    }
    return children;
}

bool sees(const sudoku::Puzzle& grid, int one, int other) {
    const auto [row, column] = std::div(one, grid.size());
    const auto [otherRow, otherColumn] = std::div(other, grid.size());
    return one != other && (row == otherRow || column == otherColumn ||
                            (row / grid.boxRows == otherRow / grid.boxRows &&
                             column / grid.boxColumns == otherColumn / grid.boxColumns));
}

Path digitsFor(const sudoku::Puzzle& grid, const std::vector<int>& values, int cell) {
    Path digits;
    for (int digit = 1; digit <= grid.size(); ++digit) {
        bool seen = false;
        for (int other = 0; other < grid.cellCount(); ++other) {
            seen = seen || (values[other] == digit && sees(grid, cell, other));
        }
        if (!seen) {
            digits.push_back({cell, digit});
        }
    }
    return digits;
}

Path fewestDigitsChildren(const Puzzle& puzzle, const Path& path) {
    const auto& grid = std::get<sudoku::Puzzle>(puzzle);
    std::vector<int> values = grid.givens;
    for (const auto [cell, digit] : path) {
        values[cell] = digit;
    }
    std::optional<Path> fewest;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const Path digits = digitsFor(grid, values, cell);
        if (values[cell] == 0 && (!fewest || digits.size() < fewest->size())) {
            fewest = digits;
        }
    }
    return fewest.value_or(Path());
}

int manhattan(const tiles::Puzzle& puzzle, const Path& slides) {
    const tiles::Board board = tiles::boardAt(puzzle, slides);
    int distance = 0;
    for (int tile = 1; tile < puzzle.cellCount(); ++tile) {
        const auto from = std::div(tiles::cellOf(board, tile), puzzle.width);
        const auto to = std::div(tiles::cellOf(puzzle.target, tile), puzzle.width);
        distance += std::abs(from.quot - to.quot) + std::abs(from.rem - to.rem);
    }
    return distance;
}

/// Nothing for items that are too heavy.
std::optional<std::int64_t> knapsackBound(const subset::Puzzle& bag, const Path& path) {
    std::int64_t room = bag.target;
    std::int64_t bound = 0;
    std::vector<int> open(bag.items.size());
    std::iota(open.begin(), open.end(), 0);
    for (const auto [item, take] : path) {
        room -= take * bag.items[item];
        bound += take * bag.values[item];
        std::erase(open, item);
    }
    if (room < 0) {
        return std::nullopt;
    }
    std::ranges::sort(open, [&](int one, int other) {
        return bag.values[one] * bag.items[other] > bag.values[other] * bag.items[one];
    });
    for (const int item : open) {
        const std::int64_t share = std::min(room, bag.items[item]);
        bound += bag.values[item] * share / bag.items[item];
        room -= share;
    }
    return bound;
}

/// Calls `check(path, record, pruned)` for each row, from what the key prints.
void forEachVerdict(const Setup& setup,
                    const std::function<void(const Task&, const Path&, int, bool)>& check) {
    for (const Task& task : tasksOf(setup, Kind::Pruning)) {
        for (const Passage::Line& line : task.worked.front().lines) {
            const QStringList head = line.words.section('\n', 0, 0).split(" · ");
            NodeIndex node = 0;
            while (task.log->pathTo(node) != head.front()) {
                ASSERT_LT(++node, task.log->nodes().size());
            }
            check(task, task.log->choicesTo(node), head.back().section(' ', -1).toInt(),
                  line.words.contains("\nPruned."));
        }
    }
}

TEST(ExerciseTrees, EveryKeyHasTheNodesAndTheSolutionsOfTheSilentRun) {
    forEachSetup([](const exercises::Setup& setup) {
        for (const Task& task : tasksOf(setup, Kind::DrawTree)) {
            const PaperTree& tree = task.worked.front().tree;
            const Outcome silent =
                solve(task.log->puzzle(), setup.method->engine, task.log->setup().request);
            const auto drawn = static_cast<std::uint64_t>(
                std::ranges::count_if(tree.nodes, [&](const PaperTree::Node& node) {
                    return task.log->nodes()[node.index].depth > setup.engine().headingLevels;
                }));
            EXPECT_EQ(task.worked.front().lines.size() + 1, tree.nodes.size());
            if (!task.asked.front().words.front().contains("whole")) {
                EXPECT_LE(drawn, silent.nodes);
                continue;
            }
            EXPECT_EQ(drawn, silent.nodes);
            if (setup.request.goal == Goal::Count) {
                EXPECT_TRUE(*silent.count ==
                            static_cast<Count>(std::ranges::count(
                                tree.nodes, PaperTree::Sign::Solution, &PaperTree::Node::sign)));
            }
        }
    });
}

TEST(ExerciseTrees, ThePrintedRulesGiveTheOrderOfTheKey) {
    expectPreorder(setupOf(PuzzleKind::Subset, "backtrack", Goal::Count), sumChildren);
    expectPreorder(setupOf(PuzzleKind::Queens, "rows", Goal::Classic), rowChildren);
    expectPreorder(setupOf(PuzzleKind::Maze, "backtrack", Goal::Best), roadChildren);
    expectPreorder(setupOf(PuzzleKind::Sudoku, "mrv", Goal::Count), fewestDigitsChildren);
}

TEST(ExerciseTrees, ASheetShowsTheKeysTreeWithoutItsNumbers) {
    forEachSetup([](const exercises::Setup& setup) {
        for (const Task& task : tasksOf(setup, Kind::NumberNodes)) {
            const PaperTree& asked = task.asked.front().tree;
            EXPECT_TRUE(std::ranges::equal(asked.nodes, task.worked.front().tree.nodes, {},
                                           &PaperTree::Node::index, &PaperTree::Node::index));
            EXPECT_TRUE(std::ranges::all_of(asked.nodes, &QString::isEmpty, &PaperTree::Node::tag));
            EXPECT_GE(numberedIn(task).size(), 2);
        }
    });
}

TEST(ExerciseTrees, EachFrontierIsAsLargeAsTheEngineSays) {
    forEachSetup([](const exercises::Setup& setup) {
        for (const Task& task : tasksOf(setup, Kind::Frontier)) {
            // The engine counts those that are left once it has taken one.
            const auto left = [&](StepNumber take) {
                const auto& measures = (*task.log)[take].frame.measures;
                return *(setup.method->style == Style::Bounding ? measures.back()
                                                                : measures.front());
            };
            StepNumber next = task.step + 1;
            while (!(*task.log)[next].takes) {
                ++next;
            }
            const std::vector<Passage::Line>& key = task.worked.front().lines;
            EXPECT_EQ(key[0].words.split(", ").size(), left(task.step) + 1);
            EXPECT_EQ(key[2].words.split(", ").size(), left(next) + 1);
            EXPECT_TRUE(key[0].words.contains(key[1].words.front()));
            EXPECT_FALSE(key[2].words.contains(key[1].words.front()));
        }
    });
}

TEST(ExerciseTrees, TheNextNodeIsTheOneThatThePrintedTieBreaksChoose) {
    using Rank = std::function<std::pair<std::int64_t, std::int64_t>(const Puzzle&, const Path&)>;
    const auto expectLowest = [](const exercises::Setup& setup, const Rank& rank) {
        for (const Task& task : tasksOf(setup, Kind::Frontier)) {
            const std::vector<Passage::Line>& key = task.worked.front().lines;
            const QString lowest =
                std::ranges::min(key[0].words.split(", "), {}, [&](const QString& letter) {
                    return rank(task.log->puzzle(),
                                task.log->choicesTo(letter.front().unicode() - u'A'));
                });
            EXPECT_TRUE(key[1].words.startsWith(lowest + '.')) << setup.method->engine;
        }
    };
    const auto slides = [](std::string_view engine) {
        return setupOf(PuzzleKind::Tiles, engine, Goal::Shortest);
    };
    expectLowest(slides("bfs"), [](const Puzzle&, const Path&) { return std::pair(0, 0); });
    expectLowest(slides("dfs"),
                 [](const Puzzle&, const Path& path) { return std::pair(-std::ssize(path), 0); });
    expectLowest(slides("astar"), [](const Puzzle& puzzle, const Path& path) {
        const int estimate = manhattan(std::get<tiles::Puzzle>(puzzle), path);
        return std::pair(std::ssize(path) + estimate, estimate);
    });
    expectLowest(setupOf(PuzzleKind::Subset, "best-first", Goal::Best),
                 [](const Puzzle& puzzle, const Path& path) {
                     return std::pair(-*knapsackBound(std::get<subset::Puzzle>(puzzle), path),
                                      -std::ssize(path));
                 });
}

TEST(ExerciseTrees, ThePrintedBoundsPruneWhereTheKeyDoes) {
    forEachVerdict(setupOf(PuzzleKind::Subset, "backtrack", Goal::Count),
                   [](const Task& task, const Path& path, int, bool pruned) {
                       EXPECT_EQ(sumChildren(task.log->puzzle(), path).empty(), pruned);
                   });
    for (const char* engine : {"backtrack", "fifo", "best-first"}) {
        forEachVerdict(setupOf(PuzzleKind::Subset, engine, Goal::Best),
                       [](const Task& task, const Path& path, int record, bool pruned) {
                           const auto& bag = std::get<subset::Puzzle>(task.log->puzzle());
                           EXPECT_EQ(knapsackBound(bag, path).value_or(0) <= record, pruned);
                       });
    }
    forEachVerdict(setupOf(PuzzleKind::Tiles, "ida", Goal::Shortest),
                   [](const Task& task, const Path& path, int, bool pruned) {
                       const Path slides(path.begin() + 1, path.end());
                       const int limit = task.log->nameOf(path.front()).section(' ', -1).toInt();
                       const auto& puzzle = std::get<tiles::Puzzle>(task.log->puzzle());
                       EXPECT_EQ(std::ssize(slides) + manhattan(puzzle, slides) > limit, pruned);
                   });
}

TEST(ExerciseTrees, NoPrunedRouteCouldHaveBeatenItsRecord) {
    for (const char* engine : {"propagate", "best-first"}) {
        forEachVerdict(
            setupOf(PuzzleKind::Maze, engine, Goal::Best),
            [](const Task& task, const Path& path, int record, bool pruned) {
                auto begun = std::get<maze::Puzzle>(task.log->puzzle());
                begun.walked = {0};
                std::ranges::transform(path, std::back_inserter(begun.walked), &Choice::value);
                const Outcome best = solve(begun, "backtrack", {.goal = Goal::Best});
                EXPECT_TRUE(pruned ? !best.value || *best.value <= record : best.value.has_value());
            });
    }
}

TEST(ExerciseTrees, PropagationKeepsEverySolutionAndNoDigitThatIsSeen) {
    for (const char* engine : {"forward-check", "mrv", "dlx", "propagate", "csp"}) {
        const bool onlyPeers = engine != std::string("propagate") && engine != std::string("csp");
        for (const Task& task :
             tasksOf(setupOf(PuzzleKind::Sudoku, engine, Goal::Count), Kind::Candidates)) {
            const Scene& key = task.worked.front().board->scene;
            auto grid = std::get<sudoku::Puzzle>(*key.puzzle);
            grid.givens = task.asked.front().board->scene.values;
            const Outcome all = solve(grid, "backtrack", {.goal = Goal::Count, .listAll = true});
            for (int cell = 0; cell < grid.cellCount(); ++cell) {
                sudoku::Digits unseen = 0;
                for (const Choice choice : digitsFor(grid, key.values, cell)) {
                    unseen |= sudoku::digitBit(choice.value);
                }
                const bool blank = key.values[cell] == 0;
                const sudoku::Digits left =
                    blank ? key.candidates[cell] : sudoku::digitBit(key.values[cell]);
                EXPECT_EQ(left, onlyPeers && blank ? unseen : left & unseen) << engine;
                for (const Solution& solution : all.solutions) {
                    EXPECT_NE(left & sudoku::digitBit(solution[cell]), 0) << engine;
                }
            }
        }
    }
}

} // namespace
} // namespace tansaku::exercises
