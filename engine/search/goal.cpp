#include "engine/search/goal.h"

#include <algorithm>
#include <array>

namespace tansaku {
namespace {

constexpr std::array<std::string_view, 10> ids{"first",   "unique", "count",  "fewest",   "most",
                                               "classic", "best",   "routes", "shortest", "cover"};

} // namespace

std::string_view goalId(Goal goal) {
    return ids.at(static_cast<std::size_t>(goal));
}

std::optional<Goal> goalFromId(std::string_view id) {
    const auto* found = std::ranges::find(ids, id);
    if (found == ids.end()) {
        return std::nullopt;
    }
    return static_cast<Goal>(found - ids.begin());
}

} // namespace tansaku
