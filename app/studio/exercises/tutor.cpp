#include "app/studio/exercises/tutor.h"

#include <algorithm>

namespace tansaku::exercises {

std::vector<Kind> Method::kinds() const {
    std::vector<Kind> all = extras;
    if (growsTree()) {
        all.insert(all.end(), {Kind::DrawTree, Kind::NumberNodes});
    } else {
        all.push_back(Kind::Moves);
    }
    if (style == Style::Frontier || style == Style::Bounding) {
        all.push_back(Kind::Frontier);
    }
    std::ranges::sort(all);
    return all;
}

const Method* Tutor::find(std::string_view engine, Goal goal) const {
    const auto likeness = [goal](const Method& method) {
        return std::pair(method.goal == goal, optimises(method.goal) == optimises(goal));
    };
    const Method* best = nullptr;
    for (const Method& method : methods()) {
        if (method.engine == engine && (best == nullptr || likeness(method) > likeness(*best))) {
            best = &method;
        }
    }
    return best;
}

} // namespace tansaku::exercises
