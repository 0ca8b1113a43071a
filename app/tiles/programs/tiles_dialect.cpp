// A choice is the tile that slides, and a draft is the tiles slid so far.

#include "app/tiles/programs/tiles_dialect.h"

#include "engine/tiles/moves.h"

#include <QJsonArray>

#include <algorithm>

namespace tansaku::programs {
namespace {

class TilesDialect : public Dialect {
public:
    explicit TilesDialect(const tiles::Puzzle& puzzle) : puzzle_(puzzle) {}

    [[nodiscard]] Choice choiceIn(const QJsonObject& event) const override {
        return {Choice::noVariable,
                choiceNumberIn(
                    event, "value", 1, puzzle_.cellCount() - 1,
                    TANSAKU_TR("The program chose the tile %1, but tiles run from %2 to %3."))};
    }

    [[nodiscard]] Solution draftIn(const QJsonObject& event) override {
        return indicesIn(event.value(u"solution"), puzzle_.cellCount() - 1,
                         TANSAKU_TR("The solution slides %1, which is no tile."));
    }

    [[nodiscard]] Solution draftAt(Path path) const override {
        Solution slid(path.size());
        std::ranges::transform(path, slid.begin(), &Choice::value);
        return slid;
    }

    [[nodiscard]] std::vector<int> boardOf(const Solution& draft) const override {
        return play(draft).board;
    }

    [[nodiscard]] Choice labelAt(Path path) const override {
        const auto [board, moves] = play(draftAt(path.first(path.size() - 1)));
        const int tile = path.back().value;
        return moves + 1 == path.size() && canSlide(board, tile)
                   ? tiles::slideOf(puzzle_, board, tile)
                   : path.back();
    }

    [[nodiscard]] std::optional<Breach> breachIn(const Solution& draft, bool whole) const override {
        const auto [board, moves] = play(draft);
        if (moves < draft.size()) {
            return Breach{{TANSAKU_TR("Move %1 slides %2, which is not beside the blank."),
                           {moves + 1, draft[moves]}},
                          {{Role::Conflict, tiles::cellOf(board, draft[moves])}}};
        }
        if (!whole || board == puzzle_.target) {
            return std::nullopt;
        }
        Breach breach{{TANSAKU_TR("After the last move, the tiles are not yet at the target.")}};
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (board[cell] != puzzle_.target[cell] && board[cell] != tiles::blank) {
                breach.marks.push_back({Role::Conflict, cell});
            }
        }
        return breach;
    }

    [[nodiscard]] bool leadsTo(Path path, const Solution& solution,
                               const Habits& /*habits*/) const override {
        return path.size() <= solution.size() && solution[path.size() - 1] == path.back().value;
    }

    [[nodiscard]] std::optional<Choice> wayOn(Path path, const Solution& solution,
                                              std::optional<Choice> /*tried*/,
                                              const Habits& /*habits*/) const override {
        return wayOnInSequence(draftAt(path), solution);
    }

    [[nodiscard]] bool merges() const override { return true; }

    /// A judge's target is the usual one, and goes unsaid.
    [[nodiscard]] QString plainInput() const override {
        const bool usual = puzzle_.target == tiles::blankLast(puzzle_.cellCount());
        return rowsOf(puzzle_.start, puzzle_.width) +
               (usual ? QString() : u'\n' + rowsOf(puzzle_.target, puzzle_.width));
    }

    [[nodiscard]] QJsonObject plainSolution(const QStringList& words) const override {
        return {{"solution", listOf(words)}};
    }

private:
    struct Played {
        tiles::Board board;
        /// How many could be made.
        std::size_t moves = 0;
    };

    [[nodiscard]] bool canSlide(const tiles::Board& board, int tile) const {
        return puzzle_.distance(tiles::cellOf(board, tile), tiles::cellOf(board, tiles::blank)) ==
               1;
    }

    [[nodiscard]] Played play(const Solution& slid) const {
        Played played{puzzle_.start};
        while (played.moves < slid.size() && canSlide(played.board, slid[played.moves])) {
            tiles::slide(played.board, slid[played.moves++]);
        }
        return played;
    }

    const tiles::Puzzle& puzzle_;
};

} // namespace

std::unique_ptr<Dialect> tilesDialect(const Puzzle& puzzle, Goal /*goal*/) {
    return std::make_unique<TilesDialect>(std::get<tiles::Puzzle>(puzzle));
}

} // namespace tansaku::programs
