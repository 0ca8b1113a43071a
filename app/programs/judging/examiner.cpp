#include "app/programs/judging/examiner.h"

#include "app/files/room.h"

#include <QHashFunctions>

#include <algorithm>
#include <ranges>

namespace tansaku::programs {
namespace {

using Kind = Statement::Kind;

constexpr int mostRejections = 100;
constexpr int mostFurtherSteps = 10'000;

} // namespace

std::size_t fingerprintOf(const Solution& solution) {
    return qHashBits(solution.data(), solution.size() * sizeof(int), solution.size());
}

Examiner::Examiner(const Puzzle& puzzle, const Dialect& dialect, Search& search)
    : dialect_(dialect), search_(search),
      judge_(files::roomOf(kindOf(puzzle)).judge(puzzle, search.goal())) {}

bool Examiner::satisfied() const {
    return search_.solutionsFound() == search_.solutionsWanted();
}

bool Examiner::hasHeardEnough() const {
    return rejections_ >= mostRejections || furtherSteps_ >= mostFurtherSteps || furtherSolution_;
}

Judgement Examiner::take(const Statement& statement) {
    countNodes(statement);
    if (satisfied()) {
        ++furtherSteps_;
        furtherSolution_ = furtherSolution_ || statement.kind == Kind::Answer;
    }
    if (statement.kind == Kind::Done) {
        conclusion_ = statement;
    }
    return statement.kind == Kind::Answer ? judge(statement) : Judgement{};
}

void Examiner::countNodes(const Statement& statement) {
    const bool isNode = statement.kind == Kind::Open || statement.kind == Kind::Move;
    nodesSeen_ += isNode ? 1 : 0;
    reportsNodes_ = reportsNodes_ || isNode || statement.nodes;
    const std::uint64_t total = std::max(nodesSeen_, statement.nodes.value_or(0));
    search_.countNodes(total - std::min(total, search_.nodes()));
}

Judgement Examiner::judge(const Statement& statement) {
    const std::optional<std::int64_t> value =
        statement.unfit.empty() ? judge_.check(statement.draft) : std::nullopt;
    if (value) {
        return accept(statement.draft, *value, statement.place);
    }
    const Breach breach =
        statement.unfit.empty()
            ? dialect_.breachIn(statement.draft, true)
                  .value_or(Breach{{TANSAKU_TR("The checker rejects this solution.")}})
            : Breach{statement.unfit};
    if (rejections_++ == 0) {
        mistake_ = blame(statement, breach);
        brokenRule_ = mistake_->sentences.back();
    }
    return {.breach = breach};
}

Judgement Examiner::accept(const Solution& solution, std::int64_t value, Place place) {
    const Goal goal = search_.goal();
    const std::optional<std::int64_t> best = search_.best();
    if (optimises(goal) && best && isBetter(goal, value, *best)) {
        found_.clear();
        classes_ = 0;
    }
    if (search_.request().counts() && !(best && isBetter(goal, *best, value) && optimises(goal))) {
        const std::size_t fingerprint = fingerprintOf(solution);
        if (const auto earlier = found_.find(fingerprint); earlier != found_.end()) {
            const Message sentence{
                TANSAKU_TR("At step %1 it hands in the solution of step %2 again. Two of its "
                           "branches cover the same ground."),
                {place.step, earlier->second}};
            mistake_ = mistake_.value_or(
                Mistake{Mistake::Kind::Repeated, place, {sentence}, dialect_.boardOf(solution)});
            return {.repeats = earlier->second, .value = value};
        }
        if (found_.size() < Search::solutionsRemembered) {
            found_.emplace(fingerprint, place.step);
        }
        classes_ += judge_.represents && judge_.represents(solution) ? 1 : 0;
    }
    return {.record = search_.submit(solution), .value = value};
}

Mistake Examiner::blame(const Statement& statement, const Breach& breach) const {
    Mistake mistake{.place = statement.place,
                    .sentences = {{TANSAKU_TR("At step %1 it hands in a wrong solution."),
                                   {statement.place.step}},
                                  breach.rule},
                    .marks = breach.marks};
    if (!statement.unfit.empty()) {
        return mistake;
    }
    mistake.board = dialect_.boardOf(statement.draft);

    // Only the choices that the solution was really made of can be blamed for it.
    const std::vector<Choice> choices = statement.branch->path();
    const Path path(choices);
    const auto breachAt = [&](int depth) {
        return dialect_.breachIn(dialect_.draftAt(path.first(depth)), false);
    };
    int kept = 0;
    while (kept < std::ssize(path) && dialect_.leadsTo(path.first(kept + 1), statement.draft, {})) {
        ++kept;
    }
    const int depth = *std::ranges::partition_point(std::views::iota(0, kept + 1),
                                                    [&](int each) { return !breachAt(each); });
    if (depth == 0 || depth > kept) {
        return mistake;
    }
    const Branch* culprit = statement.branch.get();
    while (culprit->depth > depth) {
        culprit = culprit->parent.get();
    }
    const Breach first = *breachAt(depth);
    return {.place = culprit->opened,
            .sentences = {{TANSAKU_TR("At step %1 it tries “%2”, and keeps it in the solution of "
                                      "step %3."),
                           {culprit->opened.step, dialect_.labelAt(path.first(depth)),
                            statement.place.step}},
                          first.rule},
            .board = dialect_.boardAt(path.first(depth)),
            .marks = first.marks};
}

void Examiner::complete(const Outcome& reference) {
    if (reference.solution && !search_.solution()) {
        accept(*reference.solution, reference.value.value_or(0), {});
        search_.note({TANSAKU_TR("The program gave only a number, so the solution shown is "
                                 "Tansaku’s own.")});
    }
    if (reference.count > search_.solutionsFound()) {
        const Count classes = reference.classes.value_or(0);
        search_.addCount(*reference.count - search_.solutionsFound(),
                         classes - std::min(classes, classes_));
    }
}

} // namespace tansaku::programs
