#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace tansaku::sudoku::fast {

constexpr int cellCount = 81;
constexpr std::uint16_t allDigits = 511;
/// A table, since no processor can predict a branch on which cells are blank.
constexpr std::array<std::uint16_t, 10> candidatesOfGiven{allDigits, 1,  2,  4,   8,
                                                          16,        32, 64, 128, 256};
/// Boards are turned between lanes and cells in tiles of this many words.
constexpr int tileWidth = 8;
constexpr int tileCount = 11;

constexpr int bandCount = 3;

/// Cells are stored by the diagonal of their box, then their place in it, then their band, so that
/// the three that a narrow sweep updates at once are neighbours.
constexpr int firstWordOfBox(int band, int stack) {
    return ((stack + 3 - band) % 3 * 27) + band;
}

inline constexpr std::array<std::uint8_t, cellCount> wordOfCell = [] {
    std::array<std::uint8_t, cellCount> words{};
    for (int cell = 0; cell < cellCount; ++cell) {
        const int place = (cell / 9 % 3 * 3) + (cell % 3);
        words[cell] = firstWordOfBox(cell / 27, cell % 9 / 3) + (place * bandCount);
    }
    return words;
}();

/// A 9×9 position: the candidates of each cell, at its `wordOfCell`, then the words below.
using Board = std::array<std::uint16_t, std::size_t{tileCount} * tileWidth>;
/// What `sweep` found: a cell to guess at, or a `Finding`.
constexpr int findingWord = cellCount;
/// How many guesses led here.
constexpr int depthWord = cellCount + 1;

enum Finding : std::uint8_t { stillChanging = cellCount, deadEnd, solved };

/// Boards that are propagated together, one in each vector lane.
class Lanes {
public:
    /// The same on every processor, so that a run repeats. Narrower vectors take several turns.
    static constexpr int count = 32;

    [[nodiscard]] std::uint16_t& word(int lane, int index) {
        return tiles_[index / tileWidth][(lane * tileWidth) + (index % tileWidth)];
    }

    [[nodiscard]] std::uint16_t& candidates(int lane, int cell) {
        return word(lane, wordOfCell[cell]);
    }

    void write(int lane, const Board& board) {
#pragma GCC unroll 11
        for (int tile = 0; tile < tileCount; ++tile) {
            std::memcpy(&tiles_[tile][lane * tileWidth], &board[tile * tileWidth], tileBytes);
        }
    }

    [[nodiscard]] Board read(int lane) const {
        Board board;
#pragma GCC unroll 11
        for (int tile = 0; tile < tileCount; ++tile) {
            std::memcpy(&board[tile * tileWidth], &tiles_[tile][lane * tileWidth], tileBytes);
        }
        return board;
    }

    /// Keeps the lowest candidate of the cell in the lane, and leaves the others to `rest`.
    void guess(int lane, int cell, Board& rest) {
        ++word(lane, depthWord);
        rest = read(lane);
        const int index = wordOfCell[cell];
        rest[index] &= rest[index] - 1;
        word(lane, index) ^= rest[index];
    }

    /// Propagates the first `used` lanes a little further, and sets the finding of each.
    void sweep(int used);

private:
    static constexpr std::size_t tileBytes = tileWidth * sizeof(std::uint16_t);

    alignas(64)
        std::array<std::array<std::uint16_t, std::size_t{count} * tileWidth>, tileCount> tiles_{};
};

} // namespace tansaku::sudoku::fast
