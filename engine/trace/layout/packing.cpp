#include "engine/trace/layout/packing.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tansaku::layout {
namespace {

/// The left and right edge of a subtree at each depth, deepest first, so that a parent appends.
struct Outline {
    std::vector<std::pair<double, double>> edges;
    /// Added to every edge, which lets a whole outline move in one assignment.
    double shift = 0;
};

/// Moves `next` as far left as `packed` allows, merges it in, and returns where its root lands.
/// It costs only the height of the lower of the two.
double packBeside(Outline& packed, Outline next) {
    const std::size_t shared = std::min(packed.edges.size(), next.edges.size());
    double position = shared == 0 ? 0 : -HUGE_VAL;
    for (std::size_t level = 1; level <= shared; ++level) {
        position =
            std::max(position, packed.edges[packed.edges.size() - level].second + packed.shift -
                                   (next.edges[next.edges.size() - level].first + next.shift));
    }
    next.shift += position;
    const bool nextIsTaller = next.edges.size() > packed.edges.size();
    if (nextIsTaller) {
        std::swap(packed, next);
    }
    for (std::size_t level = 1; level <= shared; ++level) {
        auto& kept = packed.edges[packed.edges.size() - level];
        const auto& other = next.edges[next.edges.size() - level];
        (nextIsTaller ? kept.first : kept.second) =
            (nextIsTaller ? other.first : other.second) + next.shift - packed.shift;
    }
    return position;
}

/// Between the outermost children that matter, so that a long path with crumbs beside it runs
/// straight down.
double middleOf(std::span<const TreeShape> children) {
    if (children.empty()) {
        return 0;
    }
    const auto first = std::ranges::find(children, false, &TreeShape::slight);
    if (first == children.end()) {
        return (children.front().centre + children.back().centre) / 2;
    }
    const auto backwards = children | std::views::reverse;
    return (first->centre + std::ranges::find(backwards, false, &TreeShape::slight)->centre) / 2;
}

int levelsTaken(const TreeShape& shape, const TreeQuery& query) {
    if (!shape.folds()) {
        return 1;
    }
    const double bottom = shape.bottom(query);
    int last = shape.depth + shape.reach;
    while (query.levelAt(last) < bottom) {
        ++last;
    }
    return last + 1 - shape.depth;
}

} // namespace

double pack(std::vector<TreeShape>& shapes, const TreeQuery& query) {
    std::vector<std::pair<int, int>> children(shapes.size());
    for (int place = 1; place < std::ssize(shapes); ++place) {
        auto& [first, end] = children[shapes[place].parent];
        first = end == 0 ? place : first;
        end = place + 1;
    }
    std::vector<Outline> outlines(shapes.size());
    for (auto place = std::ssize(shapes) - 1; place >= 0; --place) {
        Outline& outline = outlines[place];
        const auto [first, end] = children[place];
        for (int child = first; child < end; ++child) {
            shapes[child].centre = packBeside(outline, std::move(outlines[child]));
        }
        const double middle = middleOf(std::span(shapes).subspan(first, end - first));
        for (int child = first; child < end; ++child) {
            shapes[child].centre -= middle;
        }
        outline.shift -= middle;
        const TreeShape& shape = shapes[place];
        const double half = shape.width / 2;
        outline.edges.insert(outline.edges.end(), levelsTaken(shape, query),
                             {-half - outline.shift, half - outline.shift});
    }
    double left = 0;
    double right = 0;
    for (TreeShape& shape : shapes) {
        shape.centre = shape.parent < 0 ? 0 : shape.centre + shapes[shape.parent].centre;
        left = std::min(left, shape.centre - (shape.width / 2));
        right = std::max(right, shape.centre + (shape.width / 2));
    }
    return right - left;
}

} // namespace tansaku::layout
