// Take a random full grid, clear cells while one solution remains, and put back those that make the
// puzzle too hard. If it is then too easy, start on another grid.

#include "engine/sudoku/generator.h"

#include "engine/search/engine.h"
#include "engine/search/random.h"
#include "engine/sudoku/techniques/ladder.h"

#include <numeric>
#include <span>

namespace tansaku::sudoku {
namespace {

struct Named {
    std::string_view id;
    Text name;
};

constexpr std::array symmetryNames{Named{"none", TANSAKU_TR("No symmetry")},
                                   Named{"half-turn", TANSAKU_TR("Half turn")},
                                   Named{"quarter-turn", TANSAKU_TR("Quarter turn")},
                                   Named{"left-right", TANSAKU_TR("Left and right")},
                                   Named{"top-bottom", TANSAKU_TR("Top and bottom")},
                                   Named{"diagonal", TANSAKU_TR("Diagonal")}};

/// A random walk through full grids. It needs no search, so it is as quick at 25×25 as at 4×4.
class GridWalk {
public:
    GridWalk(const Puzzle& shape, Random& random)
        : grid_(shape), geometry_(Geometry::of(shape)), random_(random) {
        const int size = grid_.size();
        for (int cell = 0; cell < grid_.cellCount(); ++cell) {
            const int row = cell / size;
            const int shift = (row % grid_.boxRows * grid_.boxColumns) + (row / grid_.boxRows);
            grid_.givens[cell] = ((cell + shift) % size) + 1;
        }
        constexpr int strolls = 30;
        for (int stroll = 0; stroll < strolls; ++stroll) {
            next();
        }
    }

    const Puzzle& next() {
        for (int move = 0; move < grid_.cellCount() / 2; ++move) {
            swapDigits();
            swapAcross(rowKind, grid_.boxRows);
            swapAcross(columnKind, grid_.boxColumns);
        }
        return grid_;
    }

private:
    /// Exchanges two digits in one cell, then in every cell that the exchange upsets.
    void swapDigits() {
        const int start = random_.below(grid_.cellCount());
        const int both = grid_.givens[start] + random_.between(1, grid_.size());
        if (both == 2 * grid_.givens[start]) {
            return;
        }
        std::vector<int> upset{start};
        grid_.givens[start] = both - grid_.givens[start];
        while (!upset.empty()) {
            const int cell = upset.back();
            upset.pop_back();
            for (const int peer : geometry_.peers[cell]) {
                if (grid_.givens[peer] == grid_.givens[cell]) {
                    grid_.givens[peer] = both - grid_.givens[peer];
                    upset.push_back(peer);
                }
            }
        }
    }

    /// Exchanges the cells of two lines through the same boxes, until neither repeats a digit.
    void swapAcross(int kind, int linesInBox) {
        const int line = (kind * grid_.size()) + random_.below(grid_.size());
        const std::vector<int>& one = geometry_.houses[line];
        const std::vector<int>& other =
            geometry_.houses[line - (line % linesInBox) + random_.below(linesInBox)];
        int index = random_.below(grid_.size());
        const int lost = grid_.givens[one[index]];
        for (int gained = 0; gained != lost;) {
            gained = grid_.givens[other[index]];
            const auto repeat =
                std::ranges::find(one, gained, [&](int cell) { return grid_.givens[cell]; });
            std::swap(grid_.givens[one[index]], grid_.givens[other[index]]);
            index = static_cast<int>(repeat - one.begin());
        }
    }

    Puzzle grid_;
    const Geometry& geometry_;
    Random& random_;
};

/// Cells that are cleared together to keep the symmetry.
using Orbit = std::vector<int>;

Puzzle without(Puzzle puzzle, std::span<const Orbit> orbits) {
    for (const Orbit& orbit : orbits) {
        for (const int cell : orbit) {
            puzzle.givens[cell] = 0;
        }
    }
    return puzzle;
}

class Generator {
public:
    Generator(const Recipe& recipe, const Puzzle& shape, const std::stop_token& stop)
        : recipe_(recipe), patience_{stop}, random_(recipe.seed), walk_(shape, random_) {
        for (int cell = 0; cell < shape.cellCount(); ++cell) {
            Orbit orbit{cell};
            for (int image = imageOf(cell, recipe.size, recipe.symmetry); image != cell;
                 image = imageOf(image, recipe.size, recipe.symmetry)) {
                orbit.push_back(image);
            }
            if (std::ranges::min(orbit) == cell) {
                orbits_.push_back(std::move(orbit));
            }
        }
    }

    Generated run() {
        const int grids = gridsToTry();
        for (int tried = 0; tried < grids && !stopped(); ++tried) {
            grid_ = walk_.next();
            const std::optional<Puzzle> puzzle = ease(dig());
            if (!puzzle) {
                continue;
            }
            const std::optional<Rating> rating = rate(*puzzle, grid_.givens, patience_);
            if (rating && rating->grade() == recipe_.grade.value_or(rating->grade())) {
                return {.puzzle = puzzle, .rating = *rating, .caveat = caveatOn(*puzzle)};
            }
        }
        if (stopped()) {
            return {.failure = {TANSAKU_TR("The generator was stopped.")}};
        }
        return {.failure = {TANSAKU_TR("None of the %1 grids tried gave such a puzzle. Another "
                                       "size, symmetry or seed may, if there is one."),
                            {grids}}};
    }

private:
    enum class Fit : std::uint8_t { TooEasy, Right, TooHard };

    [[nodiscard]] bool stopped() const { return patience_.stop.stop_requested(); }

    [[nodiscard]] int gridsToTry() const {
        if (recipe_.size <= 9) {
            return recipe_.size == 4 ? 1000 : 10'000;
        }
        return recipe_.size <= 12 ? 500 : 50;
    }

