// Grids of any size. On a large one, plain depth-first search can spend hours below one wrong
// guess, so this search learns a clause from each conflict, jumps back to its cause and restarts.
//
// To count, it needs no clause for each solution. Once a guess's whole subtree is covered, the
// guess is replaced by its opposite, and no jump or restart may undo that: it raises the floor.

#include "engine/sudoku/digits.h"
#include "engine/sudoku/methods/fast/cover_trail.h"
#include "engine/sudoku/methods/fast/explorer.h"

#include <cmath>

namespace tansaku::sudoku::fast {
namespace {

// In conflicts.
constexpr std::uint64_t restartUnit = 100;
constexpr std::uint64_t shortestMemory = 2000;
constexpr std::uint64_t longestMemory = 20000;

constexpr std::int64_t smallestBump = 1 << 24;
/// Enough that, among cells with no conflicts, the one with fewest candidates still scores best.
constexpr std::int64_t leastActivity = 1 << 10;

/// 1, 1, 2, 1, 1, 2, 4, …, from index 1.
std::uint64_t luby(std::uint64_t index) {
    while (!std::has_single_bit(index + 1)) {
        index -= std::bit_floor(index) - 1;
    }
    return (index + 1) / 2;
}

class LearningExplorer final : public Explorer {
public:
    explicit LearningExplorer(const Puzzle& puzzle)
        : givens_(puzzle.givens), cover_(puzzle), trail_(cover_),
          candidatesGuessedAmong_(givens_.size()), activity_(cover_.options.size()),
          blankActivity_(std::ranges::count(givens_, 0), leastActivity),
          lastTaken_(cover_.options.size()), marks_(cover_.options.size()) {}

    bool advance(Found& found) override {
        if (!trail_.propagate()) {
            if (trail_.level() == floor_) {
                return leaveSubtree();
            }
            learnFromConflict();
            return true;
        }
        if (conflicts_ >= nextRestart_) {
            nextRestart_ = conflicts_ + (restartUnit * luby(++restarts_));
            jumpBackTo(floor_);
        }
        if (conflicts_ >= nextForgetting_) {
            nextForgetting_ =
                conflicts_ + std::min(shortestMemory + (conflicts_ / 32), longestMemory);
            trail_.forget();
        }
        if (trail_.literals().size() == cover_.options.size()) {
            found.add([&] { return solution(); });
            return leaveSubtree();
        }
        ++found.guesses;
        const int blank = busiestBlank();
        candidatesGuessedAmong_[trail_.level()] = trail_.alive(blank);
        trail_.guess(choose(blank));
        return true;
    }

    [[nodiscard]] double covered() const override {
        double share = 0;
        for (int flip = 0; flip < std::ssize(flips_); ++flip) {
            share += std::ldexp(1.0, -(flips_[flip].level + flip + 1));
        }
        return share;
    }

    /// Takes each candidate of a guessed cell for an equal share.
    [[nodiscard]] double estimate() const override {
        double finished = 0;
        double branch = 1;
        int level = 0;
        for (const Flip& flip : flips_) {
            for (; level < flip.level; ++level) {
                branch /= std::popcount(candidatesGuessedAmong_[level]);
            }
            const double guessed = branch / std::popcount(flip.candidatesGuessedAmong);
            finished += guessed;
            branch -= guessed;
        }
        return finished;
    }

    [[nodiscard]] std::vector<Digits> position() const override {
        std::vector<Digits> candidates(givens_.size());
        std::ranges::transform(givens_, candidates.begin(),
                               [](int given) { return given == 0 ? 0 : digitBit(given); });
        for (int option = 0; option < std::ssize(cover_.options); ++option) {
            const auto [cell, digit] = cover_.options[option];
            candidates[cell] |= trail_.holds(ruledOut(option)) ? 0 : digitBit(digit);
        }
        return candidates;
    }

private:
    enum class Mark : std::uint8_t { None, Implied, Needed };

    /// The opposite of a finished guess.
    struct Flip {
        int level = 0;
        std::uint32_t candidatesGuessedAmong = 0;
    };

    [[nodiscard]] Solution solution() const {
        Solution digits(givens_.size());
        std::ranges::transform(position(), digits.begin(), lowestDigit);
        return digits;
    }

    /// Everything below the last guess is covered. False when there was no guess.
    bool leaveSubtree() {
        if (trail_.level() == 0) {
            return false;
        }
        const Literal finished = trail_.lastGuess();
        floor_ = trail_.level() - 1;
        trail_.backtrackTo(floor_);
        trail_.assign(opposite(finished));
        while (!flips_.empty() && flips_.back().level > floor_) {
            flips_.pop_back();
        }
        flips_.push_back({floor_, candidatesGuessedAmong_[floor_]});
        return true;
    }

    /// The blank with the most recent conflicts for each candidate that it has left. Its number is
    /// also its group's.
    [[nodiscard]] int busiestBlank() const {
        int best = -1;
        std::int64_t highest = -1;
        for (int blank = 0; blank < std::ssize(blankActivity_); ++blank) {
            const std::uint32_t alive = trail_.alive(blank);
            if ((alive & (alive - 1)) != 0 && blankActivity_[blank] / 2 > highest) {
                const std::int64_t score = blankActivity_[blank] / std::popcount(alive);
                best = score > highest ? blank : best;
                highest = std::max(highest, score);
            }
        }
        return best;
    }

