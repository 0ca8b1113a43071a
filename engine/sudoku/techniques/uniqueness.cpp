// Patterns whose digits could be swapped to give a second solution. A puzzle that has been proved
// to have only one cannot end in such a pattern.

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

/// Four blanks in two rows, two columns and two boxes, which must not end up as just two digits.
class Rectangle {
public:
    /// The corners go round the rectangle.
    Rectangle(const Board& board, Findings& findings, const std::array<int, 4>& corners,
              Digits pair)
        : board_(board), findings_(findings), corners_(corners), pair_(pair),
          cells_{corners[0], corners[1], corners[2], corners[3]} {
        for (const int corner : corners) {
            (board.candidates(corner) == pair ? floor_ : roof_).insert(corner);
        }
        extras_ = board.candidates(roof_) & ~pair;
    }

    void examine() {
        if (roof_.count() == 1) {
            oneWayOut();
        } else if (std::has_single_bit(extras_)) {
            oneExtraDigit();
        }
        if (roof_.count() == 2 && extras_ != 0) {
            for (const int house : board_.housesAround(roof_)) {
                subsetsWithExtras(house);
                confinedToRoof(house);
            }
        }
        for (int corner = 0; corner < 4; ++corner) {
            for (const int digit : DigitsIn{floor_.contains(corners_[corner]) ? pair_ : 0}) {
                confinedOpposite(corner, digit);
            }
        }
    }

private:
    [[nodiscard]] Sketch draw(Technique technique, int difficulty) const {
        Sketch sketch(board_, technique, difficulty);
        sketch.mark(Role::Focus, cells_, pair_);
        return sketch;
    }

    [[nodiscard]] int partnerOf(int digit) const { return lowestDigit(pair_ ^ digitBit(digit)); }

    /// Whether the house's only places for the digit are its two corners.
    [[nodiscard]] bool confines(int house, int digit) const {
        return board_.places(digit, house) == (cells_ & board_.cellsOf(house));
    }

    void drawConfined(Sketch& sketch, int house, int digit) const {
        auto corner = cells_ & board_.cellsOf(house);
        const int first = corner.first();
        corner.erase(first);
        sketch.conjugates({house, first, corner.first()}, digit);
    }

    void oneWayOut() {
        Sketch sketch = draw(UniqueRectangle1, 45);
        sketch.remove(roof_, pair_);
        sketch.explain(TANSAKU_TR("With only %1 in %2, the two could be swapped for a "
                                  "second solution, so %3 must hold something else."),
                       allOf(pair_), cells_, roof_);
        findings_.add(sketch);
    }

    void oneExtraDigit() {
        const int extra = lowestDigit(extras_);
        const CellSet holders = roof_ & board_.places(extra);
        if (holders != roof_) {
            return;
        }
        const bool inLine = !board_.housesAround(roof_).empty();
        Sketch sketch = draw(inLine ? UniqueRectangle2 : UniqueRectangle5, inLine ? 45 : 46);
        sketch.mark(Role::Cause, roof_, extras_);
        sketch.remove(board_.placesSeeing(extra, roof_), extras_);
        sketch.explain(TANSAKU_TR("With only %1 in %2, the two could be swapped for a "
                                  "second solution, so one of %3 is %4."),
                       allOf(pair_), cells_, roof_, Value{extra});
        findings_.add(sketch);
    }

    /// The roof acts as one cell that holds the extra digits.
    void subsetsWithExtras(int house) {
        std::vector<Digits> candidates = candidatesAlong(board_, house);
        for (const int corner : roof_) {
            candidates[board_.indexOf(corner, board_.kindOf(house))] = 0;
        }
        constexpr int mostHelpers = 4;
        for (int helpers = 1; helpers <= mostHelpers; ++helpers) {
            const auto add = [&](std::uint32_t indices, Digits digits) {
                if (std::popcount(digits) == helpers + 1) {
                    addSubset(house, board_.cellsAt(house, indices), digits);
                }
            };
            forEachUnion(candidates, helpers, helpers + 1, add, 0, extras_);
        }
    }

    void addSubset(int house, const CellSet& helpers, Digits digits) {
        Sketch sketch = draw(UniqueRectangle3, 44 + helpers.count());
        sketch.mark(Role::Cause, helpers | roof_, digits);
        for (const int shared : board_.housesAround(helpers | roof_)) {
            sketch.house(shared);
            sketch.remove(board_.cellsOf(shared) - helpers - roof_, digits);
        }
        sketch.explain(TANSAKU_TR("To keep %1 from being swappable in %2, one of %3 "
                                  "must be %4; with %5, that uses up %6 in %7."),
                       allOf(pair_), cells_, roof_, anyOf(extras_), helpers, allOf(digits),
                       Region{house});
        findings_.add(sketch);
    }

    void confinedToRoof(int house) {
        for (const int digit : DigitsIn{pair_}) {
            if (!confines(house, digit)) {
                continue;
            }
            Sketch sketch = draw(UniqueRectangle4, 45);
            drawConfined(sketch, house, digit);
            sketch.remove(roof_, digitBit(partnerOf(digit)));
            sketch.explain(TANSAKU_TR("In %1, one of %2 must be %3; if the other were "
                                      "%4, the two digits could be swapped in %5."),
                           Region{house}, roof_, Value{digit}, Value{partnerOf(digit)}, cells_);
            findings_.add(sketch);
        }
    }

