#include "engine/trace/tree_overlay.h"

#include "engine/trace/trace.h"

namespace tansaku {

TreeOverlay::Split& TreeOverlay::Split::operator+=(const Split& other) {
    both += other.both;
    only[0] += other.only[0];
    only[1] += other.only[1];
    return *this;
}

TreeOverlay::TreeOverlay() : visits_{{.tried = {true, true}}}, nodes_{{{0}, {0}}} {}

NodeIndex TreeOverlay::childOf(NodeIndex parent, Choice choice) {
    for (NodeIndex child = tree_[parent].lastChild; child != 0;
         child = tree_[child].previousSibling) {
        if (tree_[child].choice() == choice) {
            return child;
        }
    }
    const NodeIndex child = tree_.open(parent, step);
    tree_.label(child, choice);
    visits_.emplace_back();
    return child;
}

void TreeOverlay::append(int run, const Batch& batch) {
    std::vector<NodeIndex>& nodes = nodes_.at(run);
    Event opening;
    for (const Event& event : batch.events) {
        if (event.kind == Event::Kind::Open) {
            opening = event;
        } else if (event.kind == Event::Kind::Label) {
            nodes.resize(std::max<std::size_t>(nodes.size(), opening.subject + 1));
            nodes[opening.subject] =
                childOf(nodes[opening.payload], {event.subject, static_cast<int>(event.payload)});
            visits_[nodes[opening.subject]].tried.at(run) = true;
        } else if (event.kind == Event::Kind::Prune && event.tag == 0) {
            visits_[nodes[event.subject]].pruned.at(run) = true;
        } else if (event.kind == Event::Kind::Solution) {
            tree_.judge(nodes[event.subject], NodeState::Solution, step);
            if (solutions_.at(run)++ < Trace::solutionsKept || event.tag != 0) {
                tree_.pin(nodes[event.subject]);
            }
        }
    }
}

void TreeOverlay::finish() {
    // A child comes after its parent, so going backwards completes each subtree before its top.
    for (auto index = static_cast<NodeIndex>(visits_.size() - 1); index > 0; --index) {
        Visit& visit = visits_[index];
        ++(visit.tried[0] && visit.tried[1] ? visit.split.both
                                            : visit.split.only.at(visit.tried[1] ? 1 : 0));
        visits_[tree_[index].parent].split += visit.split;
        tree_.close(index, step);
    }
    tree_.close(0, step);
}

} // namespace tansaku
