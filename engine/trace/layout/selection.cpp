#include "engine/trace/layout/selection.h"

#include <algorithm>
#include <queue>
#include <set>

namespace tansaku::layout {
namespace {

/// Enough for all the digits of a 9×9 cell; older siblings of a wider node are bundled.
constexpr int siblingsShown = 9;
constexpr std::uint64_t untriedShown = 4;

class Selection {
public:
    Selection(const Reader& reader, const Detail& detail)
        : reader_(reader), tree_(reader.tree()), query_(reader.query()), detail_(detail) {}

    std::vector<TreeShape> select() {
        addNode(0, -1, true);
        while (!waiting_.empty()) {
            const Waiting next = waiting_.top();
            waiting_.pop();
            TreeShape& shape = shapes_[next.place];
            const bool worthwhile =
                static_cast<double>(next.size) > detail_.grain || staysOpen(shape);
            if (!reader_.keptFolded(shape.node) &&
                (next.wanted || (worthwhile && shapes_.size() < query_.budget))) {
                expand(next.place);
            } else {
                shape = reader_.folded(shape);
            }
        }
        passUpFruit(shapes_);
        return std::move(shapes_);
    }

private:
    struct Waiting {
        bool wanted;
        std::uint64_t size;
        int place;

        auto operator<=>(const Waiting&) const = default;
    };

    [[nodiscard]] bool whole() const { return detail_.grain == 0; }

    [[nodiscard]] bool wanted(NodeIndex index) const {
        return reader_.onPath(index) || tree_[index].pinned || reader_.wishFor(index) ||
               bulk_.contains(index);
    }

    [[nodiscard]] bool heavy(NodeIndex index) const {
        return static_cast<double>(reader_.extentOf(index).size) * 3 >= detail_.grain;
    }

    [[nodiscard]] bool recent(NodeIndex index) const {
        const auto lately = [&](StepNumber step) {
            return step <= query_.step && query_.step - step < detail_.recentSteps;
        };
        return lately(tree_[index].opened) || lately(tree_[index].settled);
    }

    [[nodiscard]] bool staysOpen(const TreeShape& shape) const {
        return shape.near && shape.depth < query_.nearTo && recent(shape.node);
    }

    [[nodiscard]] bool inLens(const TreeShape& shape) const {
        return shape.onPath && detail_.nearFrom && shape.depth >= *detail_.nearFrom;
    }

    void addNode(NodeIndex index, int parent, bool near) {
        TreeShape shape = reader_.shapeOf(index, parent);
        shape.near = near || inLens(shape);
        shape.slight = !shape.near && !wanted(index) && !heavy(index);
        const TreeNode& node = tree_[index];
        if (node.lastChild != 0 || node.folded || node.closed > query_.step) {
            waiting_.push(
                {wanted(index), reader_.extentOf(index).size, static_cast<int>(shapes_.size())});
        }
        shapes_.push_back(shape);
    }

    /// Opening a fold would show nothing new if nearly all of it stayed in one smaller fold.
    void followBulk(NodeIndex top) {
        const std::uint64_t size = reader_.extentOf(top).size;
        const auto holdsBulk = [&](NodeIndex child) {
            return reader_.extentOf(child).size * 10 >= size * 9;
        };
        std::vector<NodeIndex> children = tree_.childrenAt(top, reader_.horizon());
        for (auto child = std::ranges::find_if(children, holdsBulk); child != children.end();
             child = std::ranges::find_if(children, holdsBulk)) {
            bulk_.insert(*child);
            children = tree_.childrenAt(*child, reader_.horizon());
        }
    }

    void expand(int place) {
        const TreeShape parent = shapes_[place];
        const std::vector<NodeIndex> children = tree_.childrenAt(parent.node, reader_.horizon());
        const auto count = static_cast<int>(children.size());
        const std::optional<Folding::Wish> wish = reader_.wishFor(parent.node);
        if (wish == Folding::Wish::Unfolded) {
            followBulk(parent.node);
        }
        const bool everyChild = whole() || wish == Folding::Wish::Unbundled ||
                                (wish == Folding::Wish::Unfolded && count <= 2 * siblingsShown);
        const bool close = inLens(parent) || staysOpen(parent);
        const auto near = [&](int child) {
            return everyChild || (close && count - child <= siblingsShown &&
                                  (inLens(parent) || recent(children[child])));
        };
        const auto alone = [&](int child) {
            return near(child) || wanted(children[child]) || heavy(children[child]);
        };
        for (int first = 0, end = 0; first < count; first = end) {
            double nodes = 0;
            for (; end < count && !alone(end) && nodes < detail_.grain * 2 / 3; ++end) {
                nodes += static_cast<double>(reader_.extentOf(children[end]).size);
            }
            if (end - first > 1) {
                shapes_.push_back(reader_.bundleOf(children, first, end - first, place));
                shapes_.back().slight = nodes * 3 < detail_.grain;
            } else {
                addNode(children[first], place, near(first));
                end = first + 1;
            }
        }
        addUntried(place, children.size(), whole() || inLens(parent));
    }

    void addUntried(int place, std::size_t tried, bool near) {
        const NodeIndex index = shapes_[place].node;
        const TreeNode& node = tree_[index];
        const bool known = tried > 0 || (index == query_.current && query_.announced);
        if (!known || node.closed <= reader_.horizon() || node.alternatives <= tried) {
            return;
        }
        // The worker runs ahead, so the trace often knows already which choices come next.
        const std::vector<NodeIndex> all = tree_.childrenAt(index, TreeNode::never);
        const std::uint64_t left = node.alternatives - tried;
        const std::uint64_t shown = near ? (left > untriedShown ? 2 : left) : 1;
        for (std::uint64_t next = 0; next < shown; ++next) {
            const std::uint64_t count = next + 1 < shown ? 1 : left - next;
            const bool named = count == 1 && tried + next < all.size();
            shapes_.push_back(
                {.kind = TreeShape::Kind::Untried,
                 .choice = named ? std::optional(tree_[all[tried + next]].choice()) : std::nullopt,
                 .count = count,
                 .parent = place,
                 .depth = shapes_[place].depth + 1,
                 .near = near,
                 .slight = !near});
        }
    }

    const Reader& reader_;
    const Tree& tree_;
    const TreeQuery& query_;
    Detail detail_;
    std::vector<TreeShape> shapes_;
    std::priority_queue<Waiting> waiting_;
    /// The nodes that hold nearly all of a fold that was opened by hand.
    std::set<NodeIndex> bulk_;
};

} // namespace

std::vector<TreeShape> select(const Reader& reader, const Detail& detail) {
    return Selection(reader, detail).select();
}

} // namespace tansaku::layout
