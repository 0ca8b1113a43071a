#pragma once

#include "engine/search/description.h"
#include "engine/search/outcome.h"
#include "engine/search/random.h"
#include "engine/search/request.h"

#include <chrono>
#include <functional>
#include <vector>

namespace tansaku {

class Recorder;

/// What one puzzle tells a search about its solutions.
struct Judge {
    /// The solution's value (0 where it has none), or nothing when it breaks a rule.
    std::function<std::optional<std::int64_t>(const Solution&)> check;
    /// True for exactly one solution of each class under the puzzle's symmetries. May be empty.
    std::function<bool(const Solution&)> represents = {};
    /// Whether a count stops at the request's limit.
    bool limitsCount = false;
    /// Rules that every verdict on this puzzle should state, since they can surprise.
    std::vector<Message> notes = {};
};

/// One run, as its engine sees it: the request, the limits, and a place to hand in findings.
/// Threads must take turns to call anything but `interrupted`.
class Search {
public:
    Search(const Description& description, const Request& request, Judge judge,
           Recorder* recorder = nullptr);

    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] Goal goal() const { return request_.goal; }
    [[nodiscard]] Random& random() { return random_; }
    /// Null in a silent run.
    [[nodiscard]] Recorder* recorder() const { return recorder_; }

    [[nodiscard]] double real(std::string_view optionId) const;
    [[nodiscard]] std::int64_t integer(std::string_view optionId) const;
    [[nodiscard]] bool flag(std::string_view optionId) const { return real(optionId) != 0; }

    /// Whether to return now: the goal is met, a limit is reached, or the run was stopped. It
    /// stays true from then on, and is cheap enough for every node.
    [[nodiscard]] bool done() {
        if (!done_ &&
            (--pollsLeft_ <= 0 || nodes_ >= request_.nodeLimit || request_.stop.stop_requested())) {
            poll();
        }
        return done_;
    }
    /// Whether a stop or the deadline has come. It reads the clock, and changes nothing.
    [[nodiscard]] bool interrupted() const;

    /// `Observer::open` counts its own node; engines without a tree count their moves here.
    void countNodes(std::uint64_t count = 1) { nodes_ += count; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    /// Counts nodes whose children were generated. An engine that never calls it reports no figure.
    void countExpanded(std::uint64_t count = 1) {
        expanded_ += count;
        expands_ = true;
    }
    [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

    /// How many solutions settle the goal: 1, 2, the limit, or more than can exist.
    [[nodiscard]] Count solutionsWanted() const { return wanted_; }
    [[nodiscard]] Count solutionsFound() const { return count_; }
    /// Whether solutions as good as the best are wanted too, so that a bound must not cut ties.
    [[nodiscard]] bool wantsTies() const { return request_.countAll || request_.listAll; }
    [[nodiscard]] std::optional<std::int64_t> best() const { return best_; }
    /// The first solution, or the best so far.
    [[nodiscard]] const std::optional<Solution>& solution() const { return findings_.solution; }
    /// Whether finishing would prove something, with the options asked for.
    [[nodiscard]] bool complete() const { return description_.completeWith(request_.options); }
    /// The value to beat: the better of `best` and what other parts have reached.
    [[nodiscard]] std::optional<std::int64_t> target() const { return target_; }
    /// Whether a solution of this value would be a record, or a wanted tie.
    [[nodiscard]] bool worthwhile(std::int64_t value) const {
        return !target_ || (value == *target_ ? wantsTies() : beats(value, *target_));
    }

    /// How many solutions are remembered, besides any further ones that are listed.
    static constexpr std::size_t solutionsRemembered = 100'000;

    /// Hands in a solution, and says whether it is the first or a record. One that is remembered
    /// is not counted again. Throws `std::logic_error` if the checker rejects it.
    bool submit(const Solution& solution);
    /// Counts further solutions (as good as the best) that the engine did not build one by one.
    /// This, `proveBound` and `exhaust` are taken on trust.
    void addCount(Count count, Count classes = 0);
    /// A proved limit on the value that any solution can reach.
    void proveBound(std::int64_t bound);
    /// Says what share of the work, from 0 to 1, seems to be done. Progress reports pass it on.
    void estimateShare(double share) { share_ = share; }
    /// Starts the share and its clock again. With `round`, they speak only of the search for that
    /// value, after which more may follow.
    void restartEstimate(std::optional<std::int64_t> round = {});
    /// Says that every possibility was covered. Once `done` has been true, this is ignored.
    void exhaust();
    /// Ends the run without a proof.
    void giveUp(Message reason);
    void note(Message finding);
    /// Ends the run of an engine that is not trusted. It is proven just when the claim is
    /// confirmed, whatever was said before.
    void settleClaim(Claim claim, Message reason = {});
    /// For work that another process does: every time, and the time limit, is read from `seconds`.
    void useClock(std::function<double()> seconds) { otherClock_ = std::move(seconds); }

    [[nodiscard]] Outcome conclude();

private:
    using Clock = std::chrono::steady_clock;
    /// 128 bits of hash, in place of a solution that may take kilobytes.
    using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;

    /// False for a solution that has been handed in before.
    bool remember(const Solution& solution, bool listed);
    [[nodiscard]] bool beats(std::int64_t value, std::int64_t other) const {
        return isBetter(request_.goal, value, other);
    }
    [[nodiscard]] double secondsAt(Clock::time_point now) const;
    [[nodiscard]] Message whyUnproven() const;
    [[nodiscard]] std::optional<Estimate> estimateAt(double seconds) const;
    void list(const Solution& solution);
    void poll();
    void raiseTarget(std::optional<std::int64_t> value);

    const Description& description_;
    const Request& request_;
    Judge judge_;
    Recorder* recorder_;
    Random random_;

    Clock::time_point started_ = Clock::now();
    std::function<double()> otherClock_;
    double polledAt_ = 0;
    double reportedAt_ = 0;
    int pollInterval_ = 1;
    int pollsLeft_ = 1;
    /// Of the time limit, for the caller to deal with the list.
    double reserved_ = 0;
    bool done_ = false;
    bool exhausted_ = false;
    std::optional<double> share_;
    double shareSince_ = 0;
    std::optional<std::int64_t> round_;

    std::uint64_t nodes_ = 0;
    std::uint64_t expanded_ = 0;
    bool expands_ = false;
    Count wanted_;
    Count count_ = 0;
    Count classes_ = 0;
    std::optional<std::int64_t> best_;
    std::optional<std::int64_t> target_;
    /// An open-addressed table, since freeing a node for each solution would overrun a time limit.
    std::vector<Fingerprint> remembered_;
    std::size_t rememberedCount_ = 0;
    Outcome findings_;
};

/// The verdict on a puzzle whose givens already break a rule, reached without any search.
Outcome refuted(const Request& request, Message reason);

} // namespace tansaku
