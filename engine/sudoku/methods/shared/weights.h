#pragma once

// Several methods give each option of the exact cover a weight, where 1 means "chosen".

#include "engine/search/observer.h"
#include "engine/sudoku/encodings/exact_cover.h"
#include "engine/sudoku/geometry.h"

#include <algorithm>

namespace tansaku::sudoku {

/// The option of a group that weighs most. The group must not be empty.
inline int heaviestOption(const ExactCover::Group& group, std::span<const double> weights) {
    return *std::ranges::max_element(group.options, {},
                                     [&](int option) { return weights[option]; });
}

/// Whether each group holds exactly one of the options.
inline bool coversExactly(const ExactCover& cover, std::span<const int> chosen) {
    std::vector<bool> covered(cover.groups.size());
    for (const int option : chosen) {
        for (const int group : cover.groupsOf[option]) {
            if (covered[group]) {
                return false;
            }
            covered[group] = true;
        }
    }
    return 4 * chosen.size() == cover.groups.size();
}

/// The heaviest option of each blank that has any.
inline std::vector<int> roundWeights(const ExactCover& cover, std::span<const double> weights) {
    std::vector<int> chosen;
    for (const ExactCover::Group& group : cover.groups) {
        if (group.isCell() && !group.options.empty()) {
            chosen.push_back(heaviestOption(group, weights));
        }
    }
    return chosen;
}

inline Overlay overlayOf(const Puzzle& puzzle, const ExactCover& cover,
                         std::span<const double> weights) {
    Overlay overlay{Overlay::Kind::CandidateHeat,
                    std::vector<float>(puzzle.givens.size() * puzzle.size())};
    for (int option = 0; option < std::ssize(cover.options); ++option) {
        const auto [cell, digit] = cover.options[option];
        if (puzzle.givens[cell] == 0) {
            overlay.numbers[(cell * puzzle.size()) + digit - 1] =
                static_cast<float>(std::clamp(weights[option], 0.0, 1.0));
        }
    }
    return overlay;
}

/// Draws the weights over the board. A blank shows a digit once that digit has nearly all of its
/// weight, so that doubt stays visible as shades.
template <class Observer>
void showWeights(Observer& observer, int panel, const Puzzle& puzzle, const ExactCover& cover,
                 std::span<const double> weights) {
    if constexpr (Observer::watching) {
        std::vector<double> totals(puzzle.givens.size());
        for (int option = 0; option < std::ssize(cover.options); ++option) {
            totals[cover.options[option].variable] += std::max(weights[option], 0.0);
        }
        std::vector<int> digits = puzzle.givens;
        for (const int option : roundWeights(cover, weights)) {
            const auto [cell, digit] = cover.options[option];
            if (digits[cell] == 0 && weights[option] > 0.95 * std::max(totals[cell], 1.0)) {
                digits[cell] = digit;
            }
        }
        observer.setAll(digits);
        observer.draw(panel, [&] { return overlayOf(puzzle, cover, weights); });
    }
}

/// Why a method that needs a weight in every group cannot start, or nothing.
inline Message findEmptyGroup(const ExactCover& cover) {
    for (const ExactCover::Group& group : cover.groups) {
        if (group.options.empty() && group.isCell()) {
            return {TANSAKU_TR("%1 has no candidate, so this method cannot start."),
                    {group.place()}};
        }
        if (group.options.empty()) {
            return {TANSAKU_TR("%1 has no place in %2, so this method cannot start."),
                    {Value{group.digit}, group.place()}};
        }
    }
    return {};
}

/// Shows the candidates, and gives up on that line of pseudo-code if a group is empty.
template <class Observer>
bool canStart(Observer& observer, Search& search, int line, const Puzzle& puzzle,
              const ExactCover& cover) {
    if constexpr (Observer::watching) {
        observer.setAllCandidates(directCandidates(puzzle));
    }
    const Message obstacle = findEmptyGroup(cover);
    if (!obstacle.empty()) {
        observer.step(line, obstacle);
        search.giveUp(obstacle);
    }
    return obstacle.empty();
}

/// Puts the chosen options on the board and hands them in.
template <class Observer>
void submitOptions(Observer& observer, const ExactCover& cover, std::span<const int> chosen) {
    const Solution board = cover.board(chosen);
    observer.setAll(board);
    observer.submit(rootNode, board);
}

} // namespace tansaku::sudoku
