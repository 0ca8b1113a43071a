#include "app/tiles/studio/tiles_tutor.h"

#include "engine/search/random.h"
#include "engine/tiles/estimates.h"
#include "engine/tiles/moves.h"
#include "engine/tiles/shuffle.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

class TilesTutor : public exercises::Tutor {
    Q_DECLARE_TR_FUNCTIONS(TilesTutor)

    using Kind = exercises::Kind;
    using Method = exercises::Method;
    using Style = exercises::Style;

public:
    [[nodiscard]] const std::vector<Method>& methods() const override {
        static const std::vector<Method> all{
            {"astar", Goal::Shortest, Style::Frontier},
            {"bfs", Goal::Shortest, Style::Frontier},
            {"dfs", Goal::Shortest, Style::Frontier},
            {"ids", Goal::Shortest},
            {"uniform-cost", Goal::Shortest, Style::Frontier},
            {"greedy", Goal::Shortest, Style::Frontier},
            {"ida", Goal::Shortest, Style::DepthFirst, {Kind::Pruning}},
            {"bidirectional", Goal::Shortest, Style::Frontier}};
        return all;
    }

    /// Few boards lie so near one target, so the target is mixed too.
    [[nodiscard]] Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                     std::uint64_t seed) const override {
        Random random(seed);
        tiles::Puzzle puzzle = tiles::shuffled(tiles::orderedPuzzle(3, 3), {}, random.next());
        puzzle.target = puzzle.start;
        const bool far = estimates(method) || method.engine == "bidirectional";
        const int moves = (far ? random.between(4, 7) : random.between(2, 3)) +
                          (!kind || kind == Kind::Pruning ? 2 : 0);
        // So near the target the estimate is seldom short, and there would be only one round.
        const int deeper = method.engine == "ida" && kind != Kind::Pruning ? 2 : 0;
        return tiles::shuffled(puzzle, moves + deeper, random.next());
    }

    /// Each tile is named by its place in the target.
    [[nodiscard]] Puzzle plainFormOf(const Puzzle& puzzle) const override {
        const auto& held = std::get<tiles::Puzzle>(puzzle);
        tiles::Puzzle plain = held;
        for (tiles::Board* board : {&plain.start, &plain.target}) {
            for (int& tile : *board) {
                tile = tile == tiles::blank ? tile : tiles::cellOf(held.target, tile) + 1;
            }
        }
        return plain;
    }

    [[nodiscard]] QStringList conventions(const Method& method,
                                          const Request& request) const override {
        QStringList rules{
            tr("Slide tiles into the blank until the board matches its target. “6↓” slides tile 6 "
               "down. Moves are tried in the order ↓, →, ←, ↑, and g counts them.")};
        if (estimates(method)) {
            rules << tr("The Manhattan distance adds up how many rows and columns each tile is "
                        "from its place. The blank counts in no estimate.");
        }
        if (const auto chosen = request.options.find("heuristic");
            chosen != request.options.end() &&
            static_cast<tiles::Estimate>(chosen->second) == tiles::Estimate::LinearConflict) {
            rules << tr(
                "Linear conflict adds 2 for each tile that must step out of its target’s row or "
                "column, because tiles there are in the wrong order. Count as few as will do.");
        }
        if (method.engine == "astar") {
            rules << tr("Of equal f the node with the lower h is taken, and then the older.");
        } else if (method.engine == "greedy" || method.engine == "uniform-cost") {
            rules << tr("Of tied nodes the older is taken.");
        } else if (method.engine == "dfs") {
            rules << tr("A node’s children go on the stack together, with the first on top.");
        } else if (method.engine == "bidirectional") {
            rules << tr("The root has two children, the start and the target. If the queues are "
                        "equally long, that of the start goes first.")
                  << tr("Where the two searches meet, both nodes count as solutions.");
        } else if (method.engine == "ida") {
            rules << tr("The first limit is the start’s own estimate.");
        }
        if (method.style == Style::DepthFirst) {
            rules << tr("Each round is a child of the root, and stands for the start. It is named "
                        "by its limit, as in “≤ 2”.");
        }
        return rules;
    }

    [[nodiscard]] std::vector<Choice> rivalsOf(const Puzzle& puzzle, const std::vector<int>& values,
                                               Choice /*near*/) const override {
        return tiles::slidesOn(std::get<tiles::Puzzle>(puzzle), values);
    }

    [[nodiscard]] QSizeF diagramSize(const Puzzle& /*puzzle*/) const override { return {230, 236}; }

private:
    static bool estimates(const Method& method) {
        return method.engine == "astar" || method.engine == "greedy" || method.engine == "ida";
    }
};

} // namespace

const exercises::Tutor& tilesTutor() {
    static const TilesTutor tutor;
    return tutor;
}

} // namespace tansaku
