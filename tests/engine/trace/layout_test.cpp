#include "engine/trace/tree_layout.h"
#include "tests/engine/trace/binary_tree.h"
#include "tests/engine/trace/random_tree.h"

#include <gtest/gtest.h>

#include <cmath>

namespace tansaku {
namespace {

using Shapes = std::vector<TreeShape>;
using Kind = TreeShape::Kind;

constexpr int items = 13;

const Trace& binary() {
    static const Trace trace = recordedTree(items);
    return trace;
}

const Trace& lopsided() {
    static const Trace trace = RandomTree(7, 11).trace();
    return trace;
}

TreeQuery queryAt(const Trace& trace, StepNumber step) {
    const Frame frame = trace.frameAt(step);
    return {.step = frame.step, .current = frame.node, .announced = frame.announced};
}

TreeQuery finished(const Trace& trace) {
    return {.step = trace.lastStep(), .nearFrom = std::nullopt};
}

std::uint64_t nodesIn(const Shapes& shapes) {
    std::uint64_t nodes = 0;
    for (const TreeShape& shape : shapes) {
        nodes += shape.kind == Kind::Untried ? 0 : shape.count;
    }
    return nodes;
}

/// Walks along each edge, and looks whether it is inside any fold's triangle.
int crossings(const Shapes& shapes, const TreeQuery& query) {
    int found = 0;
    for (const TreeShape& fold : shapes) {
        for (std::size_t place = 1; fold.folds() && place < shapes.size(); ++place) {
            const TreeShape& to = shapes[place];
            for (const double along : {0.02, 0.25, 0.5, 0.75, 1.0}) {
                const double x = std::lerp(shapes[to.parent].centre, to.centre, along);
                const double down =
                    (to.depth - 1 + along - fold.depth) / (fold.bottom(query) - fold.depth);
                found += down <= 1 && std::abs(x - fold.centre) < (down * fold.spread / 2) - 1e-9;
            }
        }
    }
    return found;
}

TEST(TidyLayout, AccountsForEveryNodeAndNeverOverlaps) {
    for (StepNumber step = 1; step <= binary().lastStep(); step += 2003) {
        TreeQuery query = queryAt(binary(), step);
        query.budget = 120;
        Shapes shapes = layOutTidy(binary().tree(), query);
        EXPECT_LE(shapes.size(), query.budget + (3 * std::size_t{items}));
        EXPECT_EQ(std::ranges::count(shapes, true, &TreeShape::onPath),
                  binary().frameAt(step).counters.depth + 1);
        EXPECT_EQ(nodesIn(shapes), binary().frameAt(step).counters.nodes + 1) << step;

        std::ranges::sort(shapes, {},
                          [](const TreeShape& one) { return std::pair(one.depth, one.centre); });
        const TreeShape* left = nullptr;
        for (const TreeShape& shape : shapes) {
            if (left != nullptr && left->depth == shape.depth) {
                EXPECT_GE(shape.centre - left->centre, ((shape.width + left->width) / 2) - 1e-9);
            }
            left = &shape;
        }
    }
}

TEST(TidyLayout, LetsNoEdgeCrossAFold) {
    for (StepNumber step = 1; step <= lopsided().lastStep(); step += lopsided().lastStep() / 9) {
        TreeQuery query = queryAt(lopsided(), step);
        query.recentSteps = 40;
        const Shapes shapes = layOutTidy(lopsided().tree(), query);
        EXPECT_EQ(crossings(shapes, query), 0) << step;
        EXPECT_EQ(nodesIn(shapes), lopsided().frameAt(step).counters.nodes + 1);
    }
}

TEST(TidyLayout, GivesEachFoldAnAreaInProportionToItsNodes) {
    TreeQuery query = finished(lopsided());
    query.levels = {0, 30, 60, 65, 70, 75, 80, 100, 120, 125, 130, 135, 140};
    std::vector<double> perNode;
    for (const TreeShape& shape : layOutTidy(lopsided().tree(), query)) {
        if (shape.kind == Kind::Fold) {
            const double height =
                query.levels[shape.depth + shape.reach] - query.levels[shape.depth];
            perNode.push_back(shape.spread * height / static_cast<double>(shape.count));
        }
    }
    ASSERT_GT(perNode.size(), 10U);
    EXPECT_NEAR(std::ranges::max(perNode) / std::ranges::min(perNode), 1, 1e-9);
}

TEST(TidyLayout, SharesTheRoomByWorkAndNotByRecency) {
    // The halves of a full binary tree hold the same work, though one came long before the other.
    const Shapes shapes = layOutTidy(binary().tree(), finished(binary()));
    std::array<double, 2> spreads{};
    for (const TreeShape& shape : shapes) {
        spreads.at(shape.centre < 0 ? 0 : 1) += shape.spread;
        EXPECT_LT(shape.count, nodesOfTree(items) / 10);
    }
    EXPECT_NEAR(spreads[0] / spreads[1], 1, 0.25);
    EXPECT_GT(spreads[0] + spreads[1], TreeQuery{}.breadth / 2);
}

TEST(TidyLayout, KeepsTheWayToEverySolutionOpen) {
    const std::uint64_t solutions = lopsided().frameAt(lopsided().lastStep()).counters.solutions;
    ASSERT_TRUE(solutions > 3 && solutions <= Trace::solutionsKept) << solutions;
    TreeQuery query = finished(lopsided());
    query.budget = 1;
    query.foldDead = true;
    const Shapes shapes = layOutTidy(lopsided().tree(), query);
    EXPECT_EQ(std::ranges::count(shapes, NodeState::Solution, &TreeShape::state), solutions);
    EXPECT_TRUE(std::ranges::none_of(
        shapes, [](const TreeShape& shape) { return shape.folds() && shape.fruitful; }));
}

TEST(TidyLayout, MeasuresAFoldAsItsNodesWouldBeCountedOneByOne) {
    RandomTree source(7, 9);
    const Trace trace = source.trace();
    for (const TreeShape& shape : layOutTidy(trace.tree(), finished(trace))) {
        RandomTree::Path top;
        for (const Choice choice : trace.tree().pathTo(shape.node)) {
            top.push_back(choice.value);
        }
        std::uint64_t nodes = 0;
        std::size_t deepest = 0;
        for (auto each = source.children.find(top);
             each != source.children.end() &&
             std::ranges::mismatch(top, each->first).in1 == top.end();
             ++each) {
            ++nodes;
            deepest = std::max(deepest, each->first.size());
        }
        if (shape.kind == Kind::Fold) {
            EXPECT_EQ(shape.count, nodes);
            EXPECT_EQ(shape.depth + shape.reach, deepest);
        }
    }
}

TEST(Magnifying, RevealsEveryNodeInViewAndMovesNothing) {
    const TreeQuery query = finished(lopsided());
    const Shapes plain = layOutTidy(lopsided().tree(), query);
    const TreeShape largest = std::ranges::max(plain, {}, &TreeShape::count);
    const Magnifier lens{largest.centre - 0.05, largest.centre + 0.05, 1e-9, 1e-8};
    Shapes shapes = plain;
    magnify(shapes, lopsided().tree(), query, lens);

    EXPECT_GT(shapes.size(), plain.size());
    EXPECT_EQ(nodesIn(shapes), nodesIn(plain));
    EXPECT_EQ(crossings(shapes, query), 0);
    for (std::size_t place = 0; place < shapes.size(); ++place) {
        const TreeShape& shape = shapes[place];
        EXPECT_TRUE(shape.magnified || shape.centre == plain.at(place).centre);
        EXPECT_FALSE(shape.folds() && shape.centre > lens.left && shape.centre < lens.right);
    }
}

TEST(Icicle, HalvesTheWidthAtEachLevelOfABinaryTree) {
    const Shapes shapes =
        layOutIcicle(binary().tree(), queryAt(binary(), binary().lastStep()), 0.01);
    // Seven levels are wide enough. Below them lies only the way to the one solution.
    EXPECT_EQ(shapes.size(), 127U + items - 6);
    EXPECT_EQ(shapes.back().state, NodeState::Solution);
    for (const TreeShape& shape : shapes) {
        EXPECT_DOUBLE_EQ(shape.width, 1.0 / (1 << shape.depth));
    }
}

TEST(Icicle, AccountsForTheNodesThatAreTooNarrow) {
    std::uint64_t nodes = 0;
    for (const TreeShape& shape :
         layOutWholeIcicle(binary().tree(), queryAt(binary(), binary().lastStep()), 0.01)) {
        nodes += shape.folds() ? shape.count : 1;
        EXPECT_TRUE(!shape.folds() || shape.depth + shape.reach == items);
    }
    EXPECT_EQ(nodes, binary().tree().nodeCount());
}

} // namespace
} // namespace tansaku
