// What the built-in slides' pictures show, held against what their words say.

#include "app/studio/experiments/experiment.h"
#include "app/studio/lessons/classroom.h"
#include "engine/maze/board.h"
#include "engine/queens/rays.h"
#include "tests/ui/window_test.h"

#include <set>

namespace tansaku {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class SlidePictures : public WindowTest {
protected:
    [[nodiscard]] Classroom& classroom() const { return *studio().classroom(); }
    [[nodiscard]] const Frame& frame() const { return classroom().run()->frame(); }
    [[nodiscard]] const Scene& scene() const { return studio().stage()->scene(); }
    [[nodiscard]] std::string sentence() const { return textOf("sentence").toStdString(); }

    /// Goes on to the next slide whose title starts so, and reveals its answer.
    void turnTo(const QString& title) const {
        while (!classroom().slideTitle().startsWith(title)) {
            if (classroom().index() + 1 >= classroom().count()) {
                throw std::runtime_error("no slide is called " + title.toStdString());
            }
            classroom().turnTo(classroom().index() + 1);
        }
        ASSERT_TRUE(eventually([&] { return classroom().ready(); }));
        if (classroom().asking()) {
            classroom().next();
        }
    }

    /// The value of the engine's series of that name, some steps before the one on screen.
    [[nodiscard]] double measure(const QString& name, StepNumber stepsAgo = 0) const {
        const auto& series = classroom().run()->engine().series;
        const auto found = std::ranges::find_if(series, [&](const auto& each) {
            return name.compare(each.name.source, Qt::CaseInsensitive) == 0;
        });
        const Frame then = classroom().run()->read(
            [&](const Trace& trace) { return trace.frameAt(frame().step - stepsAgo); });
        return then.measures.at(found - series.begin()).value();
    }

    /// Of the nodes on screen, the root and the one being expanded aside.
    [[nodiscard]] std::multiset<NodeState> nodeStates() const {
        std::multiset<NodeState> states;
        classroom().run()->read([&](const Trace& trace) {
            for (NodeIndex node = 1; node < trace.tree().nodeCount(); ++node) {
                if (trace.tree()[node].opened <= frame().step && node != frame().node) {
                    states.insert(trace.tree()[node].stateAt(frame().step));
                }
            }
        });
        return states;
    }

    /// Of the one queen on the board: how many rays of each family reach a cell.
    [[nodiscard]] std::array<int, 3> raysOnScreen() const {
        EXPECT_EQ(std::ranges::count(scene().values, queens::queen), 1);
        const auto cell = std::ranges::find(scene().values, queens::queen) - scene().values.begin();
        std::array<int, 3> counts{};
        for (const queens::Ray& ray :
             queens::raysFrom(std::get<queens::Puzzle>(*scene().puzzle), static_cast<int>(cell))) {
            counts.at(static_cast<std::size_t>(ray.family)) += ray.cells.size() >= 2 ? 1 : 0;
        }
        return counts;
    }

