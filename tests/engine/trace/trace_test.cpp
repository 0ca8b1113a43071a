#include "tests/engine/trace/binary_tree.h"

#include <gtest/gtest.h>

#include <numeric>

namespace tansaku {
namespace {

constexpr int items = 13;

const Trace& whole() {
    static const Trace trace = recordedTree(items);
    return trace;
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

TEST(Traces, CountTheWorkAtEachDepthAndOnEachVariable) {
    const Frame end = whole().frameAt(whole().lastStep());
    EXPECT_EQ(end.counters.depth, 0);
    EXPECT_EQ(end.counters.deepest, items);
    for (int depth = 1; depth <= items; ++depth) {
        EXPECT_EQ(end.effort.nodesByDepth.at(depth), 1U << depth);
        EXPECT_EQ(end.effort.deadEndsByDepth.at(depth), depth == items ? (1U << items) - 1 : 0);
        EXPECT_EQ(end.effort.deadEndsByVariable.at(depth - 1), end.effort.deadEndsByDepth[depth]);
    }
    const Frame middle = whole().frameAt(whole().lastStep() / 3);
    const std::vector<std::uint64_t>& nodes = middle.effort.nodesByDepth;
    EXPECT_EQ(std::reduce(nodes.begin(), nodes.end()), middle.counters.nodes);
}

TEST(Traces, GiveAnOverviewOfEveryNodeThatOutlastsFolding) {
    Trace trace = recordedTree(items);
    trace.foldBefore(trace.lastStep(), trace.bytes());
    std::vector<std::uint64_t> byDepth(items + 1);
    int solved = 0;
    for (const Overview::Column& column : trace.overview().upTo(trace.lastStep())) {
        EXPECT_EQ(column.nodesBefore, std::reduce(byDepth.begin(), byDepth.end()));
        for (int depth = column.top; const std::uint32_t nodes : column.nodes) {
            byDepth.at(depth++) += nodes;
        }
        solved += column.solvedAt == trace.landmarks().back().step ? 1 : 0;
    }
    EXPECT_EQ(byDepth, whole().frameAt(whole().lastStep()).effort.nodesByDepth);
    EXPECT_EQ(solved, 1);
    EXPECT_LT(trace.overview().upTo(trace.lastStep()).size(), nodesOfTree(items) / 5);
}

TEST(Trees, CallALeafThatFailsItsTestFailedAndANodeWithNoChildLeftDead) {
    const Trace trace = recordedTree(3);
    const Tree& tree = trace.tree();
    const StepNumber first = trace.find(0, trace.lastStep(), {.happenings = hitDeadEnd}).value();
    EXPECT_EQ(tree.stateAt(trace.frameAt(first).node, first), NodeState::Failed);

    const StepNumber second = tree[tree.childrenAt(0, trace.lastStep()).at(1)].opened;
    EXPECT_EQ(tree.stateAt(0, second - 1), NodeState::Live);
    EXPECT_EQ(tree.stateAt(0, second), NodeState::Dead);
}

} // namespace
} // namespace tansaku
