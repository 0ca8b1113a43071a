#include "app/views/tree/tree_labels.h"
#include "app/views/tree/tree_view.h"
#include "engine/maze/generator.h"
#include "tests/ui/window_test.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QTest>

#include <numeric>

namespace tansaku {
namespace {

using ::testing::Contains;
using ::testing::Not;

class SearchTree : public WindowTest {
protected:
    [[nodiscard]] tansaku::Run& search() const { return *studio().run(); }
    [[nodiscard]] TreeView& tree() const { return *qobject_cast<TreeView*>(find("tree")); }
    [[nodiscard]] const TreePicture& picture() const { return tree().picture(); }

    void runTo(std::string_view puzzle, const QString& engine,
               StepNumber step = std::numeric_limits<StepNumber>::max()) const {
        studio().preferences()->setProperty("reducedMotion", true);
        load(puzzle);
        studio().workspace()->choice()->setEngine(engine);
        studio().transport()->goTo(step);
        ASSERT_TRUE(eventually([&] { return !studio().transport()->playing(); }));
        settle();
    }
    void option(const QString& name) const {
        click("treeOptions");
        click(name);
    }
    /// The first shape that passes, or else the test ends.
    [[nodiscard]] int placeOf(const std::function<bool(const TreeShape&)>& wanted) const {
        const auto found = std::ranges::find_if(picture().shapes, wanted);
        if (found == picture().shapes.end()) {
            throw std::runtime_error("no such shape");
        }
        return static_cast<int>(found - picture().shapes.begin());
    }
    [[nodiscard]] int largestFold() const {
        const auto most = std::ranges::max(picture().shapes, {}, [](const TreeShape& shape) {
            return shape.kind == TreeShape::Kind::Fold ? shape.count : 0;
        });
        return placeOf([&](const TreeShape& shape) {
            return shape.kind == TreeShape::Kind::Fold && shape.node == most.node;
        });
    }
    [[nodiscard]] QPointF pointOn(int place) const {
        const TreePicture::Spot& spot = picture().spots[place];
        const qreal down = picture().shapes[place].folds() ? spot.bottom - spot.centre.y() : 0;
        return tree().mapToScene(spot.centre + QPointF(0, down * 0.7));
    }
    /// All that a painted view writes.
    [[nodiscard]] QStringList wordsOf(const QString& name) const {
        QBuffer svg;
        QSvgGenerator generator;
        generator.setOutputDevice(&svg);
        QPainter painter(&generator);
        qobject_cast<PaintedView*>(find(name))->paint(&painter);
        painter.end();
        QStringList words;
        for (const auto& text : QRegularExpression(">([^<]+)</text>").globalMatch(svg.data())) {
            words << text.captured(1);
        }
        return words;
    }
};

TEST_F(SearchTree, AClickOnANodeGoesToItsMomentAndMovesNoNode) {
    runTo("subset-textbook", "backtrack");
    const int solution = placeOf([](const TreeShape& shape) {
        return shape.state == NodeState::Solution && shape.depth == 3;
    });
    const QPointF point = pointOn(solution);
    clickAt(point);
    EXPECT_EQ(textOf("tuple"), "Choices: (take 5, take 9, take 11)");
    EXPECT_EQ(textOf("sentence"), "The items taken make 25: a solution.");
    EXPECT_EQ(pointOn(solution), point);
    EXPECT_TRUE(picture().isCurrent(solution));
}

TEST_F(SearchTree, TheArrowsWalkIt) {
    runTo("subset-textbook", "backtrack");
    tree().forceActiveFocus();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right}) {
        press(key);
    }
    EXPECT_EQ(textOf("tuple"), "Choices: (leave 5, leave 9)");
    press(Qt::Key_Left);
    EXPECT_EQ(textOf("tuple"), "Choices: (leave 5, take 9)");
    press(Qt::Key_Up);
    EXPECT_EQ(textOf("tuple"), "Choices: (leave 5)");
}

TEST_F(SearchTree, PointingAtANodeSaysWhyItFailedAndLeavesTheCursor) {
    runTo("subset-textbook", "backtrack");
    // The fourth node is the first to be pruned.
    const int pruned = placeOf([](const TreeShape& shape) { return shape.node == 4; });
    QTest::mouseMove(&window(), pointOn(pruned).toPoint());
    settle();
    screenshot("tree-preview");
    EXPECT_EQ(textOf("nodeChoices"), "Choices: (take 5, take 9, leave 11)");
    EXPECT_TRUE(textOf("nodeFate").contains("14 + 20 is above 25"));
    const std::vector<int> board{subset::taken, subset::taken, subset::left, subset::undecided};
    EXPECT_EQ(tree().preview()->scene().value().values, board);
    EXPECT_TRUE(search().atEnd());

    QTest::mouseMove(&window(), pointOn(0).toPoint());
    settle();
    EXPECT_EQ(textOf("nodeSize"),
              QString("Nodes below it: %1.").arg(search().frame().counters.nodes));
    QTest::mouseMove(&window(), {5, 5});
    settle();
    EXPECT_EQ(find("nodeCard"), nullptr);
}

