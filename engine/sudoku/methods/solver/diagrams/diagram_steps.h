#pragma once

#include "engine/search/observer.h"
#include "engine/sudoku/methods/solver/diagrams/diagram_pictures.h"

namespace tansaku::sudoku {

/// The steps that `bdd` and `zdd` have in common. Whatever takes a `line` steps on that line.
template <class Observer> class DiagramSteps {
public:
    DiagramSteps(const Puzzle& puzzle, const ExactCover& cover, Search& search, Reduction reduction)
        : cover_(cover), search_(search), observer_(search), board_(puzzle.givens),
          pictures_(cover, reduction) {}

    /// The diagram is null when the run has ended meanwhile, as it is for `tellRule`.
    void tellStart(int line, const Diagram* everything) {
        std::vector<Digits> candidates(board_.size());
        for (const auto [cell, digit] : cover_.options) {
            candidates[cell] |= digitBit(digit);
        }
        observer_.setAllCandidates(candidates);
        observer_.draw(
            0, [&] { return everything != nullptr ? pictures_.start(*everything) : Graph{}; });
        observer_.step(line,
                       TANSAKU_TR("Each candidate is a variable, in reading order. "
                                  "Variables: %1. Rules to apply: %2."),
                       cover_.options.size(), cover_.groups.size());
    }

    void tellRule(int line, const ExactCover::Group& group, const Diagram* diagram) {
        if (diagram == nullptr) {
            return;
        }
        for (const int option : group.options) {
            observer_.mark(Role::Option, cover_.options[option].variable,
                           cover_.options[option].value);
        }
        observer_.measure(0, diagram->size());
        observer_.draw(0, [&] { return pictures_.afterRule(*diagram, group); });
        if (group.isCell()) {
            observer_.mark(Role::Focus, group.cell);
            observer_.step(line, TANSAKU_TR("Require exactly one digit in %1. Nodes now: %2."),
                           Variable{group.cell}, diagram->size());
        } else {
            observer_.mark(Role::Region, group.house);
            observer_.step(line, TANSAKU_TR("Require exactly one %1 in %2. Nodes now: %3."),
                           Value{group.digit}, Region{group.house}, diagram->size());
        }
    }

    void tellEmpty(int line) {
        observer_.step(line,
                       TANSAKU_TR("Only ⊥ is left: no board keeps the rules applied so far."));
    }

    /// Takes the finished diagram, whose paths are followed from now on.
    Ways countPaths(int line, const Diagram& diagram) {
        diagram_ = &diagram;
        paths_ = diagram.countPaths();
        showPath();
        observer_.step(line,
                       TANSAKU_TR("Every rule is in, so each path to ⊤ is a solution. Paths: %1."),
                       shown(paths_[diagram.root]));
        return paths_[diagram.root];
    }

    /// Each edge is taken in proportion to its paths, which makes all solutions equally likely.
    void followRandomPath(int line) {
        for (int index = diagram_->root; index != Diagram::top;) {
            const auto [variable, low, high] = diagram_->vertices[index];
            const auto through = static_cast<double>(paths_[high]);
            path_.push_back(index);
            const bool take =
                search_.random().chance(through / (through + static_cast<double>(paths_[low])));
            if (take) {
                takeSolidEdge(line, index);
            }
            index = take ? high : low;
        }
    }

    /// Calls `atTop` at the end of each path from that vertex. False when no more is wanted.
    template <class AtTop> bool followEachPath(int line, int index, const AtTop& atTop) {
        if (index == Diagram::top) {
            atTop();
            return wantsAnother(search_);
        }
        const auto [variable, low, high] = diagram_->vertices[index];
        path_.push_back(index);
        if (high != Diagram::bottom) {
            takeSolidEdge(line, index);
            if (!followEachPath(line, high, atTop)) {
                return false;
            }
            board_[cover_.options[variable].variable] = 0;
        }
        if (low != Diagram::bottom && !followEachPath(line, low, atTop)) {
            return false;
        }
        path_.pop_back();
        return true;
    }

    void submit(int line) {
        observer_.submit(rootNode, board_);
        path_.push_back(Diagram::top);
        showPath();
        path_.pop_back();
        observer_.step(line, TANSAKU_TR("The path has reached ⊤: a solution."));
    }

private:
    void showPath() {
        if constexpr (Observer::watching) {
            if (std::optional<Graph> graph = pictures_.withPaths(*diagram_, paths_, path_)) {
                observer_.draw(0, [&] { return *std::move(graph); });
            }
        }
    }

    void takeSolidEdge(int line, int index) {
        const Diagram::Vertex& vertex = diagram_->vertices[index];
        const Choice option = cover_.options[vertex.variable];
        board_[option.variable] = option.value;
        observer_.setAll(board_);
        observer_.mark(Role::Focus, option.variable);
        showPath();
        observer_.step(line, TANSAKU_TR("Take the solid edge of %1. Paths through it: %2 of %3."),
                       option, shown(paths_[vertex.high]), shown(paths_[index]));
    }

    const ExactCover& cover_;
    Search& search_;
    Observer observer_;
    Solution board_;
    DiagramPictures pictures_;
    const Diagram* diagram_ = nullptr;
    std::vector<Ways> paths_;
    std::vector<int> path_;
};

} // namespace tansaku::sudoku
