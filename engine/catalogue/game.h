#pragma once

#include "engine/catalogue/catalogue.h"

#include <map>

namespace tansaku {

/// What a player has on the board, for each of the variables that a trace would use.
struct Position {
    /// Givens included.
    std::vector<int> values;
    /// Pencil marks, bit d - 1 for digit d. 0 where the player has made none.
    std::vector<int> marks;
    /// From 1, one of the theme's colours.
    std::vector<int> colours;
    /// Notes that, unlike marks, are no list of all that a variable may take. Bits as for marks.
    /// Only the variables that have any are here.
    std::map<int, int> corners = {};
    /// The colours of single candidates, by variable and digit.
    std::map<std::pair<int, int>, int> tints = {};

    bool operator==(const Position&) const = default;
};

/// The colour of one candidate, as the value of a `Change`.
struct Tint {
    static constexpr int colourLimit = 256;

    int digit = 0;
    int colour = 0;

    [[nodiscard]] int packed() const { return (digit * colourLimit) + colour; }
    static Tint unpacked(int value) { return {value / colourLimit, value % colourLimit}; }
};

struct Change {
    enum class Layer : std::uint8_t { Values, Marks, Colours, Corners, Tints };

    Layer layer = Layer::Values;
    int variable = 0;
    int value = 0;

    bool operator==(const Change&) const = default;
};

/// What one undo takes back.
using Move = std::vector<Change>;

/// A game is its moves. Those past `played` were undone, and can be redone.
struct Game {
    std::vector<Move> moves = {};
    std::size_t played = 0;
    std::int64_t seconds = 0;
    int hints = 0;

    /// Plays a move, and forgets the undone ones.
    void play(Move move) {
        moves.resize(played++);
        moves.push_back(std::move(move));
    }
    bool operator==(const Game&) const = default;
};

void apply(const Move& move, Position& position);

/// The position after the game's played moves.
Position positionOf(const Puzzle& puzzle, const Game& game);

/// The move that turns one position into another.
Move difference(const Position& from, const Position& to);

} // namespace tansaku