TEST_F(SearchTree, AFinishedTreeShowsItsSolutionAndItsGreatestDepth) {
    runTo("sudoku-tough", "backtrack");
    screenshot("tree-finished");
    const std::vector<int> givens = startingBoard(studio().workspace()->puzzle());
    const int solution =
        placeOf([](const TreeShape& shape) { return shape.state == NodeState::Solution; });
    EXPECT_EQ(picture().shapes[solution].depth, std::ranges::count(givens, 0));
    EXPECT_EQ(search().figures().at(1).label, "greatest depth");
    EXPECT_EQ(search().figures().at(1).value.toInt(), std::ranges::count(givens, 0));
    for (int place = 0; place < picture().count(); ++place) {
        EXPECT_TRUE(picture().area.contains(picture().boxOf(place))) << place;
        EXPECT_LT(picture().shapes[place].count, search().frame().counters.nodes / 4);
    }
}

TEST_F(SearchTree, AFoldOpensWithAClickAndWithZooming) {
    runTo("queens-cube-4", "backtrack");
    EXPECT_EQ(search().figures().back().label, "best");
    TreeShape fold = picture().shapes[largestFold()];
    const auto isOpen = [&](const TreeShape& shape) {
        return shape.parent >= 0 && picture().shapes[shape.parent].node == fold.node;
    };
    clickAt(pointOn(largestFold()));
    screenshot("tree-opened");
    EXPECT_TRUE(std::ranges::any_of(picture().shapes, isOpen));
    EXPECT_TRUE(search().atEnd());

    fold = picture().shapes[largestFold()];
    const QPointF point = pointOn(largestFold());
    QWheelEvent wheel(point, window().mapToGlobal(point), {}, {0, 120 * 12}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &wheel);
    settle();
    screenshot("tree-zoomed");
    EXPECT_TRUE(std::ranges::any_of(picture().shapes, isOpen));
    click("Fit");
    EXPECT_FALSE(std::ranges::any_of(picture().shapes, isOpen));
}

TEST_F(SearchTree, FoldsPansAndBecomesAnIcicle) {
    runTo("subset-eight", "backtrack");
    const auto nodes = [&] {
        return std::ranges::count(picture().shapes, TreeShape::Kind::Node, &TreeShape::kind);
    };
    const auto unfolded = nodes();
    option("Fold dead subtrees");
    EXPECT_LT(nodes(), unfolded / 2);

    const QPointF root = pointOn(0);
    const QPoint from = tree().mapToScene({30, 30}).toPoint();
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&window(), from + QPoint(40, 20));
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, from + QPoint(40, 20));
    settle();
    EXPECT_EQ(pointOn(0), root + QPointF(40, 20));

    click("Icicle");
    screenshot("tree-icicle");
    const std::uint64_t counted = search().frame().counters.nodes;
    EXPECT_THAT(wordsOf("tree"), Contains(grouped(counted)));
    EXPECT_THAT(wordsOf("tree"), Not(Contains(grouped(counted + 1))));
}

TEST_F(SearchTree, NumbersItsNodesAsTheCounterDid) {
    runTo("subset-textbook", "enumerate");
    option("Number the nodes in order");
    screenshot("tree-numbered");
    const QStringList words = wordsOf("tree");
    for (const TreeShape& shape : picture().shapes) {
        const Frame frame =
            search().read([&](const Trace& trace) { return trace.frameAt(shape.opened); });
        EXPECT_EQ(shape.node, frame.counters.nodes);
        EXPECT_THAT(words, Contains(QString::number(shape.node)));
    }
}

TEST_F(SearchTree, NumbersASmallTreeAndSaysWhenThereIsNoRoom) {
    runTo("sudoku-tough", "propagate");
    option("Number the nodes in order");
    screenshot("tree-numbered-small");
    EXPECT_THAT(wordsOf("tree"), Contains(QString::number(search().frame().counters.nodes)));
    runTo("sudoku-tough", "backtrack");
    EXPECT_EQ(tree().caption(), "Too many nodes to number.");
    runTo("sudoku-tough", "mrv");
    EXPECT_EQ(tree().caption(), "Zoom in to see the nodes' numbers.");
    const QPointF point = tree().mapToScene(picture().spots[1].centre);
    QWheelEvent wheel(point, window().mapToGlobal(point), {}, {0, 120 * 12}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &wheel);
    settle();
    screenshot("tree-numbered-zoomed");
    EXPECT_TRUE(picture().numbered);
    EXPECT_THAT(wordsOf("tree"), Contains("1"));
}