    [[nodiscard]] std::vector<int> route() const {
        return maze::routeOf(std::get<maze::Puzzle>(*scene().puzzle), scene().values);
    }
};

TEST_F(SlidePictures, OfTrees) {
    using enum NodeState;
    classroom().openBuiltIn(0);
    turnTo("Four items");
    EXPECT_THAT(scene().values,
                ElementsAre(subset::taken, subset::taken, subset::left, subset::left));
    turnTo("Two kinds");
    EXPECT_EQ(scene().values, std::vector<int>(4, subset::taken));
    turnTo("The state-space tree");
    EXPECT_EQ(nodeStates().count(Failed), 14);
    EXPECT_EQ(nodeStates().count(Pruned), 0) << "brute force prunes nothing";
    turnTo("Live, dead");
    EXPECT_GT(nodeStates().count(Live), 0);
    EXPECT_GT(nodeStates().count(Dead), 0);
    turnTo("The same answers");
    EXPECT_GT(nodeStates().count(Pruned), 0);
    turnTo("The saving grows");
    EXPECT_NE(find("board"), nullptr);
    EXPECT_NE(find("tree"), nullptr);
}

TEST_F(SlidePictures, OfPropagationCompareDigitsPlaced) {
    classroom().openBuiltIn(1);
    turnTo("Correct, but slow");
    // Each of this engine's dead ends is a digit that clashes, and is never placed.
    const std::uint64_t placed = frame().counters.nodes - frame().counters.deadEnds;
    EXPECT_TRUE(classroom().text().contains(grouped(placed) + " are placed"));
    turnTo("Failing early pays");
    const double gain = static_cast<double>(placed) / static_cast<double>(frame().counters.nodes);
    EXPECT_THAT(classroom().text().toStdString(),
                HasSubstr(QString("placed %1: a gain of %2 times")
                              .arg(grouped(placed), QString::number(gain, 'f', 1))
                              .toStdString()));
    turnTo("Choose the tightest");
    EXPECT_THAT(sentence(), HasSubstr("No blank has fewer candidates than r1c5"));
}

TEST_F(SlidePictures, OfLocalSearch) {
    classroom().openBuiltIn(2);
    turnTo("Neighbours");
    EXPECT_LT(measure("cost"), measure("cost", 1));
    turnTo("Uphill");
    EXPECT_GT(measure("cost"), measure("cost", 1));
    EXPECT_EQ(frame().changed.size(), 2);
    EXPECT_EQ(measure("temperature"), 3);
    turnTo("Cooling");
    EXPECT_LT(measure("temperature"), measure("temperature", 1));
    EXPECT_NEAR(measure("temperature"), 3 * std::pow(0.7, 3), 1e-9);
    turnTo("Down to zero");
    EXPECT_EQ(measure("cost"), 0);
    turnTo("Too hot");
    // A move is a step to pick it, and one to take or leave it.
    int taken = 0;
    classroom().run()->read([&](const Trace& trace) {
        for (StepNumber step = frame().step - 200; step < frame().step; ++step) {
            taken += trace.frameAt(step).changed.empty() ? 0 : 1;
        }
    });
    EXPECT_GT(taken, 85);
    turnTo("Memory instead");
    EXPECT_GT(measure("cost"), measure("cost", 1));
}

TEST_F(SlidePictures, OfQueens) {
    classroom().openBuiltIn(3);
    turnTo("Eight directions");
    EXPECT_THAT(raysOnScreen(), ElementsAre(4, 4, 0));
    EXPECT_TRUE(solve(*scene().puzzle, "fast", {.goal = Goal::Classic}).solution);
    turnTo("Twenty-six directions");
    EXPECT_THAT(raysOnScreen(), ElementsAre(6, 12, 8));
    turnTo("Records come quickly");
    const std::uint64_t before = frame().counters.nodes;
    turnTo("A long wait");
    EXPECT_GT(frame().counters.nodes, 100 * before);
    turnTo("The 6-cube");
    EXPECT_EQ(measure("best so far"), 9);
    EXPECT_EQ(measure("bound"), 9);
    EXPECT_EQ(measure("branches done, per cent"), 100);
    turnTo("The fewest, size by size");
    const experiment::Results& results = *classroom().study()->results();
    EXPECT_EQ(results.trials().size(), results.plan().runCount());
    EXPECT_TRUE(std::ranges::all_of(
        results.trials(), [](const experiment::Trial& trial) { return trial.outcome.proven; }));
    turnTo("Let them attack");
    EXPECT_FALSE(scene().solved);
    EXPECT_EQ(solve(*scene().puzzle, "fast", {.goal = Goal::Cover}).value, 8);
    turnTo("The central block");
    const auto& block = std::get<queens::Puzzle>(*scene().puzzle);
    EXPECT_THAT(block.fixed, ElementsAre(86, 87, 92, 93, 122, 123, 128, 129));
    EXPECT_TRUE(eventually([&] { return scene().solved; }));
    turnTo("No cover is smaller");
    EXPECT_EQ(measure("best so far"), 8);
    EXPECT_EQ(measure("bound"), 8);
    EXPECT_NE(scene().values[86], queens::queen);
}

TEST_F(SlidePictures, OfExplosion) {
    classroom().openBuiltIn(4);
    turnTo("Try it by hand");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Up}) {
        press(key);
    }
    EXPECT_THAT(sentence(), HasSubstr("10 × 2 = 20"));
    turnTo("Paths");
    const std::vector<int> path = route();
    EXPECT_EQ(std::set(path.begin(), path.end()).size(), path.size());
    EXPECT_THAT(sentence(), HasSubstr("1,262,816 paths"));
    EXPECT_THAT(sentence(), ::testing::Not(HasSubstr("route")));
    turnTo("Routes");
    // Straight through the middle both ways, which is more than touching itself.
    EXPECT_THAT(route(), ElementsAre(0, 1, 4, 7, 6, 3, 4, 5, 8));
    const auto busiestDepth = [&] {
        const std::vector<std::uint64_t>& nodes = frame().effort.nodesByDepth;
        return std::ranges::max_element(nodes) - nodes.begin();
    };
    turnTo("Brute force");
    const std::uint64_t everyRoute = frame().counters.nodes;
    const auto unbounded = busiestDepth();
    EXPECT_GT(unbounded, 2 * frame().counters.deepest / 3);
    turnTo("A bound");
    EXPECT_THAT(sentence(),
                HasSubstr("The score is 32. Even the +23 and ×3 still open give at most 165"));
    turnTo("What a bound buys");
    EXPECT_LT(busiestDepth(), unbounded);
    EXPECT_TRUE(classroom().text().contains("in place of " + grouped(everyRoute)));
}

TEST_F(SlidePictures, OfManyShapes) {
    classroom().openBuiltIn(5);
    turnTo("An exact cover");
    EXPECT_THAT(sentence(), HasSubstr("meets four needs"));
    turnTo("A graph to colour");
    EXPECT_EQ(scene().values.size(), 16);
    turnTo("A logical formula");
    EXPECT_EQ(measure("clause length"), 2);
    // Its conflict leaves no place for 6 in column 3, so each 6 there is struck out.
    for (int cell = 2; cell < 36; cell += 6) {
        const bool pencilled =
            scene().values[cell] == 0 && (scene().candidates[cell] & sudoku::digitBit(6)) != 0;
        EXPECT_EQ(pencilled, std::ranges::any_of(frame().marks,
                                                 [&](const Mark& mark) {
                                                     return mark.role == Role::Removed &&
                                                            mark.variable == cell &&
                                                            mark.value == 6;
                                                 }))
            << cell;
    }
    turnTo("Longer clauses");
    EXPECT_GE(measure("clause length"), 3);
    turnTo("A tensor network");
    EXPECT_NE(find("board"), nullptr);
    turnTo("A linear program");
    EXPECT_GT(measure("fractions"), 0);
    EXPECT_NEAR(measure("infeasibility"), 0, 1e-6);
    EXPECT_NE(scene().overlay, nullptr) << "the fractions are on the board";
    for (const char* title : {"Messages", "A moving system"}) {
        turnTo(title);
        EXPECT_TRUE(std::ranges::any_of(items(), [](const QQuickItem* item) {
            return item->inherits("tansaku::PictureView");
        })) << title;
        EXPECT_EQ(frame().counters.solutions, 0) << title << " is still at work";
    }
}

} // namespace
} // namespace tansaku
