#pragma once

// The CP half of lazy clause generation. No rule is ever written out as clauses: a propagator
// makes the one clause that explains a deduction, at the moment it makes that deduction.

#include "engine/search/text.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/solver/cp_sat/learner.h"

#include <functional>

namespace tansaku::sudoku::lazy {

struct Deduction {
    enum class Kind : std::uint8_t { Placed, LastDigit, LastPlace, HallSet, Learned };

    Kind kind = Kind::Placed;
    /// What set it off, for `Placed`.
    Choice cause = {};
    /// For `LastPlace` and `HallSet`.
    int house = -1;
    /// Its literals are the trail's from here on.
    std::size_t from = 0;
};

/// The variables say "this cell holds this digit".
class Propagators {
public:
    using Listener = std::function<void(const Deduction&)>;

    Propagators(const Puzzle& puzzle, bool hallSets);

    [[nodiscard]] Learner& learner() { return learner_; }
    /// A negative value rules the digit out.
    [[nodiscard]] Literal literalOf(Choice choice) const;
    [[nodiscard]] Choice choiceOf(Literal literal) const;
    [[nodiscard]] Digits domain(int cell) const;
    /// 0 until one of the cell's variables is true.
    [[nodiscard]] int digitAt(int cell) const;

    /// Runs every propagator until nothing follows, and tells of each that implied something.
    /// False at a conflict.
    bool propagate(const Listener& listener);
    /// The most active digit of the cell with the most activity for its domain's size, or nothing
    /// when every cell has its digit.
    [[nodiscard]] std::optional<Choice> choose() const;

private:
    bool wake(Literal literal, const Listener& listener);
    bool excludeOthers(Choice placed);
    bool requireOne(const std::vector<Literal>& literals);
    bool filterHouse(int house, const Listener& listener);
    template <class Deduce>
    bool attempt(Deduction deduction, const Listener& listener, const Deduce& deduce);

    const Geometry& geometry_;
    Learner learner_;
    bool hallSets_;
    /// For each cell, and for each house and digit: literals of which one must hold.
    std::vector<std::vector<Literal>> digitsOfCell_;
    std::vector<std::vector<Literal>> placesOfDigit_;
    /// The houses that have lost a candidate since their Hall sets were sought.
    std::vector<bool> stale_;
};

} // namespace tansaku::sudoku::lazy
