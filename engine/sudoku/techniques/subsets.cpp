// As many cells of a house as digits: the cells hold only those digits (naked), or the digits fit
// only those cells (hidden).

#include "engine/sudoku/techniques/finders.h"

namespace tansaku::sudoku {
namespace {

using enum Technique;

struct Size {
    Technique locked;
    Technique naked;
    Technique hidden;
    int nakedDifficulty;
    int hiddenDifficulty;
    /// For a hidden subset that leaves a single in its house.
    int directDifficulty;
};

const Size& sizeOf(int count) {
    static constexpr std::array sizes{Size{LockedPair, NakedPair, HiddenPair, 30, 34, 20},
                                      Size{LockedTriple, NakedTriple, HiddenTriple, 36, 40, 25},
                                      Size{NakedQuad, NakedQuad, HiddenQuad, 50, 54, 54}};
    return sizes.at(count - 2);
}

void addNaked(const Board& board, Findings& findings, const CellSet& cells, Digits digits) {
    const Size& size = sizeOf(cells.count());
    std::vector<int> houses = board.housesAround(cells);
    std::erase_if(houses, [&](int house) {
        return (board.candidates(board.cellsOf(house) - cells) & digits) == 0;
    });
    if (houses.empty()) {
        return;
    }
    const bool locked = houses.size() == 2;
    Sketch sketch(board, locked ? size.locked : size.naked, size.nakedDifficulty);
    sketch.mark(Role::Focus, cells, digits);
    for (const int house : houses) {
        sketch.house(house);
        sketch.remove(board.cellsOf(house) - cells, digits);
    }
    if (locked) {
        sketch.explain(TANSAKU_TR("Between them, %1 can hold only %2, so those digits "
                                  "go nowhere else in %3 or in %4."),
                       cells, allOf(digits), Region{houses[0]}, Region{houses[1]});
    } else {
        sketch.explain(TANSAKU_TR("Between them, %1 can hold only %2, so those digits "
                                  "go nowhere else in %3."),
                       cells, allOf(digits), Region{houses[0]});
    }
    findings.add(sketch);
}

void addHidden(const Board& board, Findings& findings, int house, std::uint32_t indices,
               Digits digits) {
    const CellSet cells = board.cellsAt(house, indices);
    const Digits others = board.candidates(cells) & ~digits;
    if (others == 0) {
        return;
    }
    bool direct = false;
    for (const int other : DigitsIn{others}) {
        direct = direct || std::has_single_bit(board.indices(other, house) & ~indices);
    }
    const Size& size = sizeOf(cells.count());
    Sketch sketch(board, size.hidden, direct ? size.directDifficulty : size.hiddenDifficulty);
    sketch.house(house);
    sketch.mark(Role::Focus, cells, digits);
    sketch.remove(cells, others);
    sketch.explain(TANSAKU_TR("In %1, %2 fit only in %3, so those cells can hold nothing else."),
                   Region{house}, allOf(digits), cells);
    findings.add(sketch);
}

/// A subset around a single is only that single and a smaller subset.
void dropSingles(std::vector<std::uint32_t>& masks) {
    std::ranges::replace_if(masks, std::has_single_bit<std::uint32_t>, 0);
}

} // namespace

void findNakedSubsets(const Board& board, Findings& findings, int count) {
    for (int house = 0; house < board.houseCount() && !findings.satisfied(); ++house) {
        std::vector<Digits> candidates = candidatesAlong(board, house);
        dropSingles(candidates);
        forEachUnion(candidates, count, count, [&](std::uint32_t indices, Digits digits) {
            if (std::popcount(digits) == count) {
                addNaked(board, findings, board.cellsAt(house, indices), digits);
            }
        });
    }
}

void findHiddenSubsets(const Board& board, Findings& findings, int count) {
    std::vector<std::uint32_t> places(board.size());
    for (int house = 0; house < board.houseCount() && !findings.satisfied(); ++house) {
        for (const int digit : DigitsIn{board.allDigits()}) {
            places[digit - 1] = board.indices(digit, house);
        }
        dropSingles(places);
        forEachUnion(places, count, count, [&](Digits digits, std::uint32_t indices) {
            if (std::popcount(indices) == count) {
                addHidden(board, findings, house, indices, digits);
            }
        });
    }
}

} // namespace tansaku::sudoku
