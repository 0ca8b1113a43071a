#include "engine/search/search.h"

#include "engine/search/recorder.h"

#include <algorithm>
#include <stdexcept>

namespace tansaku {
namespace {

constexpr Count unlimited = ~Count{0};

Count solutionsThatSettle(const Request& request, const Judge& judge) {
    if (request.goal == Goal::Unique) {
        return 2;
    }
    if (optimises(request.goal)) {
        return unlimited;
    }
    if (!request.counts()) {
        return 1;
    }
    return judge.limitsCount ? std::max<Count>(request.limit, 1) : unlimited;
}

/// A million long routes, or large grids, would take gigabytes.
bool isFull(const std::vector<Solution>& list) {
    constexpr std::size_t mostBytes = std::size_t{500} << 20U;
    return !list.empty() && list.size() * list.back().size() * sizeof(int) >= mostBytes;
}

/// The slot that holds the fingerprint, or the empty one where it belongs.
template <class Print> Print& slotFor(std::vector<Print>& table, const Print& print) {
    for (std::size_t index = print.first;; ++index) {
        Print& slot = table[index & (table.size() - 1)];
        if (slot == print || slot.second == 0) {
            return slot;
        }
    }
}

} // namespace

Search::Search(const Description& description, const Request& request, Judge judge,
               Recorder* recorder)
    : description_(description), request_(request), judge_(std::move(judge)), recorder_(recorder),
      random_(request.seed), wanted_(solutionsThatSettle(request, judge_)) {
    if (request_.rivalBest) {
        raiseTarget(request_.rivalBest());
    }
}

void Search::raiseTarget(std::optional<std::int64_t> value) {
    if (value && (!target_ || beats(*value, *target_))) {
        target_ = value;
    }
}

double Search::real(std::string_view optionId) const {
    const Option* option = description_.findOption(optionId);
    if (option == nullptr) {
        throw std::logic_error("the engine has no option " + std::string(optionId));
    }
    const auto chosen = request_.options.find(optionId);
    return chosen == request_.options.end() ? option->standard : chosen->second;
}

std::int64_t Search::integer(std::string_view optionId) const {
    return static_cast<std::int64_t>(real(optionId));
}

double Search::secondsAt(Clock::time_point now) const {
    return otherClock_ ? otherClock_() : std::chrono::duration<double>(now - started_).count();
}

bool Search::interrupted() const {
    return request_.stop.stop_requested() ||
           (request_.timeLimit && secondsAt(Clock::now()) >= *request_.timeLimit);
}

void Search::poll() {
    const double now = secondsAt(Clock::now());
    if (request_.stop.stop_requested()) {
        giveUp({TANSAKU_TR("The search was stopped before it finished.")});
    } else if (nodes_ >= request_.nodeLimit) {
        giveUp({TANSAKU_TR("The node limit was reached.")});
    } else if (request_.timeLimit && now + reserved_ >= *request_.timeLimit) {
        giveUp({TANSAKU_TR("The time limit was reached.")});
    }
    // Reading the clock costs more than a cheap node, so it is read about once a millisecond.
    pollInterval_ = now - polledAt_ < 0.001 ? std::min(pollInterval_ * 2, 1024)
                                            : std::max(pollInterval_ / 4, 1);
    pollsLeft_ = pollInterval_;
    polledAt_ = now;
    if (now - reportedAt_ < 0.1) {
        return;
    }
    reportedAt_ = now;
    if (recorder_ != nullptr) {
        recorder_->flush();
    }
    if (request_.rivalBest) {
        raiseTarget(request_.rivalBest());
    }
    if (request_.onProgress) {
        request_.onProgress({nodes_, count_, best_, findings_.bound, now, estimateAt(now)});
    }
}

void Search::restartEstimate(std::optional<std::int64_t> round) {
    share_.reset();
    shareSince_ = secondsAt(Clock::now());
    round_ = round;
}

std::optional<Estimate> Search::estimateAt(double seconds) const {
    if (!share_) {
        return std::nullopt;
    }
    constexpr double secondsForAPace = 1;
    Estimate estimate{.share = std::clamp(*share_, 0.0, 1.0), .round = round_};
    if (const double spent = seconds - shareSince_; spent >= secondsForAPace && *share_ > 0) {
        estimate.secondsLeft = spent * (1 - estimate.share) / estimate.share;
    }
    return estimate;
}

bool Search::remember(const Solution& solution, bool listed) {
    Fingerprint print{solution.size(), ~solution.size()};
    for (const int number : solution) {
        const auto bits = static_cast<std::uint64_t>(static_cast<std::uint32_t>(number));
        print = {Random(print.first + bits).next(), Random(print.second ^ (bits << 32U)).next()};
    }
    // Zero marks an empty slot.
    print.second |= 1U;
    if (2 * rememberedCount_ >= remembered_.size()) {
        std::vector<Fingerprint> larger(std::max<std::size_t>(2 * remembered_.size(), 16));
        for (const Fingerprint& known : remembered_) {
            if (known.second != 0) {
                slotFor(larger, known) = known;
            }
        }
        remembered_ = std::move(larger);
    }
    Fingerprint& slot = slotFor(remembered_, print);
    if (slot == print) {
        return false;
    }
    // The record is one of those remembered, but it is kept whole.
    if (listed || rememberedCount_ + 1 < solutionsRemembered) {
        slot = print;
        ++rememberedCount_;
    }
    return true;
}

void Search::list(const Solution& solution) {
    constexpr std::size_t listedPerSample = 256;
    findings_.solutions.push_back(solution);
    if (request_.timeLimit && request_.secondsPerListed &&
        findings_.solutions.size() % listedPerSample == 0) {
        reserved_ += listedPerSample * request_.secondsPerListed(solution);
    }
}

bool Search::submit(const Solution& solution) {
    const std::optional<std::int64_t> value = judge_.check(solution);
    if (!value) {
        throw std::logic_error("the checker rejected a solution from " +
                               std::string(description_.id));
    }
    const bool record = !best_ || (optimises(goal()) && beats(*value, *best_));
    if (record) {
        best_ = value;
        raiseTarget(value);
        findings_.solution = solution;
        if (optimises(goal())) {
            findings_.solutions.clear();
            reserved_ = 0;
            remembered_.clear();
            rememberedCount_ = 0;
            count_ = 0;
            classes_ = 0;
        }
    } else if (optimises(goal()) && value != best_) {
        return false;
    }
    // A local search may come back to a solution, so only its records are known to be new.
    if (!record && !description_.complete) {
        return false;
    }
    const bool listed = request_.listAll && findings_.solutions.size() < request_.limit &&
                        !isFull(findings_.solutions);
    // A record needs no fingerprint, which would cost as much as solving an easy puzzle.
    if (request_.counts() && !record &&
        (solution == findings_.solution || !remember(solution, listed))) {
        return false;
    }
    if (listed) {
        list(solution);
    }
    addCount(1, judge_.represents && wantsTies() && judge_.represents(solution) ? 1 : 0);
    if (record && request_.onRecord) {
        request_.onRecord({nodes_, count_, best_, findings_.bound, secondsAt(Clock::now())});
    }
    return record;
}

void Search::addCount(Count count, Count classes) {
    if (count >= unlimited - count_) {
        giveUp({TANSAKU_TR("The count is too large to hold.")});
        return;
    }
    count_ = std::min(count_ + count, wanted_);
    classes_ += classes;
    done_ = done_ || count_ == wanted_;
}

void Search::proveBound(std::int64_t bound) {
    if (!findings_.bound || beats(*findings_.bound, bound)) {
        findings_.bound = bound;
    }
}

void Search::exhaust() {
    exhausted_ = exhausted_ || !done_;
}

void Search::giveUp(Message reason) {
    if (!done_) {
        findings_.reason = std::move(reason);
        done_ = true;
    }
}

void Search::note(Message finding) {
    findings_.notes.push_back(std::move(finding));
}

void Search::settleClaim(Claim claim, Message reason) {
    findings_.claim = claim;
    findings_.reason = std::move(reason);
    done_ = true;
}

Message Search::whyUnproven() const {
    if (!findings_.reason.empty()) {
        return findings_.reason;
    }
    if (!description_.complete) {
        return {
            TANSAKU_TR("This method is incomplete: it can find a solution, but rule nothing out.")};
    }
    if (count_ == wanted_) {
        return {TANSAKU_TR("Counting stopped at the limit of %1."), {request_.limit}};
    }
    return {TANSAKU_TR("The search ended before it had covered every possibility.")};
}

Outcome Search::conclude() {
    const bool enough = count_ == wanted_ && (goal() == Goal::Unique || !request_.counts());
    // A count with no checked solution behind it proves neither that one exists nor that none does.
    const bool backed = findings_.solution.has_value() || count_ == 0;
    const bool covered =
        findings_.claim ? findings_.claim == Claim::Confirmed : exhausted_ || enough;
    const bool proven = complete() && backed && covered;

    const std::size_t listed = findings_.solutions.size();
    if (listed < std::min<Count>(count_, request_.limit) && isFull(findings_.solutions)) {
        note({TANSAKU_TR("Only the first %1 solutions are listed, to save memory."), {listed}});
    }
    Message reason = proven ? Message{} : whyUnproven();
    Outcome outcome = std::move(findings_);
    outcome.reason = std::move(reason);
    outcome.proven = proven;
    // Solutions that settle the goal by themselves have passed the checker, which is exact.
    outcome.basis = proven && !enough ? description_.basis : Basis::Exact;
    outcome.notes.insert(outcome.notes.end(), judge_.notes.begin(), judge_.notes.end());
    if (outcome.solution) {
        outcome.status = Status::Solved;
    } else if (proven) {
        outcome.status = Status::Unsat;
    }
    if (optimises(goal()) || goal() == Goal::Classic) {
        outcome.value = best_;
    }
    if (optimises(goal()) && proven) {
        outcome.bound = best_;
    }
    if (request_.counts()) {
        outcome.count = count_;
        if (judge_.represents && proven) {
            outcome.classes = classes_;
        }
    }
    outcome.nodes = nodes_;
    outcome.expanded = expands_ ? std::optional(expanded_) : std::nullopt;
    outcome.seconds = secondsAt(Clock::now());
    return outcome;
}

Outcome refuted(const Request& request, Message reason) {
    Outcome outcome;
    outcome.status = Status::Unsat;
    outcome.proven = true;
    outcome.reason = std::move(reason);
    if (request.counts()) {
        outcome.count = 0;
    }
    return outcome;
}

} // namespace tansaku
