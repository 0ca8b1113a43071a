#include "engine/maze/methods/fast/openings.h"

#include <deque>

namespace tansaku::maze::fast {
namespace {

/// More would take longer to list than a stop may wait. Parts beyond them have nothing to do.
constexpr std::int64_t mostOpenings = 20'000;

} // namespace

std::vector<Opening> openingsOf(const Puzzle& puzzle, bool simple, Part part, int pieces) {
    Walk walk(puzzle);
    std::deque<std::vector<int>> open;
    if (!walk.started()) {
        for (const int start : puzzle.starts) {
            open.push_back({start});
        }
    } else if (std::ranges::none_of(walk.junctions(), [&](int junction) {
                   return simple && std::ranges::count(walk.junctions(), junction) > 1;
               })) {
        open.push_back(walk.junctions());
    }

    std::vector<Opening> all;
    Outlook outlook;
    const std::int64_t wanted = std::min(std::int64_t{pieces} * part.count, mostOpenings);
    for (; !open.empty() && std::ssize(open) + std::ssize(all) < wanted; open.pop_front()) {
        walk.follow(open.front());
        if (walk.atGoal()) {
            all.push_back({open.front(), true});
        }
        outlook.survey(walk, simple);
        for (const Choice move : walk.moves()) {
            if (outlook.reachesGoal() && outlook.open(move.variable)) {
                open.push_back(walk.junctions());
                open.back().push_back(move.value);
            }
        }
    }
    for (std::vector<int>& route : open) {
        all.push_back({std::move(route)});
    }

    std::vector<Opening> own;
    for (std::size_t index = part.index; index < all.size(); index += part.count) {
        own.push_back(std::move(all[index]));
    }
    return own;
}

std::optional<std::int64_t> ceilingOf(const Puzzle& puzzle, bool simple,
                                      const std::vector<Opening>& openings) {
    Walk walk(puzzle);
    Outlook outlook;
    std::optional<std::int64_t> ceiling;
    for (const Opening& opening : openings) {
        walk.follow(opening.route);
        outlook.survey(walk, simple);
        if (outlook.reachesGoal()) {
            ceiling = std::max(ceiling, std::optional(outlook.ceiling()));
        }
    }
    return ceiling;
}

} // namespace tansaku::maze::fast
