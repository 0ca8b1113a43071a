#include "engine/trace/tree_layout.h"

#include "engine/trace/layout/packing.h"
#include "engine/trace/layout/selection.h"

#include <algorithm>
#include <numeric>

namespace tansaku {
namespace {

using layout::Detail;
using layout::Reader;

/// In lone nodes, the least room of a shape that is not near. A slight fold, and the gap beside a
/// fold's base, get a part of that.
constexpr double farWidth = 0.42;

/// Packs the shapes, with each fold's area at that many units a node. Returns their breadth.
double packAt(const Reader& reader, std::vector<TreeShape>& shapes, double areaPerNode) {
    // However many ways to solutions there are, they leave room for the rest.
    const auto ways = std::ranges::count(shapes, NodeState::Solution, &TreeShape::state);
    const double share = reader.query().nearFrom ? 0.14 : 0.3;
    const double far =
        std::min(farWidth, reader.query().breadth * share / static_cast<double>(ways + 1));
    const double sliver = far / 14;
    const double slightLeaf = std::max(sliver, far * far / farWidth);
    for (TreeShape& shape : shapes) {
        shape.spread = shape.folds() ? areaPerNode * reader.loadOf(shape) : 0;
        const double least = shape.slight ? (shape.folds() ? sliver : slightLeaf) : far;
        shape.width =
            std::max(shape.near ? 1 : least, shape.spread + std::min(shape.spread, far / 3.5));
    }
    return layout::pack(shapes, reader.query());
}

/// Widens the folds until the shapes are about that broad.
void shareOut(const Reader& reader, std::vector<TreeShape>& shapes, double bare, double breadth) {
    double load = 0;
    for (const TreeShape& shape : shapes) {
        load += shape.folds() ? reader.loadOf(shape) : 0;
    }
    if (load == 0) {
        return;
    }
    // No fold should be much larger than its nodes would be if they were drawn.
    const int height = reader.extentOf(0).height;
    const double most = 1.5 * reader.query().levelAt(height) / height;
    // Folds that lie above one another, or inside the least room, add less than their widths.
    double areaPerNode = std::min((breadth - bare) / load, most);
    for (int round = 0; round < (shapes.size() > reader.query().budget ? 1 : 3); ++round) {
        const double gained = packAt(reader, shapes, areaPerNode) - bare;
        areaPerNode =
            std::min(areaPerNode * std::min((breadth - bare) / std::max(gained, 1e-9), 2.0), most);
    }
    packAt(reader, shapes, areaPerNode);
}

} // namespace

double TreeQuery::levelAt(int depth) const {
    if (depth < std::ssize(levels)) {
        return levels[depth];
    }
    return levels.empty() ? depth : levels.back() + static_cast<double>(depth + 1 - levels.size());
}

double TreeShape::bottom(const TreeQuery& query) const {
    const double top = query.levelAt(depth);
    return std::max(top + query.leastFoldHeight,
                    reach > 0 ? query.levelAt(depth + reach)
                              : std::midpoint(top, query.levelAt(depth + 1)));
}

std::vector<TreeShape> layOutTidy(const Tree& tree, const TreeQuery& query) {
    const Reader reader(tree, query);
    const std::uint64_t nodes = reader.extentOf(0).size;
    std::vector<TreeShape> shapes;
    if (nodes <= query.budget) {
        shapes = select(reader, {});
        if (const double bare = packAt(reader, shapes, 0); bare <= query.breadth * query.squeeze) {
            shareOut(reader, shapes, bare, bare + (query.breadth / 2));
            return shapes;
        }
    }

    const double folds = std::max(query.breadth / (query.nearFrom ? 7 : 4), 1.0);
    Detail detail{static_cast<double>(nodes) / folds, query.nearFrom,
                  query.nearFrom ? query.recentSteps : 0};
    const int depth = static_cast<int>(tree[query.current].depth);
    double bare = 0;
    while (true) {
        shapes = select(reader, detail);
        bare = packAt(reader, shapes, 0);
        // Past the budget it is the ways to solutions that take the room, and no retry would help.
        if (!detail.nearFrom || *detail.nearFrom >= depth - 1 || shapes.size() > query.budget ||
            bare <= query.breadth * 0.9) {
            break;
        }
        detail.nearFrom = *detail.nearFrom + ((depth - *detail.nearFrom + 2) / 3);
        detail.recentSteps /= 2;
    }
    shareOut(reader, shapes, bare,
             std::max(query.breadth, query.nearFrom ? bare + (query.breadth * 0.4) : bare * 2));
    return shapes;
}

} // namespace tansaku
