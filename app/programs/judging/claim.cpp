#include "app/programs/judging/claim.h"

#include <algorithm>

namespace tansaku::programs {
namespace {

constexpr double usualPatience = 30;
constexpr double leastPatience = 5;

const Description& referenceEngine(PuzzleKind kind, Goal goal) {
    std::vector<const Description*> engines = enginesOf(kind);
    engines.insert(engines.begin(), &fastestEngine(kind));
    return **std::ranges::find_if(engines, [&](const Description* engine) {
        return engine->complete && engine->supports(goal);
    });
}

Ruling wrong(Message reason, bool missed) {
    return {Claim::Wrong, std::move(reason), missed};
}

std::optional<Ruling> testValue(std::int64_t value, Goal goal, const Outcome& reference) {
    if (reference.value && isBetter(goal, *reference.value, value)) {
        return wrong({reference.proven
                          ? TANSAKU_TR("The program says that %1 is the best, but the best is %2.")
                          : TANSAKU_TR("The program says that %1 is the best, but %2 is possible."),
                      {value, *reference.value}},
                     true);
    }
    if (reference.proven && reference.value != value) {
        return wrong({TANSAKU_TR("The program says that %1 is the best, but the best is %2."),
                      {value, reference.value.value_or(0)}},
                     false);
    }
    return std::nullopt;
}

std::optional<Ruling> testCount(Count count, Goal goal, const Outcome& reference) {
    const Count known = reference.count.value_or(0);
    if (goal == Goal::Unique) {
        if (count == 1 && known > 1) {
            return wrong({TANSAKU_TR("The program says that the solution is unique, but it has "
                                     "missed another.")},
                         true);
        }
        count = std::min<Count>(count, 2);
    }
    if (reference.proven ? known == count : known <= count) {
        return std::nullopt;
    }
    return wrong({reference.proven
                      ? TANSAKU_TR("The program’s count is %1, but the true count is %2.")
                      : TANSAKU_TR("The program’s count is %1, but the true count is at least %2."),
                  {countArgument(count), countArgument(known)}},
                 known > count);
}

} // namespace

Outcome referenceFor(const Puzzle& puzzle, const Request& request) {
    return solve(puzzle, referenceEngine(kindOf(puzzle), request.goal).id,
                 {.goal = request.goal,
                  .countAll = request.countAll,
                  .listAll = request.listAll,
                  .limit = request.limit,
                  .timeLimit = std::max(request.timeLimit.value_or(usualPatience), leastPatience),
                  .stop = request.stop});
}

Ruling test(const Assertion& assertion, Goal goal, const Outcome& reference) {
    if (!assertion.solvable && reference.solution) {
        return wrong({TANSAKU_TR("The program says that there is no solution, but there is one.")},
                     true);
    }
    if (assertion.solvable && reference.status == Status::Unsat) {
        return wrong({TANSAKU_TR("The program says that there is a solution, but there is none.")},
                     false);
    }
    std::optional<Ruling> fault;
    if (assertion.value) {
        fault = testValue(*assertion.value, goal, reference);
    }
    // Counts of the best solutions compare only once the best values agree.
    if (!fault && assertion.count && (!assertion.value || assertion.value == reference.value)) {
        fault = testCount(*assertion.count, goal, reference);
    }
    if (fault) {
        return *fault;
    }
    if (reference.proven) {
        return {Claim::Confirmed};
    }
    return {
        Claim::Unchecked,
        {TANSAKU_TR("Tansaku’s own engine did not finish, so the program’s claim is unchecked.")}};
}

} // namespace tansaku::programs
