#pragma once

#include "engine/search/event.h"
#include "engine/sudoku/geometry.h"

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

} // namespace tansaku::sudoku
