#pragma once

#include "engine/sudoku/techniques/board.h"

namespace tansaku::sudoku {

/// The rules as one kind of constraint. A *need* must hold exactly one of its options: a cell needs
/// a digit, and a house needs a place for each digit. A candidate is an option of four needs.
/// Both are plain numbers, since suppositions are followed by the million.
class Needs {
public:
    static constexpr int none = -1;

    struct Membership {
        int need = 0;
        std::uint32_t option = 0;
    };

    explicit Needs(const Board& board)
        : size_(board.size()), cells_(static_cast<int>(board.digits().size())),
          options_(count() * size_), memberships_(cells_ * size_) {
        for (int cell = 0; cell < cells_; ++cell) {
            for (int digit = 1; digit <= size_; ++digit) {
                const int candidate = candidateOf({cell, digit});
                choices_.push_back({cell, digit});
                enrol(candidate, 0, cell, digit - 1);
                for (const int kind : {rowKind, columnKind, boxKind}) {
                    enrol(candidate, kind + 1, needOf(board.houseOf(cell, kind), digit),
                          board.indexOf(cell, kind));
                }
            }
        }
    }

    /// The cells come first, each under its own number.
    [[nodiscard]] int count() const { return 4 * cells_; }
    [[nodiscard]] int needOf(int house, int digit) const {
        return cells_ + (house * size_) + digit - 1;
    }
    [[nodiscard]] bool isCell(int need) const { return need < cells_; }
    [[nodiscard]] int houseOf(int need) const { return (need - cells_) / size_; }
    [[nodiscard]] int digitOf(int need) const { return ((need - cells_) % size_) + 1; }

    [[nodiscard]] int candidateOf(Choice choice) const {
        return (choice.variable * size_) + choice.value - 1;
    }
    [[nodiscard]] Choice choiceOf(int candidate) const { return choices_[candidate]; }
    [[nodiscard]] int optionAt(int need, int index) const {
        return options_[(need * size_) + index];
    }
    /// Its cell, row, column and box.
    [[nodiscard]] const std::array<Membership, 4>& membershipsOf(int candidate) const {
        return memberships_[candidate];
    }
    [[nodiscard]] bool serves(int candidate, int need) const {
        return std::ranges::count(memberships_[candidate], need, &Membership::need) != 0;
    }
    /// With a bit for each that the board leaves.
    [[nodiscard]] std::uint32_t optionsOn(const Board& board, int need) const {
        return isCell(need) ? board.candidates(need) : board.indices(digitOf(need), houseOf(need));
    }

private:
    void enrol(int candidate, int place, int need, int index) {
        memberships_[candidate][place] = {need, 1U << index};
        options_[(need * size_) + index] = candidate;
    }

    int size_;
    int cells_;
    std::vector<int> options_;
    std::vector<std::array<Membership, 4>> memberships_;
    std::vector<Choice> choices_;
};

} // namespace tansaku::sudoku
