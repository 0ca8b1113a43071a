#include "engine/trace/tree_overlay.h"
#include "tests/engine/trace/random_tree.h"

#include <gtest/gtest.h>

namespace tansaku {
namespace {

TEST(TreeOverlay, TellsWhoTriedEachNodeAsTheSetsOfTheirPathsDo) {
    std::array searches{RandomTree(5, 7, 5), RandomTree(5, 7, 7)};
    TreeOverlay overlay;
    for (int run = 0; run < 2; ++run) {
        searches.at(run).search([&](const Batch& batch) { overlay.append(run, batch); });
    }
    overlay.finish();

    TreeOverlay::Split split;
    for (int run = 0; run < 2; ++run) {
        for (const auto& [path, children] : searches.at(run).children) {
            const bool shared = searches.at(1 - run).children.contains(path);
            split.only.at(run) += shared ? 0 : 1;
            split.both += shared && run == 0 && !path.empty() ? 1 : 0;
        }
    }
    ASSERT_TRUE(split.both > 0 && split.only[0] > 0 && split.only[1] > 0);
    EXPECT_EQ(overlay[0].split, split);
    const Tree& tree = overlay.tree();
    EXPECT_EQ(tree.sizeAt(0, TreeOverlay::step), 1 + split.both + split.only[0] + split.only[1]);

    // Below a node that both tried, a run is alone only if the other stopped there.
    for (NodeIndex index = 1; index < tree.nodeCount(); ++index) {
        const TreeOverlay::Visit& above = overlay[tree[index].parent];
        for (int run = 0; run < 2; ++run) {
            EXPECT_EQ(overlay[index].tried.at(run), above.tried.at(run) && !above.pruned.at(run));
        }
    }
}

} // namespace
} // namespace tansaku
