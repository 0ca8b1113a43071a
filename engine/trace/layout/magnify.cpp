#include "engine/trace/layout/reader.h"

#include <numeric>

namespace tansaku {
namespace {

using layout::Reader;

/// Several screens' worth, so that it is only a guard.
constexpr std::size_t mostMagnified = 4000;

/// The siblings that a fold or a bundle stands for, side by side inside its outline. Neighbours
/// too narrow to be made out stay together.
std::vector<TreeShape> partsOf(const Reader& reader, const TreeShape& whole, int parent,
                               const Magnifier& magnifier) {
    const std::vector<NodeIndex> children = reader.tree().childrenAt(whole.node, reader.horizon());
    const bool bundle = whole.kind == TreeShape::Kind::Bundle;
    const int from = bundle ? whole.firstSibling : 0;
    const int to = bundle ? from + whole.siblings : static_cast<int>(children.size());
    std::vector<double> widths(children.size());
    for (int child = from; child < to; ++child) {
        widths[child] = reader.loadOf(reader.bundleOf(children, child, 1, parent));
    }
    const double scale = whole.spread / std::reduce(widths.begin(), widths.end());
    const auto narrow = [&](int child) { return widths[child] * scale < magnifier.nodeWidth / 2; };

    std::vector<TreeShape> parts;
    double left = whole.centre - (whole.spread / 2);
    for (int first = from, end = from; first < to; first = end) {
        double width = widths[end++] * scale;
        for (; end < to && narrow(first) && narrow(end) && width < whole.spread / 3; ++end) {
            width += widths[end] * scale;
        }
        TreeShape part = reader.bundleOf(children, first, end - first, parent);
        part.width = width;
        part.spread = part.folds() ? width : 0;
        part.centre = left + (width / 2);
        part.magnified = true;
        parts.push_back(part);
        left += width;
    }
    return parts;
}

bool worthOpening(const Reader& reader, const TreeShape& shape, const Magnifier& magnifier) {
    const bool inView = shape.centre + (shape.spread / 2) > magnifier.left &&
                        shape.centre - (shape.spread / 2) < magnifier.right;
    const bool roomy = shape.spread > magnifier.widestFold ||
                       shape.spread >= static_cast<double>(shape.count) * magnifier.nodeWidth;
    return shape.folds() && inView && roomy &&
           (shape.kind == TreeShape::Kind::Bundle || !reader.keptFolded(shape.node));
}

} // namespace

void magnify(std::vector<TreeShape>& shapes, const Tree& tree, const TreeQuery& query,
             const Magnifier& magnifier) {
    const Reader reader(tree, query);
    const std::size_t most = shapes.size() + mostMagnified;
    for (int place = 0; place < std::ssize(shapes) && shapes.size() < most; ++place) {
        while (worthOpening(reader, shapes[place], magnifier)) {
            const bool bundle = shapes[place].kind == TreeShape::Kind::Bundle;
            std::vector<TreeShape> parts =
                partsOf(reader, shapes[place], bundle ? shapes[place].parent : place, magnifier);
            if (bundle) {
                shapes[place] = parts.front();
            } else {
                shapes[place].kind = TreeShape::Kind::Node;
                shapes[place].count = 1;
                shapes[place].spread = 0;
                shapes[place].reach = 0;
            }
            shapes.insert(shapes.end(), parts.begin() + (bundle ? 1 : 0), parts.end());
        }
    }
}

} // namespace tansaku
