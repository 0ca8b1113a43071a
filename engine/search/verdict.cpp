#include "engine/search/verdict.h"

namespace tansaku {
namespace {

Verdict optimum(const Outcome& outcome, const Claims& claims) {
    const std::int64_t value = outcome.value.value_or(0);
    if (outcome.proven) {
        return {TANSAKU_TR("Proved best"), {claims.provedBest, {value}}};
    }
    const Text title = TANSAKU_TR("Best so far");
    if (outcome.bound && outcome.bound != value) {
        return {
            title,
            {TANSAKU_TR("The best found is %1. It is not proved best, but nothing can beat %2."),
             {value, *outcome.bound}}};
    }
    return {title, {TANSAKU_TR("The best found is %1. It is not proved best."), {value}}};
}

Verdict counted(Goal goal, bool proven, Count count, const Claims& claims) {
    if (count == 1 && proven) {
        return {TANSAKU_TR("Proved unique"), {TANSAKU_TR("There is exactly one solution.")}};
    }
    if (count == 1) {
        return {TANSAKU_TR("Solved"),
                {TANSAKU_TR("One solution was found and checked. There may be others.")}};
    }
    if (goal == Goal::Unique) {
        return {TANSAKU_TR("Not unique"),
                {TANSAKU_TR("There is more than one solution: two were found.")}};
    }
    if (proven) {
        return {TANSAKU_TR("Exact count"), {claims.exactCount, {countArgument(count)}}};
    }
    return {TANSAKU_TR("Count unfinished"), {claims.unfinishedCount, {countArgument(count)}}};
}

Verdict claimOf(Goal goal, const Outcome& outcome, const Claims& claims) {
    if (outcome.status == Status::Unknown) {
        return {TANSAKU_TR("Unknown"),
                {TANSAKU_TR("No solution was found, which does not prove that there is none.")}};
    }
    if (outcome.status == Status::Unsat) {
        const Message searched{
            TANSAKU_TR("There is no solution: every possibility was ruled out.")};
        return {TANSAKU_TR("No solution"), outcome.reason.empty() ? searched : outcome.reason};
    }
    if (optimises(goal)) {
        return optimum(outcome, claims);
    }
    return counted(goal, outcome.count && outcome.proven, outcome.count.value_or(1), claims);
}

} // namespace

Verdict verdictOf(Goal goal, const Outcome& outcome, const Claims& claims) {
    Verdict verdict = claimOf(goal, outcome, claims);
    if (outcome.claim == Claim::Wrong) {
        return {TANSAKU_TR("Wrong answer"),
                {TANSAKU_TR("The program’s answer was tested, and it is wrong.")}};
    }
    if (outcome.proven && outcome.basis == Basis::FloatingPoint) {
        verdict.proviso =
            TANSAKU_TR("This proof rests on floating-point tolerances, so it is not exact.");
    }
    return verdict;
}

} // namespace tansaku
