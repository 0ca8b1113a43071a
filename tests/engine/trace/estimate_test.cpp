#include "engine/trace/tree_estimate.h"
#include "tests/engine/trace/binary_tree.h"
#include "tests/engine/trace/random_tree.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

double estimateAt(const Trace& trace, StepNumber step) {
    return static_cast<double>(estimateNodes(trace.tree(), step, trace.frameAt(step).node).value());
}

TEST(KnuthsEstimate, IsExactForAFullTreeFromItsFirstLeafOn) {
    const Trace trace = recordedTree(9);
    const StepNumber leaf = trace.find(0, trace.lastStep(), {.happenings = hitDeadEnd}).value();
    for (StepNumber step = leaf; step <= trace.lastStep(); step += 37) {
        EXPECT_NEAR(estimateAt(trace, step), nodesOfTree(9), 1e-6) << step;
    }
}

TEST(KnuthsEstimate, IsTheWeightedMeanOfTheProbesToEachLeafSoFar) {
    RandomTree source(3, 6);
    const Trace trace = source.trace();
    double chances = 0;
    double weighted = 0;
    StepNumber step = 0;
    for (const auto& [path, children] : source.children) {
        if (children > 0) {
            continue;
        }
        double level = 1;
        double probe = 0;
        for (auto end = path.begin(); end != path.end(); ++end) {
            level *= source.children.at({path.begin(), end});
            probe += level;
        }
        chances += 1 / level;
        weighted += probe / level;
        // A leaf is judged in one step, and closed in the next.
        step =
            trace.find(step, trace.lastStep(), {.happenings = hitDeadEnd | foundSolution}).value();
        EXPECT_NEAR(estimateAt(trace, step + 1), weighted / chances, 1e-6);
    }
    EXPECT_NEAR(estimateAt(trace, trace.lastStep()), source.children.size() - 1, 1e-6);
}

TEST(KnuthsEstimate, IsNotMadeOfASearchThatIsNotDepthFirst) {
    Tree tree;
    tree.announce(0, 2);
    tree.open(0, 1);
    EXPECT_EQ(estimateNodes(tree, 2, tree.open(0, 2)), std::nullopt);
    Tree unannounced;
    EXPECT_EQ(estimateNodes(unannounced, 1, unannounced.open(0, 1)), std::nullopt);
}

} // namespace
} // namespace tansaku
