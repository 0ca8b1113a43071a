#pragma once

#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/methods/solver/cp_sat/propagators.h"

#include <algorithm>
#include <map>
#include <set>

namespace tansaku::sudoku::lazy {

/// Draws the learner's state as it is at the moment of each call.
class Pictures {
public:
    Pictures(int size, Propagators& propagators)
        : size_(size), propagators_(propagators), learner_(propagators.learner()) {}

    [[nodiscard]] Listing clauseListing(const std::vector<Literal>& clause) const {
        Listing listing{{{"  " + label(clause[0]), Tone::Active, TANSAKU_TR("forced")}}};
        for (const Literal literal : std::span(clause).subspan(1)) {
            listing.lines.push_back({"∨ " + label(literal), Tone::Plain, TANSAKU_TR("false")});
        }
        return listing;
    }

    [[nodiscard]] Graph conflictGraph(const LearnedClause& learned) const {
        std::vector<Literal> derived(learned.resolved.rbegin(), learned.resolved.rend());
        derived.push_back(contradiction);
        return graphOf(derived, negation(learned.literals[0]));
    }

    [[nodiscard]] Graph deductionGraph(const Deduction& deduction) const {
        return graphOf(withAncestors(deduction.from), -1);
    }

private:
    [[nodiscard]] std::string label(Literal literal) const {
        const auto [cell, digit] = propagators_.choiceOf(literal);
        return cellLabel(size_, cell) + (digit < 0 ? "≠" : "=") + symbolOf(std::abs(digit));
    }

    /// The first few literals from that place on the trail, after the latest of those that led to
    /// them, as many as a panel can label.
    [[nodiscard]] std::vector<Literal> withAncestors(std::size_t from) const {
        constexpr std::size_t mostShown = 14;
        const std::vector<Literal>& trail = learner_.trail();
        std::vector<Literal> derived;
        std::set<Literal> shown;
        for (std::size_t place = std::min(trail.size(), from + 4); place-- > 0;) {
            const std::vector<Literal>& reason = learner_.reasonOf(trail[place]);
            if (place >= from || (shown.contains(trail[place]) && !reason.empty() &&
                                  shown.size() + reason.size() <= mostShown)) {
                derived.push_back(trail[place]);
                shown.insert(reason.begin(), reason.end());
            }
        }
        std::ranges::reverse(derived);
        return derived;
    }

    /// These literals, oldest first, each to the right of its reasons. At a conflict, the reasons
    /// from outside make the learned clause, and `point` is the implication point among them.
    [[nodiscard]] Graph graphOf(std::span<const Literal> derived, Literal point) const {
        // A long derivation is cut to its end.
        derived = derived.last(std::min<std::size_t>(derived.size(), 60));
        Graph graph{.vertices = {},
                    .directed = true,
                    .key = {{TANSAKU_TR("decided"), Legend::Shape::Square, Tone::Good},
                            {TANSAKU_TR("known"), Legend::Shape::Dot, Tone::Good},
                            {TANSAKU_TR("deduced"), Legend::Shape::Dot}}};
        if (point >= 0) {
            graph.key.push_back({TANSAKU_TR("first UIP"), Legend::Shape::Dot, Tone::Active});
        }
        std::vector<int> layers;
        std::map<Literal, int> vertices;
        const auto vertexOf = [&](Literal literal, Tone tone) {
            const auto [found, added] = vertices.emplace(literal, std::ssize(layers));
            if (added) {
                layers.push_back(0);
                graph.vertices.push_back(
                    {.tone = literal == point ? Tone::Active : tone,
                     .square = std::ranges::count(learner_.decisions(), literal) != 0,
                     .label = literal == contradiction ? "⊥" : label(literal)});
            }
            return found->second;
        };
        for (const Literal literal : derived) {
            const bool fails = literal == contradiction;
            const int target = vertexOf(literal, fails ? Tone::Bad : Tone::Plain);
            for (const Literal cause : fails ? learner_.conflict() : learner_.reasonOf(literal)) {
                const int source = vertexOf(cause, Tone::Good);
                layers[target] = std::max(layers[target], layers[source] + 1);
                graph.links.push_back({source, target, fails ? Tone::Bad : Tone::Plain});
            }
        }
        layOutInLayers(graph, layers);
        playDownBystanders(graph);
        return graph;
    }

    static void playDownBystanders(Graph& graph) {
        for (Graph::Vertex& vertex : graph.vertices) {
            if (vertex.tone != Tone::Active && vertex.tone != Tone::Bad) {
                vertex.size = 0.55F;
                vertex.label = graph.vertices.size() > 30 ? "" : vertex.label;
            }
        }
    }

    static constexpr Literal contradiction = -2;

    int size_;
    const Propagators& propagators_;
    const Learner& learner_;
};

} // namespace tansaku::sudoku::lazy
