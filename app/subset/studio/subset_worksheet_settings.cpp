#include "app/subset/studio/subset_worksheet_settings.h"

#include "engine/search/random.h"

#include <numeric>

namespace tansaku {

subset::Puzzle pencilSubset(int items, int largest, Goal goal, std::uint64_t seed) {
    Random random(seed);
    subset::Puzzle puzzle;
    puzzle.items.resize(std::max(largest - 1, items));
    std::iota(puzzle.items.begin(), puzzle.items.end(), 2);
    random.shuffle(puzzle.items);
    puzzle.items.resize(items);
    const int taken = std::max(2, (items + random.below(2)) / 2);
    puzzle.target = std::reduce(puzzle.items.begin(), puzzle.items.begin() + taken);
    random.shuffle(puzzle.items);
    if (goal != Goal::Best) {
        return puzzle;
    }
    puzzle.target += random.below(3);
    for (const std::int64_t weight : puzzle.items) {
        // Values near the weights leave the bound some work, and a tie would leave the order open.
        std::int64_t value = weight + random.between(1, largest / 2);
        const auto ties = [&] {
            for (std::size_t other = 0; other < puzzle.values.size(); ++other) {
                if (puzzle.values[other] * weight == value * puzzle.items[other]) {
                    return true;
                }
            }
            return false;
        };
        while (ties()) {
            ++value;
        }
        puzzle.values.push_back(value);
    }
    return puzzle;
}

WorksheetSettings::Generator SubsetWorksheetSettings::generator() const {
    return
        [count = items, most = largest, aim = goal()](std::uint64_t seed, const std::stop_token&) {
            return Exercise{pencilSubset(count, most, aim, seed), aim};
        };
}

} // namespace tansaku
