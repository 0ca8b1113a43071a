#pragma once

#include "engine/sudoku/geometry.h"
#include "engine/sudoku/techniques/cell_set.h"

#include <memory>

namespace tansaku::sudoku {

/// In the order in which `Geometry` numbers houses.
enum HouseKind : std::uint8_t { rowKind, columnKind, boxKind };

/// A position as a person sees it: the digits placed, and the candidates of every blank.
class Board {
public:
    /// The puzzle's givens, and what they and its restrictions leave to each blank.
    explicit Board(const Puzzle& puzzle);

    /// Also strikes the digit out of the cell's peers.
    void place(int cell, int digit);
    void eliminate(int cell, int digit);

    /// Turns the uniqueness techniques on. `proved` must have exactly one solution, and the
    /// position must have come from it.
    void relyOnUniqueness(const Puzzle& proved);
    [[nodiscard]] bool unique() const { return layout_->proved.has_value(); }
    /// The digits that the puzzle proved unique allows in a cell, whatever was struck out since.
    [[nodiscard]] Digits allowedAtFirst(int cell) const { return layout_->proved->allowed(cell); }

    [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
    [[nodiscard]] int size() const { return geometry_->size; }
    [[nodiscard]] int houseCount() const { return 3 * size(); }
    [[nodiscard]] Digits allDigits() const { return (1U << size()) - 1; }
    [[nodiscard]] int kindOf(int house) const { return house / size(); }
    [[nodiscard]] int houseOf(int cell, int kind) const { return geometry_->housesOf[cell][kind]; }
    /// The cell's index within its house of that kind.
    [[nodiscard]] int indexOf(int cell, int kind) const { return layout_->indices[cell][kind]; }
    [[nodiscard]] const CellSet& cellsOf(int house) const { return layout_->houses[house]; }
    /// The cells at those indices of a house.
    [[nodiscard]] CellSet cellsAt(int house, std::uint32_t indices) const;
    [[nodiscard]] const CellSet& peersOf(int cell) const { return layout_->peers[cell]; }
    [[nodiscard]] bool sees(int cell, int other) const { return peersOf(cell).contains(other); }
    /// The houses that hold all of the cells, which must be at least one.
    [[nodiscard]] std::vector<int> housesAround(const CellSet& cells) const;

    [[nodiscard]] const std::vector<int>& digits() const { return digits_; }
    [[nodiscard]] const CellSet& blanks() const { return blanks_; }
    /// None for a filled cell.
    [[nodiscard]] const std::vector<Digits>& candidates() const { return candidates_; }
    [[nodiscard]] Digits candidates(int cell) const { return candidates_[cell]; }
    [[nodiscard]] Digits candidates(const CellSet& cells) const;
    [[nodiscard]] int candidateCount(int cell) const { return std::popcount(candidates_[cell]); }
    [[nodiscard]] bool has(int cell, int digit) const {
        return (candidates_[cell] & digitBit(digit)) != 0;
    }
    /// The blanks with exactly that many candidates.
    [[nodiscard]] CellSet blanksWith(int count) const;
    /// The digits not yet placed in a house.
    [[nodiscard]] Digits missing(int house) const { return missing_[house]; }

    /// Where a digit is a candidate: anywhere, in a house, and as indices into that house.
    [[nodiscard]] const CellSet& places(int digit) const { return places_[digit]; }
    [[nodiscard]] CellSet places(int digit, int house) const {
        return places_[digit] & cellsOf(house);
    }
    [[nodiscard]] std::uint32_t indices(int digit, int house) const {
        return indices_[(house * size()) + digit - 1];
    }
    /// The places of a digit that see every one of the cells.
    [[nodiscard]] CellSet placesSeeing(int digit, const CellSet& cells) const;

private:
    struct Layout {
        std::vector<CellSet> houses;
        std::vector<CellSet> peers;
        std::vector<std::array<int, 3>> indices;
        std::optional<Puzzle> proved;
    };

    const Geometry* geometry_;
    /// What no move changes, shared between copies.
    std::shared_ptr<const Layout> layout_;
    std::vector<int> digits_;
    std::vector<Digits> candidates_;
    std::vector<Digits> missing_;
    std::vector<CellSet> places_;
    std::vector<std::uint32_t> indices_;
    CellSet blanks_;
};

/// A digit's only two places in a house. One of them holds it: a strong link.
struct ConjugatePair {
    int house = 0;
    int first = 0;
    int second = 0;
};

/// The same link, to be read from its other end.
inline ConjugatePair reversed(const ConjugatePair& pair) {
    return {pair.house, pair.second, pair.first};
}

/// Each pair in both directions.
std::vector<ConjugatePair> conjugatePairs(const Board& board, int digit);

} // namespace tansaku::sudoku