TEST_F(SearchTree, ZoomingDeepInAFoldKeepsNodesInView) {
    runTo("sudoku-tough", "backtrack");
    const QPointF point = pointOn(largestFold());
    for (int notch = 1; notch <= 30; ++notch) {
        QWheelEvent wheel(point, window().mapToGlobal(point), {}, {0, 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window(), &wheel);
        settle();
        EXPECT_TRUE(std::ranges::any_of(picture().spots, [&](const TreePicture::Spot& spot) {
            return picture().area.contains(spot.centre);
        })) << notch;
        if (notch % 5 == 0) {
            screenshot("tree-deep-" + QString::number(notch));
        }
    }
}

TEST_F(SearchTree, AnOpenedFoldFallsIntoClearlySmallerOnes) {
    runTo("sudoku-tough", "backtrack");
    const TreeShape fold = picture().shapes[largestFold()];
    clickAt(pointOn(largestFold()));
    screenshot("tree-opened-chain");
    for (const TreeShape& shape : picture().shapes) {
        for (int above = shape.parent; above >= 0; above = picture().shapes[above].parent) {
            EXPECT_TRUE(picture().shapes[above].node != fold.node ||
                        shape.count * 10 < fold.count * 9);
        }
    }
}

TEST_F(SearchTree, AnIcicleShowsTheWayToASolutionJustFound) {
    runTo("sudoku-tough", "backtrack", 0);
    press(Qt::Key_S);
    ASSERT_TRUE(eventually([&] { return search().frame().counters.solutions == 1; }));
    click("Icicle");
    screenshot("tree-icicle-large");
    for (const TreeShape& shape : picture().shapes) {
        EXPECT_EQ(shape.fruitful, shape.onPath);
    }
}

TEST_F(SearchTree, CallsItsDiamondsRecordsWhereOnlyThoseAreMarked) {
    runTo("maze-4", "backtrack");
    EXPECT_THAT(wordsOf("tree"), Contains("record"));
    EXPECT_THAT(wordsOf("tree"), Not(Contains("solution")));
    option("Show dead ends on the board");
    const std::vector<std::uint64_t>& blame = search().frame().effort.deadEndsByVariable;
    EXPECT_EQ(std::reduce(blame.begin(), blame.end()), search().frame().counters.deadEnds);
}

TEST_F(SearchTree, KeepsItsLabelsApartAndTheRingsInView) {
    const auto& look = *tree().lookObject();
    for (const auto& [puzzle, engine] : {std::pair{"queens-eight", "propagate"},
                                         {"sudoku-tough", "backtrack"},
                                         {"maze-4", "backtrack"}}) {
        for (const StepNumber step : {0, 1, 40, 300, 2000}) {
            runTo(puzzle, engine, step);
            const auto labels = placeTreeLabels(picture(), {}, look, search().namer());
            for (const TreeLabel& label : labels) {
                const qreal space = QFontMetricsF(label.font).horizontalAdvance(' ');
                const auto near = std::ranges::count_if(labels, [&](const TreeLabel& other) {
                    return other.box.intersects(label.box.adjusted(-space, 0, space, 0));
                });
                EXPECT_EQ(near, 1) << puzzle << " at " << step << ": " << label.text.toStdString();
            }
            for (int place = 0; place < picture().count(); ++place) {
                EXPECT_TRUE(picture().area.contains(picture().boxOf(place))) << puzzle << step;
            }
        }
    }
}

TEST_F(SearchTree, SaysWhereTheWorkWentAndHowMuchIsToCome) {
    runTo("subset-eight", "enumerate", 200);
    EXPECT_EQ(tree().caption(), "Knuth's estimate of the whole tree: 510 nodes");
    runTo("subset-eight", "enumerate");
    click("Depths");
    EXPECT_THAT(wordsOf("depths"), Contains("The busiest depth is 8, with 256 of the 510 nodes."));

    runTo("sudoku-tough", "backtrack", 100'000);
    option("Show dead ends on the board");
    screenshot("tree-depths");
    const std::vector<int> givens = startingBoard(studio().workspace()->puzzle());
    float hottest = 0;
    for (int cell = 0; cell < std::ssize(givens); ++cell) {
        EXPECT_TRUE(givens[cell] == 0 || search().scene().heatOf(cell) == 0);
        hottest = std::max(hottest, search().scene().heatOf(cell));
    }
    EXPECT_EQ(hottest, 1);
    EXPECT_TRUE(textOf("heatNote").startsWith("Dead ends: up to "));

    click("Overview");
    screenshot("tree-overview");
    const auto nodes = static_cast<double>(search().frame().counters.nodes);
    click("overview");
    EXPECT_NEAR(static_cast<double>(search().frame().counters.nodes) / nodes, 0.5, 0.06);
}

TEST(TreeWords, RoundAnEstimateToTwoFigures) {
    EXPECT_EQ(roughNumber(2), "2");
    EXPECT_EQ(roughNumber(567'792), "570,000");
    EXPECT_EQ(roughNumber(9'960'000), "1.0 × 10⁷");
    EXPECT_EQ(roughNumber(2.44e300L * 1e100L), "2.4 × 10⁴⁰⁰");
}

TEST(TreeWords, NameAMoveInAMazeByItsDirection) {
    const maze::Puzzle puzzle = maze::generate({.width = 3, .height = 3}, 1);
    for (const auto& [to, way] : {std::pair{1, " up"}, {3, " left"}, {5, " right"}, {7, " down"}}) {
        const int road = puzzle.roadBetween(4, to);
        EXPECT_EQ(choiceName({road, to}, namerOf(puzzle)).toStdString(),
                  maze::labelOf(puzzle.roads[road]) + way);
    }
}

} // namespace
} // namespace tansaku