    /// Both lines through the corner opposite a two-candidate one keep the digit to the rectangle.
    void confinedOpposite(int corner, int digit) {
        const int start = corners_[corner];
        const int opposite = corners_[(corner + 2) % 4];
        const int row = board_.houseOf(opposite, rowKind);
        const int column = board_.houseOf(opposite, columnKind);
        if (!confines(row, digit) || !confines(column, digit)) {
            return;
        }
        const bool diagonal = floor_ == CellSet{start, opposite};
        Sketch sketch = draw(diagonal ? UniqueRectangle6 : HiddenRectangle, diagonal ? 46 : 48);
        drawConfined(sketch, row, digit);
        drawConfined(sketch, column, digit);
        if (diagonal && confines(board_.houseOf(start, rowKind), digit) &&
            confines(board_.houseOf(start, columnKind), digit)) {
            drawConfined(sketch, board_.houseOf(start, rowKind), digit);
            drawConfined(sketch, board_.houseOf(start, columnKind), digit);
            sketch.remove(roof_, digitBit(digit));
            sketch.explain(TANSAKU_TR("The places for %1 in %2 form an X-Wing; in %3 it "
                                      "would leave %4 to the other two corners, and "
                                      "the digits could be swapped."),
                           Value{digit}, cells_, roof_, Value{partnerOf(digit)});
        } else {
            sketch.step.technique = HiddenRectangle;
            sketch.step.difficulty = 48;
            sketch.remove({opposite}, digitBit(partnerOf(digit)));
            sketch.explain(TANSAKU_TR("If %1 were %2, then %3 would be %4 and %5 would "
                                      "be %2, and the two digits could be swapped for "
                                      "a second solution."),
                           Variable{opposite}, Value{partnerOf(digit)},
                           cells_ - CellSet{start, opposite}, Value{digit}, Variable{start});
        }
        findings_.add(sketch);
    }

    const Board& board_;
    Findings& findings_;
    std::array<int, 4> corners_;
    Digits pair_;
    CellSet cells_;
    /// The corners that hold just the pair, and the others.
    CellSet floor_;
    CellSet roof_;
    Digits extras_ = 0;
};

/// Whether the corners could still come to hold the pair, and the puzzle would allow the swap. A
/// candidate that has since been struck out does not matter to the swap; one that the puzzle itself
/// forbids does.
bool deadly(const Board& board, const std::array<int, 4>& corners, Digits pair) {
    Digits open = pair;
    for (const int corner : corners) {
        open &= board.allowedAtFirst(corner);
        for (const int house : board.geometry().housesOf[corner]) {
            open &= board.missing(house);
        }
    }
    const Digits one = board.candidates(corners[0]) & board.candidates(corners[2]) & pair;
    const Digits other = board.candidates(corners[1]) & board.candidates(corners[3]) & pair;
    return open == pair && one != 0 && other != 0 && (one | other) == pair;
}

} // namespace

void findUniqueRectangles(const Board& board, Findings& findings) {
    if (!board.unique()) {
        return;
    }
    // Every type has a corner with only the two digits.
    for (const int start : board.blanksWith(2)) {
        if (findings.finished()) {
            return;
        }
        const CellSet blanks = board.blanks() & board.peersOf(start);
        const CellSet& box = board.cellsOf(board.houseOf(start, boxKind));
        for (const int beside : blanks& board.cellsOf(board.houseOf(start, rowKind))) {
            for (const int below : blanks& board.cellsOf(board.houseOf(start, columnKind))) {
                const std::array corners{start, beside, below + beside - start, below};
                if (box.contains(beside) != box.contains(below) &&
                    deadly(board, corners, board.candidates(start))) {
                    Rectangle(board, findings, corners, board.candidates(start)).examine();
                }
            }
        }
    }
}

void findBugPlusOne(const Board& board, Findings& findings) {
    const CellSet odd = board.blanks() - board.blanksWith(2);
    if (!board.unique() || odd.count() != 1 || board.candidateCount(odd.first()) != 3) {
        return;
    }
    const int cell = odd.first();
    for (const int extra : DigitsIn{board.candidates(cell)}) {
        bool grave = true;
        for (int house = 0; house < board.houseCount(); ++house) {
            for (const int digit : DigitsIn{board.missing(house)}) {
                const bool spared = digit == extra && board.cellsOf(house).contains(cell);
                grave = grave && std::popcount(board.indices(digit, house)) == (spared ? 3 : 2);
            }
        }
        if (!grave) {
            continue;
        }
        Sketch sketch(board, BugPlusOne, 56);
        sketch.mark(Role::Focus, odd, digitBit(extra));
        sketch.mark(Role::Cause, board.peersOf(cell), digitBit(extra));
        sketch.settle(cell, extra);
        sketch.explain(TANSAKU_TR("Without %1 in %2, every blank would have two "
                                  "candidates and every digit two places in each "
                                  "house, which gives two solutions or none."),
                       Value{extra}, Variable{cell});
        findings.add(sketch);
    }
}

} // namespace tansaku::sudoku
