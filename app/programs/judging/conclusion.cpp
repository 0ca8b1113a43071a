#include "app/programs/judging/conclusion.h"

namespace tansaku::programs {
namespace {

std::shared_ptr<const Outcome> referenceOf(const Puzzle& puzzle, const Search& search, Take& take) {
    std::shared_ptr<const Outcome> reference = take.reference();
    if (!reference) {
        Request request = search.request();
        request.countAll = std::exchange(request.listAll, false) || request.countAll;
        reference = std::make_shared<const Outcome>(referenceFor(puzzle, request));
        take.setReference(request.stop.stop_requested() ? nullptr : reference);
    }
    return reference;
}

} // namespace

Ruling testConclusion(const Puzzle& puzzle, bool plain, Search& search, Examiner& examiner,
                      Take& take) {
    const Statement& done = *examiner.conclusion();
    const Goal goal = search.goal();
    if (optimises(goal) && done.value && search.best() && done.value != search.best()) {
        return {Claim::Wrong,
                {TANSAKU_TR("The program gives the value %1, but its solution is worth %2."),
                 {*done.value, *search.best()}}};
    }
    if (!done.exhausted) {
        return {Claim::Unchecked,
                {TANSAKU_TR("The program does not claim to have covered every possibility.")}};
    }
    Assertion assertion;
    if (search.request().counts()) {
        assertion.count = done.count.value_or(search.solutionsFound());
    }
    if (optimises(goal)) {
        assertion.value = done.value ? done.value : search.best();
    }
    assertion.solvable = search.solution() || assertion.value || done.count > Count{0};
    if (assertion.solvable && !search.solution() && !assertion.count && !assertion.value) {
        return {Claim::Unchecked,
                {TANSAKU_TR("The program gave a count, but this goal asks for a solution.")}};
    }
    const std::shared_ptr<const Outcome> reference = referenceOf(puzzle, search, take);
    // A plain program says that there is none with −1, which may also be the best value.
    if (plain && !assertion.solvable && !assertion.count && reference->value == -1) {
        assertion = {.solvable = true, .value = -1};
    }
    Ruling ruling = test(assertion, goal, *reference);
    if (ruling.claim == Claim::Confirmed) {
        examiner.complete(*reference);
    }
    return ruling;
}

} // namespace tansaku::programs