    /// Going back to the digit that the cell last held keeps the work that a jump undid.
    [[nodiscard]] Literal choose(int blank) const {
        return taken(std::ranges::max(cover_.groups[blank].options, {}, [&](int option) {
            return std::tuple(!trail_.holds(ruledOut(option)), lastTaken_[option],
                              activity_[option]);
        }));
    }

    void jumpBackTo(int level) {
        const std::vector<Literal>& literals = trail_.literals();
        for (auto place = literals.rbegin();
             place != literals.rend() && trail_.levelOf(optionIn(*place)) > level; ++place) {
            lastTaken_[optionIn(*place)] = *place == taken(optionIn(*place));
        }
        trail_.backtrackTo(level);
    }

    void learnFromConflict() {
        ++conflicts_;
        traceToOneCause();
        const auto implied = [&](Literal literal) {
            return followsFromOthers(optionIn(literal), 0);
        };
        learned_.erase(std::remove_if(learned_.begin() + 1, learned_.end(), implied),
                       learned_.end());
        for (const int option : marked_) {
            marks_[option] = Mark::None;
        }
        marked_.clear();

        const auto levelOf = [&](Literal literal) { return trail_.levelOf(optionIn(literal)); };
        std::ranges::sort(learned_, std::greater{},
                          [&](Literal literal) { return std::pair(levelOf(literal), literal); });
        int glue = 1;
        for (std::size_t place = 1; place < learned_.size(); ++place) {
            glue += levelOf(learned_[place]) == levelOf(learned_[place - 1]) ? 0 : 1;
        }
        jumpBackTo(std::max(floor_, learned_.size() > 1 ? levelOf(learned_[1]) : 0));
        trail_.learn(learned_, glue);
        ageActivities();
    }

    /// Replaces the conflict's literals of the last level by their causes, newest first, until
    /// one is left. That one leads the learned clause.
    void traceToOneCause() {
        learned_.assign(1, 0);
        int pending = 0;
        const auto blame = [&](Literal literal) {
            const int option = optionIn(literal);
            if (marks_[option] == Mark::None && trail_.levelOf(option) > 0) {
                mark(option, Mark::Implied);
                bump(option);
                if (trail_.levelOf(option) == trail_.level()) {
                    ++pending;
                } else {
                    learned_.push_back(literal);
                }
            }
            return true;
        };
        std::ranges::for_each(trail_.conflict(), blame);
        for (auto newest = trail_.literals().rbegin();; ++newest) {
            if (marks_[optionIn(*newest)] == Mark::None) {
                continue;
            }
            if (--pending == 0) {
                learned_[0] = opposite(*newest);
                return;
            }
            trail_.forEachCause(optionIn(*newest), blame);
        }
    }

    /// Whether the rest of the learned clause forces this option's value, so that it can go.
    bool followsFromOthers(int option, int depth) {
        constexpr int deepest = 30;
        return depth < deepest && trail_.hasReason(option) &&
               trail_.forEachCause(
                   option,
                   [&](Literal literal) {
                       const int cause = optionIn(literal);
                       if (marks_[cause] == Mark::None && trail_.levelOf(cause) > 0) {
                           mark(cause,
                                followsFromOthers(cause, depth + 1) ? Mark::Implied : Mark::Needed);
                       }
                       return marks_[cause] != Mark::Needed;
                   });
    }

    void mark(int option, Mark state) {
        marks_[option] = state;
        marked_.push_back(option);
    }

    void bump(int option) {
        activity_[option] += bump_;
        blankActivity_[cover_.groupsOf[option][0]] += bump_;
    }

    /// A growing bump weighs recent conflicts more. Integers keep the run the same everywhere.
    void ageActivities() {
        bump_ += bump_ / 20;
        if (bump_ < smallestBump * smallestBump) {
            return;
        }
        bump_ /= smallestBump;
        for (auto* activities : {&activity_, &blankActivity_}) {
            for (std::int64_t& activity : *activities) {
                activity = (activity / smallestBump) + leastActivity;
            }
        }
    }

    std::vector<int> givens_;
    ExactCover cover_;
    CoverTrail trail_;

    /// No jump goes below this level, since guesses up to it have solutions counted under them.
    int floor_ = 0;
    std::vector<Flip> flips_;
    /// For the guess that was made from each level.
    std::vector<std::uint32_t> candidatesGuessedAmong_;

    std::vector<std::int64_t> activity_;
    std::vector<std::int64_t> blankActivity_;
    std::int64_t bump_ = smallestBump;
    std::vector<char> lastTaken_;

    std::uint64_t conflicts_ = 0;
    std::uint64_t restarts_ = 0;
    std::uint64_t nextRestart_ = restartUnit;
    std::uint64_t nextForgetting_ = shortestMemory;

    std::vector<Literal> learned_;
    std::vector<Mark> marks_;
    std::vector<int> marked_;
};

} // namespace

std::unique_ptr<Explorer> exploreByLearning(const Puzzle& puzzle) {
    return std::make_unique<LearningExplorer>(puzzle);
}

} // namespace tansaku::sudoku::fast
