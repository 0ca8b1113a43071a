#include "app/sudoku/studio/pencil_marks.h"

#include <algorithm>
#include <span>

namespace tansaku {
namespace {

using sudoku::Digits;

/// A mark that came alone was typed. A list that came at once is a hint's, a file's or the
/// automatic one, and so tidies itself as digits are placed.
std::vector<Digits> typedMarks(const Game& game, int cells) {
    std::vector<Digits> marks(cells);
    std::vector<Digits> typed(cells);
    for (const Move& move : std::span(game.moves).first(game.played)) {
        for (const auto& [layer, cell, value] : move) {
            if (layer == Change::Layer::Marks) {
                const Digits added = value & ~marks[cell];
                marks[cell] = value;
                typed[cell] = (typed[cell] & value) | (std::has_single_bit(added) ? added : 0);
            }
        }
    }
    return typed;
}

} // namespace

sudoku::Attempt attemptOf(const Position& position) {
    return {position.values, {position.marks.begin(), position.marks.end()}};
}

PencilMarks::PencilMarks(const sudoku::Puzzle& puzzle, const Game& game, const Position& position,
                         Settings settings)
    : puzzle_(puzzle), position_(position), settings_(settings),
      possible_(sudoku::candidatesOf(puzzle, {position.values})),
      candidates_(sudoku::candidatesOf(puzzle, attemptOf(position))),
      typed_(typedMarks(game, puzzle.cellCount())) {}

bool PencilMarks::listedUnasked(int cell) const {
    return settings_.automatic ? (marks(cell) & possible_[cell]) == 0
                               : marks(cell) == 0 && puzzle_.allowed(cell) != puzzle_.allDigits();
}

Digits PencilMarks::centre(int cell) const {
    if (settings_.automatic || listedUnasked(cell) || position_.values[cell] != 0) {
        return candidates_[cell];
    }
    return marks(cell) & (possible_[cell] | (settings_.hideImpossible ? 0 : typed_[cell]));
}

Digits PencilMarks::storedCorners(int cell) const {
    const auto found = position_.corners.find(cell);
    return found == position_.corners.end() ? 0 : found->second;
}

Digits PencilMarks::corners(int cell) const {
    return position_.values[cell] != 0
               ? 0
               : storedCorners(cell) & (settings_.hideImpossible ? possible_[cell] : ~Digits{0});
}

bool PencilMarks::typedOnly(int cell) const {
    return !settings_.automatic && !listedUnasked(cell) && (centre(cell) & ~typed_[cell]) == 0;
}

std::vector<int> PencilMarks::takers(std::vector<int> cells, int digit, bool hiding) const {
    std::erase_if(cells, [&](int cell) {
        return position_.values[cell] != 0 ||
               (hiding && (possible_[cell] & sudoku::digitBit(digit)) == 0);
    });
    return cells;
}

Move PencilMarks::toggleCentre(const std::vector<int>& cells, int digit) const {
    const Digits bit = sudoku::digitBit(digit);
    const std::vector<int> open =
        takers(cells, digit, settings_.automatic || settings_.hideImpossible);
    const bool add = std::ranges::any_of(open, [&](int cell) { return (centre(cell) & bit) == 0; });
    Move move;
    for (const int cell : open) {
        // Only what the player strikes out is kept, so that erasing a peer brings its digit back.
        const Digits before = listedUnasked(cell) ? puzzle_.allowed(cell) : marks(cell);
        const auto change = [&](Digits after) {
            move.push_back({Change::Layer::Marks, cell, static_cast<int>(after)});
        };
        if (add && (centre(cell) & bit) != 0) {
            continue;
        }
        // A mark that lay hidden in a list must go first, to come back as typed.
        if (!add || (before & bit) != 0) {
            change(before & ~bit);
        }
        if (add) {
            change(before | bit);
        }
    }
    return move;
}

Move PencilMarks::toggleCorner(const std::vector<int>& cells, int digit) const {
    const Digits bit = sudoku::digitBit(digit);
    const std::vector<int> open = takers(cells, digit, settings_.hideImpossible);
    const bool add =
        std::ranges::any_of(open, [&](int cell) { return (corners(cell) & bit) == 0; });
    Move move;
    for (const int cell : open) {
        const Digits after = add ? storedCorners(cell) | bit : storedCorners(cell) & ~bit;
        move.push_back({Change::Layer::Corners, cell, static_cast<int>(after)});
    }
    return move;
}

} // namespace tansaku
