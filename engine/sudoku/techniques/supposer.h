#pragma once

#include "engine/sudoku/techniques/findings.h"
#include "engine/sudoku/techniques/needs.h"

namespace tansaku::sudoku {

/// How freely a supposition is followed. Sudoku Explainer rates each on a range of its own.
enum class Reach : std::uint8_t {
    /// Only the supposed digit.
    OneDigit,
    /// Only needs that had two options to begin with, to force or to fail: an alternating chain.
    Chain,
    /// The same to force, but any need may fail.
    Pairs,
    Singles,
    /// Also locked candidates, naked and hidden pairs, and X-Wings.
    Patterns,
};

struct Method {
    /// Of the innermost suppositions. Those round them use patterns.
    Reach reach = Reach::Singles;
    /// How deep suppositions lie within the first.
    int nesting = 0;
};

struct Refutation;

struct Deduction {
    enum class Kind : std::uint8_t {
        /// The last option of `base[0]`, or with no base the supposition.
        Forced,
        /// The options of one or two base needs lie in as many cover needs, which lose the rest.
        Pattern,
        /// A further supposition failed.
        Refuted,
    };
    /// A candidate that was false by then, and the forced one that struck it out, if any did.
    struct Premise {
        int candidate = 0;
        int cause = Needs::none;
    };

    Kind kind = Kind::Forced;
    int candidate = Needs::none;
    std::array<int, 2> base{Needs::none, Needs::none};
    std::array<int, 2> cover{Needs::none, Needs::none};
    std::shared_ptr<const Refutation> inner = {};
    /// These two are filled in only within a `Refutation`. `used` are those that it struck out and
    /// that the rest of the proof relies on.
    std::vector<Premise> premises = {};
    std::vector<int> used = {};
};

/// How a supposition leaves a need with no option. It has only the deductions that this takes.
struct Refutation {
    /// The supposition first.
    std::vector<Deduction> deductions;
    int broken = 0;
    std::vector<Deduction::Premise> premises;
    /// What it takes as false from the suppositions round it.
    std::vector<int> borrowed;
    /// The number of candidates found true or false on the way, as Sudoku Explainer counts them.
    int length = 0;
};

/// Supposes a candidate, and follows what it forces.
class Supposer {
public:
    Supposer(const Board& board, Method method, Cancelled cancelled);

    [[nodiscard]] const Needs& needs() const { return needs_; }
    /// Nothing if the method finds no contradiction.
    std::optional<Refutation> refute(Choice supposed);

private:
    /// The position under one supposition.
    struct Level {
        /// For each need. A forced candidate stays, so that a need which it meets is never empty.
        std::vector<std::uint32_t> options;
        /// For each cell.
        std::vector<Digits> forced;
        /// For each cell, the candidates that lead to no contradiction if supposed from here.
        std::vector<Digits> harmless;
        /// The options before the supposition.
        const std::uint32_t* before = nullptr;
        Reach reach = Reach::Singles;
        int broken = Needs::none;
        /// Where the search for a further supposition goes on.
        int scanned = 0;
    };

    std::optional<Refutation> suppose(int depth, int candidate);
    bool follow(int depth, std::size_t next);
    void force(Level& level, int candidate, int need);
    void spread(Level& level, int event);
    void strike(Level& level, int candidate, int event);
    bool forceBoardSingles(Level& level);
    bool useLockedCandidates(Level& level);
    bool usePairs(Level& level);
    bool usePattern(Level& level, std::array<int, 2> base, std::array<int, 2> cover);
    [[nodiscard]] int sharedNeed(int candidate, int other, int besides) const;
    bool supposeFurther(int depth);
    [[nodiscard]] Refutation extract(int first, int broken) const;
    [[nodiscard]] std::vector<int> premisesOf(const Deduction& deduction) const;
    [[nodiscard]] Refutation shortened(Refutation refutation);

    const Board& board_;
    Needs needs_;
    Method method_;
    Cancelled cancelled_;
    /// The board, and then one for each open supposition.
    std::vector<Level> levels_;
    /// Every deduction under the open suppositions.
    std::vector<Deduction> trail_;
    /// For each candidate that is false now, the place on the trail of what struck it out.
    std::vector<int> struckBy_;
    std::vector<int> candidates_;
    /// Those that may be supposed within the first supposition.
    std::vector<int> suspects_;
    /// Needs whose options line up, so that two with the same two options make a pattern.
    std::vector<std::vector<int>> ranks_;
};

} // namespace tansaku::sudoku
