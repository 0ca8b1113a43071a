#pragma once

#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/shared/narration.h"

#include <algorithm>

namespace tansaku::sudoku {

/// A board with pencil marks that narrates its own changes and can take them back: what forward
/// checking and the methods built on it share. Whatever takes a `line` is one step on that line.
template <class Observer> class PencilGrid {
public:
    PencilGrid(const Puzzle& puzzle, Search& search)
        : geometry_(Geometry::of(puzzle)), observer_(search), board_(puzzle.givens),
          candidates_(directCandidates(puzzle)) {}

    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] const std::vector<int>& board() const { return board_; }
    /// None in a filled cell.
    [[nodiscard]] Digits candidates(int cell) const { return candidates_[cell]; }

    [[nodiscard]] bool full() const { return firstBlank() == std::ssize(board_); }
    [[nodiscard]] int firstBlank() const { return std::ranges::find(board_, 0) - board_.begin(); }
    /// For `takeBack` to return to.
    [[nodiscard]] std::size_t moment() const { return trail_.size(); }

    /// Returns a blank that has no candidate, if there is one.
    std::optional<int> pencilIn(int line) {
        for (int cell = 0; cell < std::ssize(board_); ++cell) {
            candidates_[cell] = board_[cell] == 0 ? candidates_[cell] : 0;
        }
        observer_.setAllCandidates(candidates_);
        observer_.step(line, TANSAKU_TR("Pencil into each blank the digits that no given in "
                                        "its row, column or box rules out."));
        for (int cell = 0; cell < std::ssize(board_); ++cell) {
            if (board_[cell] == 0 && candidates_[cell] == 0) {
                return cell;
            }
        }
        return std::nullopt;
    }

    void submit(int line, Node node) {
        observer_.submit(node, board_);
        observer_.step(line, TANSAKU_TR("No blank is left: a solution."));
    }

    /// The first of the blanks with the fewest candidates.
    int pickFewest(int line) {
        int best = -1;
        int fewest = geometry_.size + 1;
        for (int cell = 0; cell < std::ssize(board_) && fewest > 1; ++cell) {
            if (board_[cell] == 0 && std::popcount(candidates_[cell]) < fewest) {
                best = cell;
                fewest = std::popcount(candidates_[cell]);
            }
        }
        markOptions(best);
        observer_.step(line, TANSAKU_TR("No blank has fewer candidates than %1, with %2."),
                       Variable{best}, fewest);
        return best;
    }

    void tryDigit(int line, int cell, int digit) {
        const bool only = std::has_single_bit(candidates_[cell]);
        write(cell, digit);
        observer_.step(line,
                       only ? TANSAKU_TR("Put %1 in %2: it is the only candidate.")
                            : TANSAKU_TR("Try %1 in %2."),
                       Value{digit}, Variable{cell});
    }

    /// Fills a cell. The caller ends the step, and then calls `strikeFromPeers`.
    void write(int cell, int digit) {
        trail_.push_back({cell, candidates_[cell]});
        board_[cell] = digit;
        candidates_[cell] = 0;
        observer_.set(cell, digit);
        observer_.setCandidates(cell, 0);
        observer_.mark(Role::Focus, cell);
    }

    /// Returns a peer that loses its last candidate, if one does.
    std::optional<int> strikeFromPeers(int line, int cell) {
        const int digit = board_[cell];
        int struck = 0;
        std::optional<int> emptied;
        for (const int peer : geometry_.peers[cell]) {
            if ((candidates_[peer] & digitBit(digit)) != 0) {
                trail_.push_back({peer, candidates_[peer]});
                candidates_[peer] &= ~digitBit(digit);
                observer_.removeCandidate(peer, digit);
                emptied = candidates_[peer] == 0 ? peer : emptied;
                ++struck;
            }
        }
        if (struck == 0) {
            return std::nullopt;
        }
        observer_.mark(Role::Cause, cell);
        if (struck == 1) {
            observer_.step(line, TANSAKU_TR("The %1 in %2 strikes that candidate from %3."),
                           Value{digit}, Variable{cell}, Variable{trail_.back().cell});
        } else {
            observer_.step(line,
                           TANSAKU_TR("The %1 in %2 strikes that candidate from %3 "
                                      "cells of its row, column and box."),
                           Value{digit}, Variable{cell}, struck);
        }
        return emptied;
    }

    /// Prunes the node, because the cell has no candidate.
    void failAt(int line, Node node, int cell) {
        observer_.prune(node);
        observer_.mark(Role::Conflict, cell);
        markHolders(cell, ~Digits{0});
        observer_.step(line,
                       TANSAKU_TR("A dead end: %1 has no candidate left, since every "
                                  "digit it could take is in a cell it sees."),
                       Variable{cell});
    }

    /// Undoes the digit that was tried at that moment, and all that came of it.
    void takeBack(int line, Node node, std::size_t moment) {
        const int tried = trail_[moment].cell;
        const Value digit{board_[tried]};
        for (; trail_.size() > moment; trail_.pop_back()) {
            const auto [cell, candidates] = trail_.back();
            board_[cell] = 0;
            candidates_[cell] = candidates;
            observer_.set(cell, 0);
            observer_.setCandidates(cell, candidates);
        }
        observer_.backtrack(node);
        observer_.mark(Role::Focus, tried);
        observer_.step(line, TANSAKU_TR("Take %1 out of %2, and undo all that followed from it."),
                       digit, Variable{tried});
    }

    void markOptions(int cell) {
        observer_.mark(Role::Focus, cell);
        for (const int digit : DigitsIn{candidates_[cell]}) {
            observer_.mark(Role::Option, cell, digit);
        }
    }

    /// For each of the digits, marks one peer of the cell that holds it.
    void markHolders(int cell, Digits digits) {
        sudoku::markHolders(observer_, geometry_, board_, cell, digits);
    }

private:
    /// A cell that was blank, and its candidates then.
    struct Change {
        int cell;
        Digits candidates;
    };

    const Geometry& geometry_;
    Observer observer_;
    std::vector<int> board_;
    std::vector<Digits> candidates_;
    std::vector<Change> trail_;
};

} // namespace tansaku::sudoku
