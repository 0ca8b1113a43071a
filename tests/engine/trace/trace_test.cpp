#include "engine/trace/tree_layout.h"
#include "tests/engine/trace/binary_tree.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

constexpr int items = 13;

const Trace& whole() {
    static const Trace trace = recordedTree(items);
    return trace;
}

TreeQuery queryAt(const Trace& trace, StepNumber step) {
    const Frame frame = trace.frameAt(step);
    return {.step = frame.step, .current = frame.node, .announced = frame.announced};
}

TEST(Traces, CountEveryNodeAndStep) {
    EXPECT_EQ(whole().lastStep(), stepsOfTree(items));
    EXPECT_EQ(whole().tree().sizeAt(0, whole().lastStep()), nodesOfTree(items) + 1);
    const Counters counters = whole().frameAt(whole().lastStep()).counters;
    EXPECT_EQ(counters.solutions, 1U);
    EXPECT_EQ(counters.deadEnds, (1U << items) - 1);
}

TEST(Traces, ShowOnTheBoardTheTupleOfTheCurrentNode) {
    for (StepNumber step = 0; step <= whole().lastStep(); step += 997) {
        const Frame frame = whole().frameAt(step);
        std::vector<int> board(items);
        for (const Choice choice : whole().tree().pathTo(frame.node)) {
            board[choice.variable] = choice.value == 1 ? subset::taken : subset::left;
        }
        EXPECT_EQ(frame.values, board) << step;
        EXPECT_EQ(whole().tree().sizeAt(0, step), frame.counters.nodes + 1);
    }
}

TEST(Traces, FindTheStepsThatMeetARule) {
    const auto solution = whole().find(0, whole().lastStep(), {.happenings = foundSolution});
    ASSERT_TRUE(solution);
    EXPECT_EQ(whole().frameAt(*solution).counters.solutions, 1U);
    EXPECT_EQ(whole().frameAt(*solution - 1).counters.solutions, 0U);
    EXPECT_FALSE(whole().find(*solution, whole().lastStep(), {.happenings = foundSolution}));
    // The first item is taken at step 1, and undone when its half of the tree is finished.
    EXPECT_EQ(whole().find(1, whole().lastStep(), {.variables = {0}}), stepsOfTree(items) / 2);
}

TEST(Traces, CountOccurrencesAcrossCalls) {
    StepNumber left = 5000;
    const StopRule rule{.happenings = hitDeadEnd};
    EXPECT_FALSE(whole().findNth(0, 1000, rule, left));
    EXPECT_EQ(5000 - left, whole().frameAt(1000).counters.deadEnds);
    const StepNumber found = whole().findNth(1000, whole().lastStep(), rule, left).value();
    EXPECT_EQ(whole().frameAt(found).counters.deadEnds, 5000U);
    EXPECT_EQ(whole().frameAt(found - 1).counters.deadEnds, 4999U);
}

TEST(Traces, FindTheLastStepWithinANumberOfNodes) {
    for (std::uint64_t nodes = 0; nodes < nodesOfTree(items); nodes += 1009) {
        const StepNumber step = whole().stepWithin(nodes);
        EXPECT_EQ(whole().frameAt(step).counters.nodes, nodes);
        EXPECT_EQ(whole().frameAt(step + 1).counters.nodes, nodes + 1);
    }
    EXPECT_EQ(whole().stepWithin(nodesOfTree(items)), whole().lastStep());
}

TEST(Folding, KeepsTheCountsTheSolutionAndAllLaterSteps) {
    Trace trace = recordedTree(items);
    const StepNumber cursor = trace.lastStep() * 9 / 10;
    trace.foldBefore(cursor, trace.bytes());
    const Frame& solution = trace.landmarks().back();
    EXPECT_GT(trace.firstKeptStep(), solution.step);
    EXPECT_LE(trace.firstKeptStep(), cursor);
    EXPECT_LT(trace.bytes(), whole().bytes() / 2);
    EXPECT_EQ(trace.tree().sizeAt(0, trace.lastStep()), nodesOfTree(items) + 1);

    EXPECT_EQ(trace.frameAt(solution.step).values, whole().frameAt(solution.step).values);
    EXPECT_EQ(trace.tree().pathTo(solution.node), whole().tree().pathTo(solution.node));
    EXPECT_EQ(trace.viewableUpTo(solution.step - 1), 0U);
    EXPECT_EQ(trace.viewableFrom(1), solution.step);
    for (StepNumber step = trace.firstKeptStep(); step < trace.lastStep(); step += 501) {
        EXPECT_EQ(trace.frameAt(step).values, whole().frameAt(step).values);
    }
}

TEST(TidyLayout, AccountsForEveryNodeAndNeverOverlaps) {
    for (StepNumber step = 1; step <= whole().lastStep(); step += 2003) {
        TreeQuery query = queryAt(whole(), step);
        query.budget = 120;
        std::vector<TreeShape> shapes = layOutTidy(whole().tree(), query);
        EXPECT_LE(shapes.size(), query.budget + (3 * std::size_t{items}));
        EXPECT_EQ(std::ranges::count(shapes, true, &TreeShape::onPath),
                  whole().frameAt(step).counters.depth + 1);

        std::ranges::sort(shapes, {},
                          [](const TreeShape& one) { return std::pair(one.depth, one.centre); });
        std::uint64_t nodes = 0;
        const TreeShape* left = nullptr;
        for (const TreeShape& shape : shapes) {
            nodes += shape.kind == TreeShape::Kind::Untried ? 0 : shape.count;
            if (left != nullptr && left->depth == shape.depth) {
                EXPECT_GE(shape.centre - left->centre, ((shape.width + left->width) / 2) - 1e-9);
            }
            left = &shape;
        }
        EXPECT_EQ(nodes, whole().frameAt(step).counters.nodes + 1) << step;
    }
}

TEST(Icicle, HalvesTheWidthAtEachLevelOfABinaryTree) {
    const std::vector<TreeShape> shapes =
        layOutIcicle(whole().tree(), queryAt(whole(), whole().lastStep()), 0.01);
    EXPECT_EQ(shapes.size(), 127U);
    for (const TreeShape& shape : shapes) {
        EXPECT_DOUBLE_EQ(shape.width, 1.0 / (1 << shape.depth));
    }
}

} // namespace
} // namespace tansaku