    /// The orbits that can all go and leave one solution, in the order in which they went.
    std::vector<Orbit> dig() {
        // On a large grid the last few proofs would take hours, so an unproved orbit stays.
        Patience proving = patience_;
        proving.nodes = recipe_.size > 9 ? 1000 : proving.nodes;
        // Beginners expect a well-filled grid as well as simple steps.
        int blanksLeft = grid_.cellCount() * (recipe_.grade == Grade::Easy ? 5 : 9) / 9;
        blanksLeft = recipe_.size == 4 ? grid_.cellCount() : blanksLeft;
        random_.shuffle(orbits_);
        std::vector<Orbit> gone;
        Puzzle puzzle = grid_;
        for (const Orbit& orbit : orbits_) {
            if (std::ssize(orbit) > blanksLeft || stopped()) {
                continue;
            }
            Puzzle fewer = without(puzzle, {&orbit, 1});
            if (upToTwoSolutions(fewer, proving).unique()) {
                puzzle = std::move(fewer);
                gone.push_back(orbit);
                blanksLeft -= static_cast<int>(orbit.size());
            }
        }
        return gone;
    }

    /// Leaves in the orbits whose loss makes the puzzle too hard. More givens keep it unique.
    [[nodiscard]] std::optional<Puzzle> ease(std::vector<Orbit> gone) const {
        std::size_t safe = 0;
        while (!stopped()) {
            const Fit whole = fitOf(without(grid_, gone));
            if (whole != Fit::TooHard) {
                return whole == Fit::Right ? std::optional(without(grid_, gone)) : std::nullopt;
            }
            // Clearing the first `safe` is not too hard, and clearing the first `unsafe` is.
            for (std::size_t unsafe = gone.size(); unsafe - safe > 1;) {
                const std::size_t middle = std::midpoint(safe, unsafe);
                const Fit fit = fitOf(without(grid_, std::span(gone).first(middle)));
                (fit == Fit::TooHard ? unsafe : safe) = middle;
            }
            gone.erase(gone.begin() + static_cast<std::ptrdiff_t>(safe));
        }
        return std::nullopt;
    }

    [[nodiscard]] Fit fitOf(const Puzzle& puzzle) const {
        if (recipe_.technique) {
            return fitOf(puzzle, *recipe_.technique);
        }
        if (!recipe_.grade) {
            return Fit::Right;
        }
        const auto rating = rate(puzzle, grid_.givens, patience_, ceilingOf(*recipe_.grade));
        if (!rating) {
            return Fit::TooHard;
        }
        return rating->grade() == recipe_.grade ? Fit::Right : Fit::TooEasy;
    }

    [[nodiscard]] Fit fitOf(const Puzzle& puzzle, Technique technique) const {
        Board board(puzzle);
        board.relyOnUniqueness(puzzle);
        bool used = false;
        while (!board.blanks().empty()) {
            const std::optional<Step> step = stepUpTo(board, [&] { return stopped(); }, technique);
            if (!step) {
                return technique == Technique::Guess ? Fit::Right : Fit::TooHard;
            }
            used = used || step->technique == technique;
            apply(*step, board);
        }
        return used ? Fit::Right : Fit::TooEasy;
    }

    [[nodiscard]] Message caveatOn(const Puzzle& puzzle) const {
        if (!recipe_.technique) {
            return {};
        }
        Board board(puzzle);
        board.relyOnUniqueness(puzzle);
        while (!board.blanks().empty()) {
            const std::optional<Step> step = simplestStep(board, [&] { return stopped(); });
            if (!step || step->technique == recipe_.technique) {
                return {};
            }
            apply(*step, board);
        }
        return {TANSAKU_TR("In this puzzle, hints find a way round the technique asked for (%1). "
                           "Try another seed."),
                {techniqueName(*recipe_.technique)}};
    }

    const Recipe& recipe_;
    Patience patience_;
    Random random_;
    GridWalk walk_;
    std::vector<Orbit> orbits_;
    Puzzle grid_;
};

} // namespace

std::string_view symmetryId(Symmetry symmetry) {
    return symmetryNames.at(static_cast<std::size_t>(symmetry)).id;
}

std::optional<Symmetry> symmetryFromId(std::string_view id) {
    const auto* found = std::ranges::find(symmetries, id, symmetryId);
    return found == symmetries.end() ? std::nullopt : std::optional(*found);
}

Text symmetryName(Symmetry symmetry) {
    return symmetryNames.at(static_cast<std::size_t>(symmetry)).name;
}

int imageOf(int cell, int size, Symmetry symmetry) {
    const int row = cell / size;
    const int column = cell % size;
    const int last = size - 1;
    switch (symmetry) {
    case Symmetry::HalfTurn:
        return ((last - row) * size) + last - column;
    case Symmetry::QuarterTurn:
        return (column * size) + last - row;
    case Symmetry::LeftRight:
        return (row * size) + last - column;
    case Symmetry::TopBottom:
        return ((last - row) * size) + column;
    case Symmetry::Diagonal:
        return (column * size) + row;
    default:
        return cell;
    }
}

Generated generate(const Recipe& recipe, const std::stop_token& stop) {
    const std::optional<Puzzle> shape = emptyPuzzle(recipe.size);
    if (!shape) {
        throw Refusal(
            {TANSAKU_TR("No sudoku has %1 rows: try 4, 6, 9, 12, 16 or 25."), {recipe.size}});
    }
    if (recipe.size == 4 && recipe.grade.value_or(Grade::Easy) != Grade::Easy) {
        return {
            .failure = {TANSAKU_TR("Every 4×4 with one solution is easy. Choose a larger size.")},
            .impossible = true};
    }
    return Generator(recipe, *shape, stop).run();
}

} // namespace tansaku::sudoku
