#pragma once

#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/methods/shared/pictures.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace tansaku::sudoku {

/// The recent paths of the spins that have travelled farthest: true is up.
class Trajectories {
public:
    Graph add(const ExactCover& cover, std::span<const double> spins) {
        const int count = std::ssize(spins);
        constexpr int remembered = 30;
        history_.emplace_back(spins.begin(), spins.end());
        if (std::ssize(history_) > remembered) {
            history_.pop_front();
        }
        std::vector<double> travelled(count);
        for (int age = 1; age < std::ssize(history_); ++age) {
            for (int spin = 0; spin < count; ++spin) {
                travelled[spin] += std::abs(history_[age][spin] - history_[age - 1][spin]);
            }
        }
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](int spin) { return travelled[spin]; });
        order.resize(std::min(count, 10));
        Graph graph{
            .vertices = {},
            .captions = {{{TANSAKU_TR("true")}, 0, 0.03F}, {{TANSAKU_TR("false")}, 0, 0.97F}},
            .key = {{TANSAKU_TR("Time runs to the right.")}}};
        for (const float height : {0.03F, 0.5F, 0.97F}) {
            addRule(graph, 0.07F, height, 0.85F, height);
        }
        for (const int spin : order) {
            const auto colour = static_cast<std::uint8_t>(cover.options[spin].value);
            for (int age = 0; age < std::ssize(history_); ++age) {
                const int vertex = static_cast<int>(graph.vertices.size());
                graph.vertices.push_back(
                    {.x = 0.06F + (0.8F * spread(age, remembered)),
                     .y = static_cast<float>(0.5 - (0.47 * history_[age][spin])),
                     .size = 0,
                     .colour = colour});
                if (age > 0) {
                    graph.links.push_back({vertex - 1, vertex, Tone::Active, false, colour});
                }
            }
            graph.vertices.back().size = 0.45F;
            graph.vertices.back().label = cover.optionLabel(spin);
        }
        return graph;
    }

private:
    std::deque<std::vector<double>> history_;
};

} // namespace tansaku::sudoku
