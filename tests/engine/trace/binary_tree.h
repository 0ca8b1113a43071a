#pragma once

#include "engine/subset/rules.h"
#include "engine/trace/worker.h"

#include <algorithm>

namespace tansaku {

/// Enumerates the subsets of 1, 2, 4 and so on: a full binary tree with one solution, whose every
/// figure is known beforehand.
inline Outcome enumerate(int items, Recorder& recorder, const std::stop_token& stop = {}) {
    subset::Puzzle puzzle;
    for (int item = 0; item < items; ++item) {
        puzzle.items.push_back(std::int64_t{1} << item);
    }
    puzzle.target = 5;
    const auto& engine = *std::ranges::find(subset::rules().engines, "enumerate",
                                            [](const auto& one) { return one.description.id; });
    const Request request{.goal = Goal::Count, .stop = stop};
    Search search(engine.description, request, subset::rules().judge(puzzle, request.goal),
                  &recorder);
    engine.run(puzzle, search);
    return search.conclude();
}

inline Trace recordedTree(int items) {
    const std::vector<int> board(items);
    Trace trace(board);
    Recorder recorder(board, [&](const Batch& batch) { trace.append(batch); });
    enumerate(items, recorder);
    recorder.flush();
    return trace;
}

/// Without the root.
constexpr std::uint64_t nodesOfTree(int items) {
    return (std::uint64_t{2} << items) - 2;
}

/// Each node is tried, searched and undone, and each leaf is tested.
constexpr StepNumber stepsOfTree(int items) {
    return (3 * nodesOfTree(items)) + (std::uint64_t{1} << items);
}

} // namespace tansaku
