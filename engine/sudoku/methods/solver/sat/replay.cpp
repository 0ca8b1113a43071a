#include "engine/sudoku/methods/solver/sat/replay.h"

#include <algorithm>
#include <set>

namespace tansaku::sudoku {

Replay::Replay(int variables) : watchers_(2 * (variables + 1)), holds_(watchers_.size()) {}

std::span<int> Replay::literalsOf(int clause) {
    return std::span(literals_).subspan(starts_[clause], starts_[clause + 1] - starts_[clause]);
}

void Replay::assign(int literal, int clause) {
    holds_[slotOf(literal)] = 1;
    trail_.push_back({literal, clause});
}

void Replay::add(std::span<const int> literals) {
    const int clause = static_cast<int>(starts_.size()) - 1;
    literals_.insert(literals_.end(), literals.begin(), literals.end());
    starts_.push_back(literals_.size());
    if (refutation_ || std::ranges::any_of(literals, [&](int literal) { return holds(literal); })) {
        return;
    }
    const std::span<int> stored = literalsOf(clause);
    const std::size_t open = stored.size() - std::ranges::partition(stored, [&](int literal) {
                                                 return !holds(-literal);
                                             }).size();
    if (open > 1) {
        watchers_[slotOf(stored[0])].push_back(clause);
        watchers_[slotOf(stored[1])].push_back(clause);
        return;
    }
    const std::size_t from = trail_.size();
    if (open == 1) {
        assign(stored[0], clause);
    }
    if (const int broken = open == 0 ? clause : propagate(from); broken != noClause) {
        refutation_ = traceBack(broken, from);
    }
}

int Replay::propagate(std::size_t from) {
    for (std::size_t place = from; place < trail_.size(); ++place) {
        const int falsified = -trail_[place].literal;
        std::vector<int>& watchers = watchers_[slotOf(falsified)];
        for (std::size_t index = 0; index < watchers.size();) {
            const int clause = watchers[index];
            const std::span<int> literals = literalsOf(clause);
            if (literals[0] == falsified) {
                std::swap(literals[0], literals[1]);
            }
            const auto spare = std::find_if(literals.begin() + 2, literals.end(),
                                            [&](int literal) { return !holds(-literal); });
            if (spare != literals.end()) {
                std::swap(literals[1], *spare);
                watchers_[slotOf(literals[1])].push_back(clause);
                watchers[index] = watchers.back();
                watchers.pop_back();
                continue;
            }
            if (holds(-literals[0])) {
                return clause;
            }
            if (!holds(literals[0])) {
                assign(literals[0], clause);
            }
            ++index;
        }
    }
    return noClause;
}

Replay::Cause Replay::traceBack(int broken, std::size_t from) {
    Cause cause{{}, broken};
    std::set<int> needed;
    const auto need = [&](int clause) {
        for (const int literal : literalsOf(clause)) {
            needed.insert(-literal);
        }
    };
    need(broken);
    for (std::size_t place = trail_.size(); place-- > from;) {
        if (trail_[place].clause != noClause && needed.contains(trail_[place].literal)) {
            cause.deductions.push_back(trail_[place]);
            need(trail_[place].clause);
        }
    }
    std::ranges::reverse(cause.deductions);
    return cause;
}

std::optional<Replay::Cause> Replay::explain(std::span<const int> literals) {
    if (refutation_) {
        return refutation_;
    }
    for (const int literal : literals) {
        if (holds(literal)) {
            return Cause{{}, std::ranges::find(trail_, literal, &Deduction::literal)->clause};
        }
    }
    const std::size_t from = trail_.size();
    for (const int literal : literals) {
        if (!holds(-literal)) {
            assign(-literal, noClause);
        }
    }
    std::optional<Cause> cause;
    if (const int broken = propagate(from); broken != noClause) {
        cause = traceBack(broken, from);
    }
    for (; trail_.size() > from; trail_.pop_back()) {
        holds_[slotOf(trail_.back().literal)] = 0;
    }
    return cause;
}

} // namespace tansaku::sudoku
