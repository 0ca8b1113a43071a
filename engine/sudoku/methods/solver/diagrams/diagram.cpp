#include "engine/sudoku/methods/solver/diagrams/diagram.h"

#include "engine/search/observer.h"
#include "engine/sudoku/methods/shared/notation.h"

#include <algorithm>
#include <map>

namespace tansaku::sudoku {
namespace {

using namespace diagram_lines;

constexpr int mostVerticesDrawn = 90;

struct Task {
    const Puzzle& puzzle;
    const ExactCover& cover;
    DiagramBuilder& builder;
    bool suppressed;
};

/// Each cell has a strip, from left to right. Edges to `bottom` would hide the rest.
Graph graphOf(const Diagram& diagram, const ExactCover& cover, const std::vector<int>& path) {
    Graph graph{.vertices = {{.x = 1, .y = 0.5F, .tone = Tone::Good, .square = true, .label = "⊤"}},
                .key = {{TANSAKU_TR("has the digit"), Legend::Shape::Line},
                        {TANSAKU_TR("lacks it"), Legend::Shape::Dashes},
                        {TANSAKU_TR("Edges to ⊥ are hidden.")}}};
    const auto onPath = [&](int vertex) { return std::ranges::count(path, vertex) != 0; };
    std::map<int, std::vector<int>> strips;
    for (int index = Diagram::top + 1; index < std::ssize(diagram.vertices); ++index) {
        const auto [variable, low, high] = diagram.vertices[index];
        const auto [cell, digit] = cover.options[variable];
        strips[cell].push_back(index);
        graph.vertices.push_back({.size = diagram.size() > 45 ? 0.8F : 0.9F,
                                  .tone = onPath(index) ? Tone::Active : Tone::Plain,
                                  .label = {symbolOf(digit)}});
        for (const bool dashed : {true, false}) {
            if (const int child = dashed ? low : high; child != Diagram::bottom) {
                const bool taken = onPath(index) && onPath(child);
                graph.links.push_back(
                    {index - 1, child - 1, taken ? Tone::Active : Tone::Plain, dashed});
            }
        }
    }
    const float width = 0.95F / static_cast<float>(strips.size());
    float left = 0;
    for (auto& [cell, members] : strips) {
        const auto variableOf = [&](int index) { return diagram.vertices[index].variable; };
        std::ranges::stable_sort(members, {}, variableOf);
        const int first = variableOf(members.front());
        const int variables = variableOf(members.back()) - first + 1;
        for (int place = 0; place < std::ssize(members); ++place) {
            Graph::Vertex& vertex = graph.vertices[members[place] - 1];
            vertex.x = left + (width * spread(variableOf(members[place]) - first, variables));
            vertex.y = 0.05F + (0.95F * spread(place, std::ssize(members)));
        }
        graph.captions.push_back({{{"%1"}, {Variable{cell}}}, left + (width / 2), -0.02F});
        left += width;
        addRule(graph, left, 0.03F, left, 1);
    }
    return graph;
}

/// The diagram itself when it is small, and otherwise its width at each variable.
Picture pictureOf(const Diagram& diagram, const ExactCover& cover,
                  const std::vector<int>& path = {}) {
    if (diagram.root == Diagram::bottom) {
        return Graph{{{.x = 0.5F, .y = 0.5F, .tone = Tone::Bad, .square = true, .label = "⊥"}}};
    }
    if (diagram.size() <= mostVerticesDrawn) {
        return graphOf(diagram, cover, path);
    }
    Bars widths{TANSAKU_TR("Variable"), TANSAKU_TR("Nodes"),
                std::vector<float>(diagram.variableCount())};
    for (const Diagram::Vertex& vertex : std::span(diagram.vertices).subspan(2)) {
        ++widths.heights[vertex.variable];
    }
    return widths;
}

template <class Observer> class Compilation {
public:
    Compilation(const Task& task, Search& search)
        : task_(task), cover_(task.cover), search_(search), observer_(search),
          board_(task.puzzle.givens) {}

    void run() {
        if (!conjoinGroups()) {
            return;
        }
        diagram_ = task_.builder.diagram();
        if (diagram_ == nullptr) {
            return;
        }
        paths_ = diagram_->countPaths();
        const Ways total = paths_[diagram_->root];
        observer_.step(count,
                       TANSAKU_TR("Every rule is in, so each path to ⊤ is a "
                                  "solution. Paths: %1."),
                       shown(total));
        if (total != 0) {
            // One solution is drawn at random; several are listed in order.
            if (task_.suppressed && !wantsAnother(search_)) {
                sample();
            } else {
                list(diagram_->root);
            }
        }
        settleCount(search_, total);
    }

private:
    bool conjoinGroups() {
        std::vector<Digits> candidates(board_.size());
        for (const auto [cell, digit] : cover_.options) {
            candidates[cell] |= digitBit(digit);
        }
        observer_.setAllCandidates(candidates);
        observer_.draw(0, [&] {
            const Diagram* everything = task_.builder.diagram();
            return everything != nullptr ? pictureOf(*everything, cover_) : Graph{};
        });
        observer_.step(start,
                       TANSAKU_TR("Each candidate is a variable, in reading order. "
                                  "Variables: %1. Rules to apply: %2."),
                       cover_.options.size(), cover_.groups.size());
        std::vector<ExactCover::Group> groups = cover_.groups;
        std::ranges::stable_sort(groups, {}, [](const ExactCover::Group& group) {
            return group.options.empty() ? -1 : group.options.back();
        });
        for (const ExactCover::Group& group : groups) {
            observer_.flush();
            if (search_.done() || !task_.builder.requireOne(group.options)) {
                return false;
            }
            search_.countNodes();
            if constexpr (Observer::watching) {
                narrate(group);
            }
            if (task_.builder.empty()) {
                observer_.step(contradiction, TANSAKU_TR("Only ⊥ is left: no board keeps "
                                                         "the rules applied so far."));
                search_.exhaust();
                return false;
            }
        }
        return true;
    }

    void narrate(const ExactCover::Group& group) {
        const Diagram* diagram = task_.builder.diagram();
        if (diagram == nullptr) {
            return;
        }
        for (const int option : group.options) {
            observer_.mark(Role::Option, cover_.options[option].variable,
                           cover_.options[option].value);
        }
        observer_.measure(0, diagram->size());
        if (task_.suppressed) {
            observer_.measure(1, static_cast<double>(ordinarySize(*diagram)));
        }
        observer_.draw(0, [&] { return pictureOf(*diagram, cover_); });
        if (group.isCell()) {
            observer_.mark(Role::Focus, group.cell);
            observer_.step(conjoin, TANSAKU_TR("Require exactly one digit in %1. Nodes now: %2."),
                           Variable{group.cell}, diagram->size());
        } else {
            observer_.mark(Role::Region, group.house);
            observer_.step(conjoin, TANSAKU_TR("Require exactly one %1 in %2. Nodes now: %3."),
                           Value{group.digit}, Region{group.house}, diagram->size());
        }
    }

    /// Each edge is taken in proportion to its paths, which makes all solutions equally likely.
    void sample() {
        for (int index = diagram_->root; index != Diagram::top;) {
            const auto [variable, low, high] = diagram_->vertices[index];
            const auto through = static_cast<double>(paths_[high]);
            path_.push_back(index);
            const bool take =
                search_.random().chance(through / (through + static_cast<double>(paths_[low])));
            if (take) {
                place(index);
            }
            index = take ? high : low;
        }
        submit();
    }

    /// False when no more is wanted.
    bool list(int index) {
        if (index == Diagram::top) {
            submit();
            return wantsAnother(search_);
        }
        const auto [variable, low, high] = diagram_->vertices[index];
        path_.push_back(index);
        if (high != Diagram::bottom) {
            place(index);
            if (!list(high)) {
                return false;
            }
            board_[cover_.options[variable].variable] = 0;
        }
        if (low != Diagram::bottom && !list(low)) {
            return false;
        }
        path_.pop_back();
        return true;
    }

    void place(int index) {
        const Diagram::Vertex& vertex = diagram_->vertices[index];
        const Choice option = cover_.options[vertex.variable];
        board_[option.variable] = option.value;
        observer_.setAll(board_);
        observer_.mark(Role::Focus, option.variable);
        if (diagram_->size() <= mostVerticesDrawn) {
            observer_.draw(0, [&] { return pictureOf(*diagram_, cover_, path_); });
        }
        observer_.step(walk, TANSAKU_TR("Take the solid edge of %1. Paths through it: %2 of %3."),
                       option, shown(paths_[vertex.high]), shown(paths_[index]));
    }

    void submit() {
        observer_.submit(rootNode, board_);
        observer_.step(report, TANSAKU_TR("The path has reached ⊤: a solution."));
    }

    const Task& task_;
    const ExactCover& cover_;
    Search& search_;
    Observer observer_;
    Solution board_;
    const Diagram* diagram_ = nullptr;
    std::vector<Ways> paths_;
    std::vector<int> path_;
};

} // namespace

std::vector<Ways> Diagram::countPaths() const {
    std::vector<Ways> paths{0, 1};
    for (const Vertex& vertex : std::span(vertices).subspan(2)) {
        paths.push_back(addWays(paths[vertex.low], paths[vertex.high]));
    }
    return paths;
}

// An ordinary diagram needs a node for each variable that an edge skips, to say that it is false,
// and edges into one vertex share those nodes. It needs none where both edges agree.
std::int64_t ordinarySize(const Diagram& suppressed) {
    const std::vector<Diagram::Vertex>& vertices = suppressed.vertices;
    std::vector<int> highestParents(vertices.size(), suppressed.variableCount());
    highestParents[suppressed.root] = -1;
    std::int64_t size = 0;
    for (int index = suppressed.root; index >= Diagram::top; --index) {
        const auto [variable, low, high] = vertices[index];
        size += variable - highestParents[index] - 1 + (low != high ? 1 : 0);
        highestParents[low] = std::min(highestParents[low], variable);
        highestParents[high] = std::min(highestParents[high], variable);
    }
    return size;
}

void solveByDiagram(const Puzzle& puzzle, const ExactCover& cover, DiagramBuilder& builder,
                    bool suppressed, Search& search) {
    runObserved<Compilation>(Task{puzzle, cover, builder, suppressed}, search);
}

} // namespace tansaku::sudoku
