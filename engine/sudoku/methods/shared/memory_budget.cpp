#include "engine/sudoku/methods/shared/memory_budget.h"

#include "engine/sudoku/digits.h"
#include "engine/sudoku/geometry.h"

#include <cmath>

namespace tansaku::sudoku {
namespace {

constexpr double megabyte = 1024.0 * 1024.0;
/// A forecast is rough, so it must pass the cap this many times over.
constexpr double forecastMargin = 16;

} // namespace

Option memoryOption() {
    return {.id = "memory",
            .standard = 1024,
            .lowest = 1,
            .highest = 32768,
            .label = TANSAKU_TR("Memory cap (MB)"),
            .help = TANSAKU_TR("A run that needs more stops, and says how much.")};
}

MemoryBudget::MemoryBudget(Search& search)
    : search_(search), cap_(search.real("memory") * megabyte) {}

bool MemoryBudget::fits(double bytes) {
    const double total = held_ + bytes;
    const auto refuse = [&](Text why, double needed) {
        search_.giveUp({why, {std::ceil(needed / megabyte), cap_ / megabyte}});
        return false;
    };
    if (total > cap_) {
        return refuse(TANSAKU_TR("Going on needs at least %1 MB of memory, and the cap is %2 MB."),
                      total);
    }
    if (forecast_ && total >= nextForecastAt_) {
        nextForecastAt_ = 2 * total;
        if (const double expected = forecast_(); expected > forecastMargin * cap_) {
            return refuse(
                TANSAKU_TR(
                    "By a rough estimate, going on needs %1 MB of memory, and the cap is %2 MB."),
                expected);
        }
    }
    return true;
}

double likelyWidth(const Puzzle& puzzle) {
    constexpr std::size_t sampleSize = 500;
    const Geometry& geometry = Geometry::of(puzzle);
    const std::vector<Digits> candidates = directCandidates(puzzle);
    Random random(1);
    // A partial filling is the digits that it has put in each house.
    std::vector<std::vector<Digits>> sample{std::vector<Digits>(geometry.houses.size())};
    double width = 1;
    double widest = 1;
    for (int cell = 0; cell < puzzle.cellCount() && !sample.empty(); ++cell) {
        const auto [row, column, box] = geometry.housesOf[cell];
        std::vector<std::pair<std::size_t, int>> moves;
        for (std::size_t from = 0; from < sample.size(); ++from) {
            const std::vector<Digits>& used = sample[from];
            for (const int digit :
                 DigitsIn{candidates[cell] & ~(used[row] | used[column] | used[box])}) {
                moves.emplace_back(from, digit);
            }
        }
        width *= std::sqrt(static_cast<double>(moves.size()) / static_cast<double>(sample.size()));
        widest = std::max(widest, width);
        std::vector<std::vector<Digits>> next;
        while (!moves.empty() && next.size() < sampleSize) {
            const auto [from, digit] = random.pick(moves);
            next.push_back(sample[from]);
            for (const int house : {row, column, box}) {
                next.back()[house] |= digitBit(digit);
            }
        }
        sample = std::move(next);
    }
    return widest;
}

} // namespace tansaku::sudoku
