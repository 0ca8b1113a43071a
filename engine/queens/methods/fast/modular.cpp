#include "engine/queens/methods/fast/modular.h"

#include <algorithm>

namespace tansaku::queens::fast {
namespace {

/// No smaller prime has a safe pair of slopes.
constexpr std::array primes{11, 13, 17, 19, 23};
static_assert(primes.back() > largestCube);

/// Whether no step in any of the 26 directions keeps z − ax − by the same.
bool isSafe(int a, int b, int prime) {
    return std::ranges::none_of(std::array{a, b, a + b, a - b + prime},
                                [&](int slope) { return (slope + 1) % prime <= 2; });
}

std::vector<int> cut(const Puzzle& puzzle, int a, int b, int shift, int prime) {
    std::vector<int> cells;
    for (int column = 0; column < puzzle.classicCount(); ++column) {
        const int x = column % puzzle.size;
        const int y = column / puzzle.size;
        if (const int z = ((a * x) + (b * y) + shift) % prime; z < puzzle.size) {
            cells.push_back(puzzle.cellAt({x, y, z}));
        }
    }
    return cells;
}

/// The cut that keeps the most queens.
std::vector<int> bestCut(const Puzzle& puzzle, int a, int b, int prime) {
    std::vector<int> onLevel(prime);
    for (int column = 0; column < puzzle.classicCount(); ++column) {
        ++onLevel[((a * (column % puzzle.size)) + (b * (column / puzzle.size))) % prime];
    }
    int bestShift = 0;
    int most = 0;
    for (int shift = 0; shift < prime; ++shift) {
        int kept = 0;
        for (int z = 0; z < puzzle.size; ++z) {
            kept += onLevel[(z - shift + prime) % prime];
        }
        if (kept > most) {
            most = kept;
            bestShift = shift;
        }
    }
    return cut(puzzle, a, b, bestShift, prime);
}

} // namespace

std::vector<int> linearPlacement(const Puzzle& puzzle) {
    std::vector<int> best;
    if (puzzle.dimensions == 2) {
        return best;
    }
    // A cube one above a prime does best with the smaller cube's full placement in its corner.
    for (const int prime : primes) {
        const Puzzle inner{.size = std::min(puzzle.size, prime)};
        for (int a = 2; a <= prime / 2 && std::abs(prime - puzzle.size) <= 4; ++a) {
            for (int b = a + 1; b <= prime / 2; ++b) {
                std::vector<int> cells =
                    isSafe(a, b, prime) ? bestCut(inner, a, b, prime) : std::vector<int>{};
                if (cells.size() > best.size()) {
                    best.resize(cells.size());
                    std::ranges::transform(cells, best.begin(), [&](int cell) {
                        return puzzle.cellAt(inner.pointOf(cell));
                    });
                }
            }
        }
    }
    return best;
}

std::vector<int> primesNear(const Puzzle& puzzle) {
    const auto* above = std::ranges::upper_bound(primes, puzzle.size);
    return {above == primes.begin() ? above : above - 1, above + 1};
}

std::vector<int> randomLinearPlacement(const Puzzle& puzzle, int prime, Random& random) {
    int a = 0;
    int b = 0;
    while (!isSafe(a, b, prime)) {
        a = random.below(prime);
        b = random.below(prime);
    }
    const Puzzle inner{.size = std::min(puzzle.size, prime)};
    Point corner{};
    std::ranges::generate(corner, [&] { return random.between(0, puzzle.size - inner.size); });
    std::vector<int> cells = cut(inner, a, b, random.below(prime), prime);
    for (int& cell : cells) {
        cell = puzzle.cellAt(inner.pointOf(cell)) + puzzle.cellAt(corner);
    }
    return cells;
}

} // namespace tansaku::queens::fast
