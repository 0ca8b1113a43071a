#include "engine/sudoku/methods/solver/cp_sat/learner.h"

#include <algorithm>

namespace tansaku::sudoku::lazy {

Learner::Learner(int variables)
    : holds_(2 * variables), levels_(variables), reasons_(variables), activities_(variables),
      watchers_(2 * variables) {}

void Learner::keepUnsettled(std::span<const Literal> literals, std::vector<Literal>& kept) const {
    kept.clear();
    std::ranges::copy_if(literals, std::back_inserter(kept),
                         [&](Literal literal) { return levels_[variableOf(literal)] > 0; });
}

void Learner::decide(Literal literal) {
    decisions_.push_back(literal);
    imply(literal, {});
}

bool Learner::imply(Literal literal, std::span<const Literal> because) {
    if (holds(negation(literal))) {
        fail(because);
        if (levels_[variableOf(literal)] > 0) {
            conflict_.push_back(negation(literal));
        }
        return false;
    }
    if (!holds(literal)) {
        holds_[literal] = 1;
        levels_[variableOf(literal)] = level();
        keepUnsettled(because, reasons_[variableOf(literal)]);
        trail_.push_back(literal);
    }
    return true;
}

void Learner::fail(std::span<const Literal> because) {
    keepUnsettled(because, conflict_);
}

Literal Learner::nextToPropagate() {
    return propagated_ < trail_.size() ? trail_[propagated_++] : -1;
}

bool Learner::assertFirst(const std::vector<Literal>& clause) {
    if (holds(clause[0])) {
        return true;
    }
    std::vector<Literal> because(clause.size() - 1);
    std::transform(clause.begin() + 1, clause.end(), because.begin(), negation);
    return imply(clause[0], because);
}

bool Learner::propagateLearned(Literal literal) {
    const Literal falsified = negation(literal);
    std::vector<int>& watchers = watchers_[falsified];
    for (std::size_t place = 0; place < watchers.size();) {
        std::vector<Literal>& clause = clauses_[watchers[place]];
        if (clause[0] == falsified) {
            std::swap(clause[0], clause[1]);
        }
        const auto open =
            holds(clause[0]) ? clause.end()
                             : std::find_if(clause.begin() + 2, clause.end(),
                                            [&](Literal other) { return !holds(negation(other)); });
        if (open != clause.end()) {
            std::swap(clause[1], *open);
            watchers_[clause[1]].push_back(watchers[place]);
            watchers[place] = watchers.back();
            watchers.pop_back();
        } else if (assertFirst(clause)) {
            ++place;
        } else {
            return false;
        }
    }
    return true;
}

// Each level is propagated to the end before the next begins, so a conflict always holds a literal
// of the current level. Those are replaced by their reasons, latest first, until one is left.
LearnedClause Learner::analyse() const {
    LearnedClause learned{.literals = {0}, .resolved = {}};
    std::vector<bool> met(levels_.size());
    int current = 0;
    const auto meet = [&](const std::vector<Literal>& literals) {
        for (const Literal literal : literals) {
            const int variable = variableOf(literal);
            if (met[variable]) {
                continue;
            }
            met[variable] = true;
            if (levels_[variable] == level()) {
                ++current;
                continue;
            }
            learned.literals.push_back(negation(literal));
            if (levels_[variable] > learned.level) {
                learned.level = levels_[variable];
                std::swap(learned.literals[1], learned.literals.back());
            }
        }
    };
    meet(conflict_);
    for (auto literal = trail_.rbegin(); current > 0; ++literal) {
        if (!met[variableOf(*literal)]) {
            continue;
        }
        learned.literals[0] = negation(*literal);
        if (--current > 0) {
            learned.resolved.push_back(*literal);
            meet(reasonOf(*literal));
        }
    }
    return learned;
}

void Learner::learn(const LearnedClause& learned) {
    for (; !trail_.empty() && levels_[variableOf(trail_.back())] > learned.level;
         trail_.pop_back()) {
        holds_[trail_.back()] = 0;
    }
    decisions_.resize(learned.level);
    propagated_ = trail_.size();

    for (const std::vector<Literal>* literals : {&learned.literals, &learned.resolved}) {
        for (const Literal literal : *literals) {
            activities_[variableOf(literal)] += 16;
        }
    }
    // Halving lets recent conflicts count most.
    if (++learnedCount_ % 64 == 0) {
        std::ranges::for_each(activities_, [](std::int64_t& activity) { activity /= 2; });
    }

    if (learned.literals.size() > 1) {
        watchers_[learned.literals[0]].push_back(std::ssize(clauses_));
        watchers_[learned.literals[1]].push_back(std::ssize(clauses_));
        clauses_.push_back(learned.literals);
        bytes_ += static_cast<double>(sizeof(std::vector<Literal>) +
                                      ((learned.literals.size() + 2) * sizeof(Literal)));
    }
    assertFirst(learned.literals);
}

} // namespace tansaku::sudoku::lazy
