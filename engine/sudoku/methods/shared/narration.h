#pragma once

// What the searches that fill a board cell by cell say and show alike.

#include "engine/search/event.h"
#include "engine/sudoku/geometry.h"

#include <algorithm>

namespace tansaku::sudoku {

/// Shows why a cell cannot take these digits: for each, marks one peer that holds it.
template <class Observer>
void markHolders(Observer& observer, const Geometry& geometry, const std::vector<int>& board,
                 int cell, Digits digits) {
    if constexpr (Observer::watching) {
        for (const int peer : geometry.peers[cell]) {
            if (board[peer] != 0 && (digits & digitBit(board[peer])) != 0) {
                digits &= ~digitBit(board[peer]);
                observer.mark(Role::Cause, peer);
            }
        }
    }
}

/// The step of a recursive call, made once `cell` has its digit.
template <class Observer>
void tellDescent(Observer& observer, int line, const std::vector<int>& board, int cell) {
    if constexpr (Observer::watching) {
        observer.mark(Role::Focus, cell);
        observer.step(line, TANSAKU_TR("Search on, one level deeper. Blanks left: %1."),
                      std::ranges::count(board, 0));
    }
}

} // namespace tansaku::sudoku
