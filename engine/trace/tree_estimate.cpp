#include "engine/trace/tree_estimate.h"

namespace tansaku {

// Call the chance that a random descent from a node ends on a leaf already reached its `share`.
// Summed over the leaves, the weighted estimates come to the sum of all nodes' shares, which is 1
// for a finished node. So only the current path needs visiting.
std::optional<long double> estimateNodes(const Tree& tree, StepNumber step, NodeIndex current) {
    long double share = 0;
    long double shares = 0;
    long double probe = 0;
    NodeIndex below = 0;
    for (NodeIndex index = current;; below = index, index = tree[index].parent) {
        const TreeNode& node = tree[index];
        shares += share;
        long double finished = share;
        const std::vector<NodeIndex> children = tree.childrenAt(index, step);
        if (children.size() > node.alternatives) {
            return std::nullopt;
        }
        for (const NodeIndex child : children) {
            if (child != below && tree[child].settled > step) {
                return std::nullopt;
            }
            finished += child == below ? 0 : 1;
            shares += child == below ? 0 : static_cast<long double>(tree[child].size);
        }
        if (!children.empty()) {
            share = finished / node.alternatives;
            probe = node.alternatives * (1 + probe);
        }
        if (index == 0) {
            break;
        }
    }
    if (probe == 0) {
        return std::nullopt;
    }
    return share > 0 ? shares / share : probe;
}

} // namespace tansaku
