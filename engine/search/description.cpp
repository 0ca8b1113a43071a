#include "engine/search/description.h"

#include <algorithm>
#include <array>

namespace tansaku {
namespace {

struct FamilyWords {
    std::string_view id;
    Text name;
};

constexpr std::array<FamilyWords, 12> families{{
    {"search", TANSAKU_TR("Tree search")},
    {"propagation", TANSAKU_TR("Constraint propagation")},
    {"local-search", TANSAKU_TR("Metaheuristics")},
    {"human", TANSAKU_TR("Human techniques")},
    {"fast", TANSAKU_TR("Built for speed")},
    {"rules", TANSAKU_TR("Rules as programs")},
    {"discrete", TANSAKU_TR("Other discrete problems")},
    {"decomposition", TANSAKU_TR("Joining subproblems")},
    {"solver", TANSAKU_TR("Solver technology")},
    {"relaxation", TANSAKU_TR("Relaxations and messages")},
    {"dynamics", TANSAKU_TR("Dynamics and quantum")},
    {"program", TANSAKU_TR("My solvers")},
}};

} // namespace

std::string_view familyId(Family family) {
    return families.at(static_cast<std::size_t>(family)).id;
}

Text familyName(Family family) {
    return families.at(static_cast<std::size_t>(family)).name;
}

const Option* Description::findOption(std::string_view optionId) const {
    const auto found = std::ranges::find(options, optionId, &Option::id);
    return found == options.end() ? nullptr : &*found;
}

bool Description::completeWith(const OptionValues& values) const {
    return complete && std::ranges::none_of(options, [&](const Option& option) {
               const auto chosen = values.find(option.id);
               return option.completeUpTo && chosen != values.end() &&
                      chosen->second > *option.completeUpTo;
           });
}

bool Description::supports(Goal goal) const {
    return std::ranges::find(goals, goal) != goals.end();
}

} // namespace tansaku
