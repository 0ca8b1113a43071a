#pragma once

#include "app/studio/exercises/tutor.h"
#include "engine/trace/tree.h"

namespace tansaku::exercises {

/// A way of running one of a room's engines.
struct Setup {
    PuzzleKind kind = {};
    const Method* method = nullptr;
    Request request = {};

    [[nodiscard]] const Tutor& tutor() const;
    [[nodiscard]] const Description& engine() const;
    /// All that someone must know besides the pseudo-code, to do as the engine does.
    [[nodiscard]] QStringList rules() const;
};

/// The opening of a real run, unpacked so that any step and node can be looked up.
class SearchLog {
public:
    struct Step {
        Frame frame = {};
        std::optional<NodeIndex> opened = {};
        /// Its node comes out of the frontier.
        bool takes = false;
        /// It gives the first series, which is a local search's cost or score.
        bool measures = false;
        /// It alters a value or a candidate.
        bool alters = false;

        /// Whether it adds to the tree, judges a node or leaves one.
        [[nodiscard]] bool decides() const { return opened || takes || frame.happenings != 0; }
    };
    struct Node : TreeNode {
        std::vector<NodeIndex> children = {};
        StepNumber taken = never;
        /// As in `Description::annotation`.
        std::optional<double> number = {};

        [[nodiscard]] bool failsBy(StepNumber step) const {
            return (ending == NodeState::Pruned || ending == NodeState::Failed) && judged() <= step;
        }
        [[nodiscard]] bool solvesBy(StepNumber step) const {
            return ending == NodeState::Solution && judged() <= step;
        }
    };

    /// Runs the engine here and now, and keeps at most so many steps.
    SearchLog(const Puzzle& puzzle, Setup setup, StepNumber mostSteps, const std::stop_token& stop);

    [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Whether the run ends within those steps.
    [[nodiscard]] bool whole() const { return whole_; }
    /// The verdict is no step of the search, and is left out.
    [[nodiscard]] StepNumber lastStep() const { return steps_.size() - 1; }
    [[nodiscard]] const Step& operator[](StepNumber step) const { return steps_[step]; }
    /// In the order in which they were made, from the root.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

    /// The nodes that wait to be expanded as that step, which takes one of them, begins.
    [[nodiscard]] std::vector<NodeIndex> frontierBefore(StepNumber step) const;
    /// The last step of the inference that follows this one. Nothing if it ends in a dead end,
    /// where the order of work would decide what is left.
    [[nodiscard]] std::optional<StepNumber> endOfPropagation(StepNumber step) const;

    [[nodiscard]] QString sentenceAt(StepNumber step) const;
    /// That sentence, after the one that led up to it, such as the pick of a variable.
    [[nodiscard]] QStringList reasonsAt(StepNumber step) const;
    [[nodiscard]] QString nameOf(const Argument& argument) const;
    /// Its choices from the root down.
    [[nodiscard]] std::vector<Choice> choicesTo(NodeIndex node) const;
    [[nodiscard]] QString pathTo(NodeIndex node) const;
    /// Such as "f 5". Empty for a node that shows no number.
    [[nodiscard]] QString numberOf(NodeIndex node) const;
    /// As Watch shows it.
    [[nodiscard]] Scene sceneAt(StepNumber step) const;
    /// Without the marks and numbers in which the engine shows its mind.
    [[nodiscard]] Scene bareSceneAt(StepNumber step) const;

private:
    std::shared_ptr<const Puzzle> puzzle_;
    Setup setup_;
    Namer namer_;
    bool whole_ = false;
    std::vector<Step> steps_;
    std::vector<Node> nodes_;
};

} // namespace tansaku::exercises
