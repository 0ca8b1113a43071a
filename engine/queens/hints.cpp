#include "engine/queens/hints.h"

#include "engine/queens/rays.h"
#include "engine/queens/reasons.h"
#include "engine/queens/rules.h"
#include "engine/queens/symmetry.h"

#include <chrono>

namespace tansaku::queens {
namespace {

using enum Prospect::Answer;

/// Up to this many options, a hint tries each and says which fail.
constexpr std::size_t mostWeighed = 4;

/// How many of the queens come before the first illegal one.
int countLegal(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens) {
    // This refuses a cell outside the puzzle.
    continuing({puzzle.dimensions, puzzle.size}, queens);
    CellSet allowed = allowedCells(puzzle, goal, puzzle.fixed);
    for (const int cell : puzzle.fixed) {
        allowed.insert(cell);
    }
    int legal = 0;
    for (; legal < std::ssize(queens) && allowed.contains(queens[legal]); ++legal) {
        if (goal != Goal::Cover) {
            forEachAttacked(puzzle, queens[legal], [&](int attacked) { allowed.erase(attacked); });
        }
    }
    return legal;
}

class Adviser {
public:
    Adviser(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens, double seconds,
            std::stop_token stop)
        : puzzle_(puzzle), queens_(queens), seconds_(seconds), stop_(std::move(stop)),
          known_(bestKnown(puzzle, goal, seconds * 0.4, stop_)),
          legal_(countLegal(puzzle, goal, queens)), position_(after(legal_)),
          aim_{goal, known_.value.value_or(puzzle.classicCount()),
               known_.proven || goal == Goal::Classic} {
        if (known_.value || (goal == Goal::Classic && !known_.proven)) {
            addGuide(known_.placement);
            own_ = prospect(position_, 0.5);
        }
        // A search of the bare puzzle repeats, so it finds what earlier hints were following.
        if (known_.value && own_.answer == Unsettled && guides_.empty() && position_ != puzzle_ &&
            prospect(puzzle_, 0.7).answer == Yes) {
            if (Prospect again = prospect(position_, 0); again.answer == Yes) {
                own_ = std::move(again);
            }
        }
    }

    Check check() {
        if (impossible()) {
            return {Check::Answer::Lost, whyImpossible()};
        }
        if (illegal() || own_.answer == No) {
            return {Check::Answer::Lost,
                    illegal() ? explainIllegal(position_, queens_[legal_]).message
                              : Message{TANSAKU_TR("The goal can no longer be reached.")},
                    findGoodPrefix()};
        }
        if (own_.answer == Unsettled) {
            return {Check::Answer::Unsettled, unsettled()};
        }
        if (!aim_.proven) {
            return {Check::Answer::Unsettled,
                    {TANSAKU_TR("You can still reach %1, but whether that is the best "
                                "could not be settled in the time allowed."),
                     {own_.placement->size()}}};
        }
        return {Check::Answer::Reachable, {TANSAKU_TR("The goal can still be reached.")}};
    }

    Hint hint() {
        if (impossible()) {
            return {.look = {whyImpossible()}};
        }
        if (illegal() || own_.answer == No) {
            return mistake();
        }
        if (!own_.placement || stop_.stop_requested()) {
            return {.look = {unsettled()}};
        }
        // A cover that is not proved the smallest may hold queens that the player can do without.
        if (freeCells(position_, position_.fixed).empty()) {
            own_.placement = position_.fixed;
        }
        // Short of a proof, the aim is whatever the best placement found reaches.
        aim_.proven = aim_.proven && own_.answer == Yes;
        aim_.value = static_cast<int>(own_.placement->size());
        if (own_.placement == position_.fixed) {
            return {.look = {{aim_.proven ? TANSAKU_TR("You have reached the goal, with %1.")
                                          : TANSAKU_TR("No cell is free. Nothing better than your "
                                                       "%1 was found in the time allowed."),
                              {aim_.value}}}};
        }
        return advise();
    }

    std::vector<Hint> allHints() {
        std::vector<Hint> hints{hint()};
        if (hints.front().kind != Hint::Kind::Move) {
            return hints;
        }
        const int advised = hints.front().placements.front().variable;
        bool complete = own_.answer == Yes;
        for (const int cell : allowedCells(position_, aim_.goal, position_.fixed).cells()) {
            if (cell == advised || own_.answer != Yes) {
                continue;
            }
            const Prospect::Answer answer = answerAfter(cell, 0.25);
            complete = complete && answer != Unsettled;
            if (answer == Yes) {
                hints.push_back(explainAlternative(position_, aim_, cell));
            }
        }
        if (!complete) {
            hints.push_back({.look = {{TANSAKU_TR("There was no time to try every other cell.")}}});
        }
        return hints;
    }

private:
    static Message unsettled() {
        return {TANSAKU_TR(
            "Whether the goal can still be reached could not be settled in the time allowed.")};
    }

