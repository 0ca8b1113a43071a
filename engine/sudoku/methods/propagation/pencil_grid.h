#pragma once

#include "engine/search/observer.h"
#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/shared/causes.h"

#include <algorithm>

namespace tansaku::sudoku {

/// Where each of a `PencilGrid`'s steps stands in an engine's pseudo-code.
struct PencilLines {
    int pencil;
    int report;
    int guess;
    int strike;
    int fail;
    int undo;
};

/// A board with pencil marks that narrates its own changes and can take them back: what forward
/// checking and the methods built on it share.
template <class Observer> class PencilGrid {
public:
    PencilGrid(const Puzzle& puzzle, Search& search, PencilLines lines)
        : geometry_(Geometry::of(puzzle)), search_(search), observer_(search), lines_(lines),
          board_(puzzle.givens), candidates_(directCandidates(puzzle)) {}

    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] const std::vector<int>& board() const { return board_; }
    /// None in a filled cell.
    [[nodiscard]] Digits candidates(int cell) const { return candidates_[cell]; }

    /// Shows the first pencil marks. False, with the root pruned, when a blank has none.
    bool pencilIn() {
        for (int cell = 0; cell < std::ssize(board_); ++cell) {
            candidates_[cell] = board_[cell] == 0 ? candidates_[cell] : 0;
        }
        observer_.setAllCandidates(candidates_);
        observer_.step(lines_.pencil,
                       TANSAKU_TR("Pencil into each blank the digits that no given in "
                                  "its row, column or box rules out."));
        for (int cell = 0; cell < std::ssize(board_); ++cell) {
            if (board_[cell] == 0 && candidates_[cell] == 0) {
                failAt(rootNode, cell);
                return false;
            }
        }
        return true;
    }

    /// Hands in the board if no blank is left.
    bool reportIfFull(Node node) {
        if (std::ranges::find(board_, 0) != board_.end()) {
            return false;
        }
        observer_.submit(node, board_);
        observer_.step(lines_.report, TANSAKU_TR("No blank is left: a solution."));
        return true;
    }

    /// The first of the blanks with the fewest candidates, as a step on `line`.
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

    /// For each candidate of the cell: places it, strikes it from the peers, calls `descend` with
    /// the new node unless that left a peer with none, and undoes all that came of it.
    template <class Descend> void branch(Node node, int cell, const Descend& descend) {
        const Digits digits = candidates_[cell];
        observer_.announce(node, std::popcount(digits));
        for (const int digit : DigitsIn{digits}) {
            const std::size_t before = trail_.size();
            const Node child = observer_.open(node, {cell, digit});
            write(cell, digit);
            observer_.step(lines_.guess,
                           std::has_single_bit(digits)
                               ? TANSAKU_TR("Put %1 in %2: it is the only candidate.")
                               : TANSAKU_TR("Try %1 in %2."),
                           Value{digit}, Variable{cell});
            if (strikeFromPeers(child, cell) && !search_.done()) {
                descend(child);
            }
            if (search_.done()) {
                return;
            }
            rewind(before);
            observer_.backtrack(child);
            observer_.mark(Role::Focus, cell);
            observer_.step(lines_.undo,
                           TANSAKU_TR("Take %1 out of %2, and undo all that followed from it."),
                           Value{digit}, Variable{cell});
        }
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

    /// False, with the node pruned, when a peer loses its last candidate.
    bool strikeFromPeers(Node node, int cell) {
        const int digit = board_[cell];
        int struck = 0;
        int emptied = -1;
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
            return true;
        }
        observer_.mark(Role::Cause, cell);
        if (struck == 1) {
            observer_.step(lines_.strike,
                           TANSAKU_TR("The %1 in %2 strikes that candidate from %3."), Value{digit},
                           Variable{cell}, Variable{trail_.back().cell});
        } else {
            observer_.step(lines_.strike,
                           TANSAKU_TR("The %1 in %2 strikes that candidate from %3 "
                                      "cells of its row, column and box."),
                           Value{digit}, Variable{cell}, struck);
        }
        if (emptied >= 0) {
            failAt(node, emptied);
        }
        return emptied < 0;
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

    void markOptions(int cell) {
        observer_.mark(Role::Focus, cell);
        for (const int digit : DigitsIn{candidates_[cell]}) {
            observer_.mark(Role::Option, cell, digit);
        }
    }

    void failAt(Node node, int cell) {
        observer_.prune(node);
        observer_.mark(Role::Conflict, cell);
        markHolders(cell, ~Digits{0});
        observer_.step(lines_.fail,
                       TANSAKU_TR("A dead end: %1 has no candidate left, since every "
                                  "digit it could take is in a cell it sees."),
                       Variable{cell});
    }

    void rewind(std::size_t length) {
        for (; trail_.size() > length; trail_.pop_back()) {
            const auto [cell, candidates] = trail_.back();
            board_[cell] = 0;
            candidates_[cell] = candidates;
            observer_.set(cell, 0);
            observer_.setCandidates(cell, candidates);
        }
    }

    const Geometry& geometry_;
    Search& search_;
    Observer observer_;
    PencilLines lines_;
    std::vector<int> board_;
    std::vector<Digits> candidates_;
    std::vector<Change> trail_;
};

} // namespace tansaku::sudoku
