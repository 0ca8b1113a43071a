#pragma once

#include "engine/trace/frame.h"

#include <algorithm>

namespace tansaku {

/// The depth of every node of a run, in their order. A column holds a five-hundredth of the nodes
/// before it, so a picture from the start to any cursor is sharp, and 10⁸ nodes need only 7,000
/// columns. Folding takes nothing from it.
class Overview {
public:
    struct Column {
        /// The step of its first node.
        StepNumber first = 0;
        std::uint64_t nodesBefore = 0;
        /// Its nodes at each depth, from `top` down.
        int top = 0;
        std::vector<std::uint32_t> nodes = {};
        /// Of its first record, or else of its first solution. 0 when it has none.
        StepNumber solvedAt = 0;
        int solutionDepth = 0;
        bool record = false;
    };

    void addNode(StepNumber step, int depth) {
        if (nodes_ >= nextColumn_) {
            columns_.push_back({.first = step, .nodesBefore = nodes_, .top = depth});
            nextColumn_ = nodes_ + 1 + (nodes_ / 512);
        }
        ++nodes_;
        Column& column = columns_.back();
        if (depth < column.top) {
            column.nodes.insert(column.nodes.begin(), column.top - depth, 0);
            column.top = depth;
        } else if (depth - column.top >= std::ssize(column.nodes)) {
            column.nodes.resize(depth - column.top + 1);
        }
        ++column.nodes[depth - column.top];
    }

    void addSolution(StepNumber step, int depth, bool record) {
        if (columns_.empty()) {
            return;
        }
        if (Column& column = columns_.back(); column.solvedAt == 0 || (record && !column.record)) {
            column.solvedAt = step;
            column.solutionDepth = depth;
            column.record = record;
        }
    }

    /// The columns begun by that step.
    [[nodiscard]] std::span<const Column> upTo(StepNumber step) const {
        return {columns_.begin(), std::ranges::upper_bound(columns_, step, {}, &Column::first)};
    }

private:
    std::vector<Column> columns_;
    std::uint64_t nodes_ = 0;
    std::uint64_t nextColumn_ = 0;
};

} // namespace tansaku