    [[nodiscard]] bool illegal() const { return legal_ < std::ssize(queens_); }
    [[nodiscard]] bool impossible() const {
        return !known_.value && (known_.proven || (own_.answer == No && position_ == puzzle_));
    }
    [[nodiscard]] Message whyImpossible() const {
        const std::vector<Message> clashes = rules().contradictions(puzzle_);
        return clashes.empty() ? Message{TANSAKU_TR("No placement meets this goal.")}
                               : clashes.front();
    }
    [[nodiscard]] Puzzle after(int count) const {
        return continuing(puzzle_, {queens_.begin(), queens_.begin() + count});
    }
    [[nodiscard]] double secondsLeft() const {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started_;
        return stop_.stop_requested() ? 0 : std::max(seconds_ - spent.count(), 0.0);
    }

    void addGuide(const Solution& placement) {
        if (!placement.empty()) {
            for (const Symmetry& symmetry : symmetries_) {
                guides_.push_back(imageOf(symmetry, placement));
            }
        }
    }

    /// Takes at most a share of the time that is left.
    Prospect prospect(const Puzzle& position, double share) {
        const auto guide = std::ranges::find_if(guides_, [&](const Solution& placement) {
            return std::ranges::includes(placement, position.fixed);
        });
        if (guide != guides_.end()) {
            return {Yes, *guide};
        }
        if (secondsLeft() * share == 0) {
            return {};
        }
        Prospect found = prospectOf(position, aim_.goal, aim_.value, secondsLeft() * share, stop_);
        if (found.answer == Yes) {
            addGuide(*found.placement);
        }
        return found;
    }

    Prospect::Answer answerAfter(int cell, double share) {
        return prospect(continuing(position_, {cell}), share).answer;
    }

    /// Bisects between a beginning that can reach the aim and one that is not known to.
    int findGoodPrefix() {
        if (own_.answer == Yes) {
            return legal_;
        }
        exactPrefix_ = own_.answer == No;
        int good = 0;
        for (int bad = legal_; good + 1 < bad;) {
            const int middle = (good + bad) / 2;
            const Puzzle position = after(middle);
            const Prospect::Answer answer =
                position == puzzle_ ? Yes : prospect(position, 0.5).answer;
            (answer == Yes ? good : bad) = middle;
            exactPrefix_ = answer == Yes ? exactPrefix_ : answer == No;
        }
        return good;
    }

    Hint mistake() {
        const int good = findGoodPrefix();
        Hint hint{.kind = Hint::Kind::Mistake,
                  .title = TANSAKU_TR("A wrong queen"),
                  .look = illegal() ? explainIllegal(position_, queens_[legal_])
                                    : explainLoss(position_, aim_),
                  .goodPrefix = good};
        if (!known_.value && guides_.empty()) {
            hint.idea.message = {TANSAKU_TR(
                "Whether any placement meets this goal could not be settled in the time allowed.")};
            return hint;
        }
        hint.idea.message = {
            exactPrefix_
                ? TANSAKU_TR("The queen on %1 was the wrong one. Until then, %2 was possible.")
                : TANSAKU_TR("Before the queen on %1, a placement of %2 was still possible."),
            {Variable{queens_[good]}, aim_.value}};
        for (int place = good; place < std::ssize(queens_); ++place) {
            hint.idea.highlight.spots.push_back(
                {place == good ? Role::Conflict : Role::Cause, queens_[place]});
        }
        return hint;
    }

    Hint advise() {
        const Want want = wantOf(position_, aim_);
        const int cell = *std::ranges::find_first_of(want.options, *own_.placement);
        std::vector<int> failing;
        if (aim_.proven && want.options.size() <= mostWeighed) {
            std::ranges::copy_if(want.options, std::back_inserter(failing),
                                 [&](int option) { return answerAfter(option, 0.2) == No; });
        }
        return explainMove(position_, aim_, want, cell, failing);
    }

    const Puzzle& puzzle_;
    const std::vector<int>& queens_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double seconds_;
    std::stop_token stop_;
    BestKnown known_;
    std::vector<Symmetry> symmetries_ = symmetriesOf(puzzle_);
    int legal_;
    /// The puzzle with the legal queens fixed.
    Puzzle position_;
    Aim aim_;
    /// Every placement found so far that reaches the aim. Most questions need no further search.
    std::vector<Solution> guides_;
    Prospect own_;
    bool exactPrefix_ = true;
};

} // namespace

Check check(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens, double seconds,
            const std::stop_token& stop) {
    return Adviser(puzzle, goal, queens, seconds, stop).check();
}

Hint hint(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens, double seconds,
          const std::stop_token& stop) {
    return Adviser(puzzle, goal, queens, seconds, stop).hint();
}

std::vector<Hint> allHints(const Puzzle& puzzle, Goal goal, const std::vector<int>& queens,
                           double seconds, const std::stop_token& stop) {
    return Adviser(puzzle, goal, queens, seconds, stop).allHints();
}

} // namespace tansaku::queens
