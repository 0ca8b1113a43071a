#include "engine/search/outcome.h"

#include <algorithm>
#include <array>
#include <limits>

namespace tansaku {

std::string toDecimal(Count count) {
    std::string digits;
    for (; count > 0 || digits.empty(); count /= 10) {
        digits += static_cast<char>('0' + (count % 10));
    }
    std::ranges::reverse(digits);
    return digits;
}

Argument countArgument(Count count) {
    if (count > static_cast<Count>(std::numeric_limits<std::int64_t>::max())) {
        return static_cast<double>(count);
    }
    return static_cast<std::int64_t>(count);
}

std::string_view claimId(Claim claim) {
    constexpr std::array ids{"confirmed", "wrong", "unchecked"};
    return ids.at(static_cast<std::size_t>(claim));
}

} // namespace tansaku
