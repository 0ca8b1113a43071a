#pragma once

#include "app/studio/scene.h"

#include <QSizeF>
#include <QStringList>

namespace tansaku::exercises {

enum class Kind : std::uint8_t { DrawTree, NumberNodes, Frontier, Candidates, Pruning, Moves, Own };

/// How an engine goes about it, which decides what can fairly be asked of its run.
enum class Style : std::uint8_t {
    DepthFirst,
    /// It takes each node from a queue, a stack or a heap.
    Frontier,
    /// The same, and a record kills the nodes that cannot beat it.
    Bounding,
    /// `line` ranks a node: by what is open to add, to multiply, and the promise that comes of
    /// them. The next line drops the lowest.
    Beam,
    /// It shows each neighbour's cost, and marks the best.
    BestNeighbour,
    /// `line` proposes a move. The next three take it, risk it and refuse it.
    Annealing,
    /// `line` keeps a child and the next drops it. Both give its cost, and then its parent's.
    Breeding,
    /// Chance has so large a part in its moves that only their worth can be asked.
    Sampling,
};

/// An engine as it is taught.
struct Method {
    std::string_view engine;
    /// On paper, and on a new puzzle.
    Goal goal = Goal::First;
    Style style = Style::DepthFirst;
    /// What suits it besides the kinds that go with its style.
    std::vector<Kind> extras = {};
    /// The id of a line of its pseudo-code, for the styles that name one.
    int line = 0;

    [[nodiscard]] bool growsTree() const { return style <= Style::Bounding; }
    [[nodiscard]] std::vector<Kind> kinds() const;
};

/// A board to print.
struct Diagram {
    Scene scene;
    /// As in `BoardFrame`.
    std::any settings = {};
};

/// An exercise that only one puzzle has.
struct OwnExercise {
    QString task;
    Diagram asked;
    Diagram answered;
    QStringList working;
};

/// What exercises and the quiz need to know of one puzzle. Any thread may ask.
class Tutor {
public:
    virtual ~Tutor() = default;

    [[nodiscard]] virtual const std::vector<Method>& methods() const = 0;
    /// One that a pencil can search. Without a kind it is for the quiz, and may be a little larger.
    [[nodiscard]] virtual Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                             std::uint64_t seed) const = 0;
    /// The rules, and all that the pseudo-code leaves open: orders, ties, bounds and costs.
    [[nodiscard]] virtual QStringList conventions(const Method& method,
                                                  const Request& request) const = 0;
    /// Choices that someone might take to be next on that board, those most like `near` first.
    [[nodiscard]] virtual std::vector<Choice>
    rivalsOf(const Puzzle& puzzle, const std::vector<int>& values, Choice near) const = 0;

    /// What must be said of this puzzle besides the conventions, if anything.
    [[nodiscard]] virtual QString particularsOf(const Puzzle& /*puzzle*/) const { return {}; }
    /// Equal for two puzzles that are one exercise under other names.
    [[nodiscard]] virtual Puzzle plainFormOf(const Puzzle& puzzle) const { return puzzle; }
    /// The numbers that spare the node at the end of that path, where the engine's step has none.
    [[nodiscard]] virtual QString whySpared(const Method& /*method*/, const Puzzle& /*puzzle*/,
                                            const std::vector<Choice>& /*path*/) const {
        return {};
    }
    /// Whether a local search raises a score, where others lower a cost. Its proposals then state
    /// their score.
    [[nodiscard]] virtual bool scores() const { return false; }
    /// The variable of a local search that a place on the board belongs to.
    [[nodiscard]] virtual int variableAt(const Puzzle& /*puzzle*/, int place) const {
        return place;
    }
    /// In words, what the picture of that board leaves in doubt.
    [[nodiscard]] virtual QString captionOf(const Scene& /*scene*/) const { return {}; }
    /// `worked` is for a key, which may show what a question must leave to the student.
    [[nodiscard]] virtual Diagram diagramOf(Scene scene, bool /*worked*/) const {
        return {std::move(scene)};
    }
    /// In units of 1/96 inch.
    [[nodiscard]] virtual QSizeF diagramSize(const Puzzle& /*puzzle*/) const { return {196, 196}; }
    /// These two are for a room whose methods list `Kind::Own`.
    [[nodiscard]] virtual QString ownTitle() const { return {}; }
    [[nodiscard]] virtual OwnExercise ownExercise(std::uint64_t /*seed*/) const { return {}; }

    /// The entry of that engine whose goal is most like this one. Null if it is not taught.
    [[nodiscard]] const Method* find(std::string_view engine, Goal goal) const;
};

} // namespace tansaku::exercises
