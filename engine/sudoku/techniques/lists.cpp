#include "engine/sudoku/techniques/lists.h"

namespace tansaku::sudoku {
namespace {

/// Stands above the 60 bits of the list itself. A plain house has none.
enum class Tag : std::uint8_t {
    None,
    AllInHouse,
    AnyInHouse,
    FewCells,
    ManyCells,
    AllDigits,
    AnyDigit,
    Lines,
};

constexpr int tagShift = 60;
constexpr int houseShift = 32;
/// Cells that share no house take one field each, counted from 1 so that 0 ends the list.
constexpr int fieldBits = 10;
constexpr int fieldCount = tagShift / fieldBits;
/// There is no tag to spare, so this bit turns lines into houses of any kinds, a field each.
constexpr std::int64_t mixedHouses = std::int64_t{1} << (tagShift - 1);

Argument pack(Tag tag, std::int64_t bits) {
    return {Argument::Kind::Region, (static_cast<std::int64_t>(tag) << tagShift) | bits};
}

Argument packHouse(Tag tag, const Board& board, int house, const CellSet& cells) {
    std::int64_t bits = std::int64_t{house} << houseShift;
    for (const int cell : cells) {
        bits |= std::int64_t{1} << board.indexOf(cell, board.kindOf(house));
    }
    return pack(tag, bits);
}

std::string join(const std::vector<std::string>& words, bool alternatives,
                 const Translate& translate) {
    std::string list = words.empty() ? "" : words.front();
    for (std::size_t next = 1; next < words.size(); ++next) {
        const Text last = alternatives ? TANSAKU_TR("%1 or %2") : TANSAKU_TR("%1 and %2");
        const Text pattern = next + 1 == words.size() ? last : TANSAKU_TR("%1, %2");
        list = fillGaps(translate(pattern), {list, words[next]});
    }
    return list;
}

} // namespace

Argument allOf(const Board& board, const CellSet& cells) {
    const int count = cells.count();
    if (count > fieldCount) {
        if (const std::vector<int> houses = board.housesAround(cells); !houses.empty()) {
            return packHouse(Tag::AllInHouse, board, houses.front(), cells);
        }
    }
    const int named = count > fieldCount ? fieldCount - 1 : count;
    std::int64_t bits = std::int64_t{count - named} << (named * fieldBits);
    auto cell = cells.begin();
    for (int field = 0; field < named; ++field, ++cell) {
        bits |= std::int64_t{*cell + 1} << (field * fieldBits);
    }
    return pack(named == count ? Tag::FewCells : Tag::ManyCells, bits);
}

Argument anyOf(const Board& board, const CellSet& cells) {
    return packHouse(Tag::AnyInHouse, board, board.housesAround(cells).at(0), cells);
}

Argument allOf(Digits digits) {
    return pack(Tag::AllDigits, digits);
}

Argument anyOf(Digits digits) {
    return pack(Tag::AnyDigit, digits);
}

Argument linesOf(int kind, std::uint32_t lines) {
    return pack(Tag::Lines, (std::int64_t{kind} << houseShift) | lines);
}

Argument housesOf(const std::vector<int>& houses) {
    std::int64_t bits = mixedHouses;
    for (std::size_t field = 0; field < houses.size(); ++field) {
        bits |= std::int64_t{houses[field] + 1} << (field * fieldBits);
    }
    return pack(Tag::Lines, bits);
}

bool isList(const Argument& argument) {
    return argument.kind == Argument::Kind::Region && (argument.payload >> tagShift) > 0;
}

std::string writeList(const Puzzle& puzzle, const Argument& list, const Namer& namer,
                      const Translate& translate) {
    const auto tag = static_cast<Tag>(list.payload >> tagShift);
    std::int64_t bits = list.payload & ((std::int64_t{1} << tagShift) - 1);
    std::vector<std::string> words;
    if (tag == Tag::FewCells || tag == Tag::ManyCells) {
        for (; bits != 0; bits >>= fieldBits) {
            const int field = static_cast<int>(bits % (1 << fieldBits));
            const bool rest = tag == Tag::ManyCells && bits == field;
            words.push_back(rest ? render({TANSAKU_TR("%1 more cells"), {field}}, namer, translate)
                                 : namer(Variable{field - 1}, translate));
        }
        return join(words, false, translate);
    }
    if (tag == Tag::Lines && bits >= mixedHouses) {
        for (bits -= mixedHouses; bits != 0; bits >>= fieldBits) {
            words.push_back(
                namer(Region{static_cast<int>(bits % (1 << fieldBits)) - 1}, translate));
        }
        return join(words, false, translate);
    }
    const auto house = static_cast<int>(bits >> houseShift);
    for (const int index : IndicesIn{static_cast<std::uint32_t>(bits)}) {
        if (tag == Tag::AllInHouse || tag == Tag::AnyInHouse) {
            words.push_back(namer(Variable{Geometry::of(puzzle).houses[house][index]}, translate));
        } else {
            words.push_back(tag == Tag::Lines ? std::to_string(index + 1)
                                              : namer(Value{index + 1}, translate));
        }
    }
    std::string joined = join(words, tag == Tag::AnyInHouse || tag == Tag::AnyDigit, translate);
    if (tag != Tag::Lines) {
        return joined;
    }
    return fillGaps(translate(house == rowKind ? TANSAKU_TR("rows %1") : TANSAKU_TR("columns %1")),
                    {joined});
}

} // namespace tansaku::sudoku
