#include "engine/maze/completion.h"

#include "engine/maze/outlook.h"
#include "engine/maze/rules.h"

#include <algorithm>

namespace tansaku::maze {

std::optional<Puzzle> continuing(const Puzzle& puzzle, const std::vector<int>& route) {
    validate(puzzle);
    const auto [inRoute, inWalked] = std::ranges::mismatch(route, puzzle.walked);
    if (inRoute == route.end()) {
        return puzzle;
    }
    if (inWalked != puzzle.walked.end() || !std::ranges::binary_search(puzzle.starts, route[0])) {
        throw Refusal({TANSAKU_TR("The route must begin where the maze says.")});
    }
    Puzzle rest = puzzle;
    if (route.size() > 1) {
        rest.walked = route;
        validate(rest);
        return rest;
    }
    // With one start left, the ends might no longer have to differ, so the start leaves the goals.
    rest.starts = route;
    if (puzzle.endsMustDiffer()) {
        std::erase(rest.ends, route[0]);
    }
    return rest.ends.empty() ? std::nullopt : std::optional(rest);
}

bool isCutOff(const Puzzle& puzzle, const std::vector<int>& route) {
    const std::optional<Puzzle> rest = continuing(puzzle, route);
    if (!rest) {
        return true;
    }
    Walk walk(*rest);
    Outlook outlook;
    const auto stranded = [&] {
        outlook.survey(walk);
        return !outlook.reachesGoal();
    };
    if (walk.started()) {
        return stranded();
    }
    return std::ranges::all_of(rest->starts, [&](const int& start) {
        walk.follow({&start, 1});
        return stranded();
    });
}

Outcome bestCompletion(const Puzzle& puzzle, const std::vector<int>& route, double seconds,
                       const std::stop_token& stop, std::optional<std::int64_t> above) {
    const Request request{.goal = Goal::Best,
                          .rivalBest = [above] { return above; },
                          .timeLimit = seconds,
                          .stop = stop};
    if (isCutOff(puzzle, route)) {
        return refuted(request, {TANSAKU_TR("No unused roads lead to a goal.")});
    }
    const Puzzle rest = *continuing(puzzle, route);
    const auto engine = std::ranges::find(rules().engines, rules().fastest,
                                          [](const auto& listed) { return listed.description.id; });
    Search search(engine->description, request, rules().judge(rest, request.goal));
    engine->run(rest, search);
    return search.conclude();
}

} // namespace tansaku::maze
