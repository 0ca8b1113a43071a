#include "engine/trace/layout/reader.h"

#include <algorithm>
#include <utility>

namespace tansaku {
namespace {

using layout::Reader;

constexpr std::size_t mostShapes = 5000;

/// Adds a shape's children, and one bundle for each run of those that are too narrow.
void divide(const Reader& reader, int place, double narrowest, std::vector<TreeShape>& shapes,
            std::vector<TreeShape>& bundles) {
    const TreeShape parent = shapes[place];
    double left = parent.centre - (parent.width / 2);
    bool bundling = false;
    for (const NodeIndex child : reader.tree().childrenAt(parent.node, reader.horizon())) {
        TreeShape shape = reader.shapeOf(child, place);
        const Tree::Extent extent = reader.extentOf(child);
        shape.count = extent.size;
        shape.width =
            parent.width * static_cast<double>(shape.count) / static_cast<double>(parent.count - 1);
        shape.centre = left + (shape.width / 2);
        left += shape.width;
        if (shape.onPath || shape.fruitful ||
            (shape.width >= narrowest && shapes.size() < mostShapes)) {
            shapes.push_back(shape);
            bundling = false;
            continue;
        }
        if (!std::exchange(bundling, true)) {
            bundles.push_back({.kind = TreeShape::Kind::Bundle,
                               .state = NodeState::Dead,
                               .node = parent.node,
                               .opened = parent.opened,
                               .moment = shape.moment,
                               .count = 0,
                               .parent = place,
                               .depth = shape.depth,
                               .width = 0});
        }
        TreeShape& bundle = bundles.back();
        bundle.count += shape.count;
        bundle.width += shape.width;
        bundle.centre = left - (bundle.width / 2);
        bundle.reach = std::max(bundle.reach, extent.height);
        ++bundle.siblings;
    }
}

} // namespace

std::vector<TreeShape> layOutWholeIcicle(const Tree& tree, const TreeQuery& query,
                                         double narrowest) {
    const Reader reader(tree, query);
    std::vector<TreeShape> shapes{reader.shapeOf(0, -1)};
    shapes[0].count = reader.extentOf(0).size;
    shapes[0].centre = 0.5;
    std::vector<TreeShape> bundles;
    for (int place = 0; place < std::ssize(shapes); ++place) {
        divide(reader, place, narrowest, shapes, bundles);
    }
    layout::passUpFruit(shapes);
    shapes.insert(shapes.end(), bundles.begin(), bundles.end());
    return shapes;
}

std::vector<TreeShape> layOutIcicle(const Tree& tree, const TreeQuery& query, double narrowest) {
    std::vector<TreeShape> shapes = layOutWholeIcicle(tree, query, narrowest);
    std::erase_if(shapes, [](const TreeShape& shape) { return shape.folds(); });
    return shapes;
}

} // namespace tansaku
