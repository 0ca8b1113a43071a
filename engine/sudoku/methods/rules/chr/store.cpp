#include "engine/sudoku/methods/rules/chr/store.h"

#include <algorithm>
#include <utility>

namespace tansaku::sudoku::chr {
namespace {

constexpr char anything = '_';

int slotOf(char letter) {
    return letter - 'A';
}

int listOf(int symbol, int position, int value) {
    return (((symbol * largestArity) + position) * (largestArgument + 1)) + value;
}

/// Calls `visit` with each list of the index that holds the constraint.
template <class Visit> void forEachList(const Constraint& constraint, const Visit& visit) {
    visit(listOf(constraint.symbol, 0, 0));
    for (int position = 0; position < largestArity; ++position) {
        if (constraint.arguments[position] != 0) {
            visit(listOf(constraint.symbol, position, constraint.arguments[position]));
        }
    }
}

/// Binds the pattern's free letters to the constraint's arguments, if the bound ones agree.
template <class Bindings>
bool unify(const Pattern& pattern, const Constraint& constraint, Bindings& bindings) {
    for (std::size_t position = 0; position < pattern.variables.size(); ++position) {
        if (pattern.variables[position] == anything) {
            continue;
        }
        auto& bound = bindings[slotOf(pattern.variables[position])];
        if (bound != 0 && bound != constraint.arguments[position]) {
            return false;
        }
        bound = constraint.arguments[position];
    }
    return true;
}

} // namespace

std::string Program::write(const Pattern& pattern) const {
    std::string text(symbols[pattern.symbol]);
    char separator = '(';
    for (const char letter : pattern.variables) {
        text += {std::exchange(separator, ','), letter};
    }
    return text + ")";
}

std::string Program::write(const Constraint& constraint) const {
    std::string text(symbols[constraint.symbol]);
    char separator = '(';
    for (const int argument : constraint.arguments) {
        if (argument != 0) {
            text += std::exchange(separator, ',');
            text += std::to_string(argument);
        }
    }
    return text + ")";
}

Store::Store(const Program& program)
    : program_(program), index_(listOf(std::ssize(program.symbols), 0, 0)),
      agenda_(program.rules.size()) {
    for (const Rule& rule : program.rules) {
        std::vector<Pattern>& heads = heads_.emplace_back(rule.kept);
        heads.insert(heads.end(), rule.removed.begin(), rule.removed.end());
        std::string& letters = letters_.emplace_back();
        for (const Pattern& head : heads) {
            letters += head.variables;
        }
    }
}

void Store::add(const Constraint& constraint) {
    const int entry = std::ssize(entries_);
    entries_.push_back({constraint});
    forEachList(constraint, [&](int list) { index_[list].push_back(entry); });
    changes_.push_back(entry);
    wake(constraint, true);
}

void Store::remove(int entry) {
    entries_[entry].present = false;
    changes_.push_back(entry);
    wake(entries_[entry].constraint, false);
}

void Store::undo(std::size_t moment) {
    for (; changes_.size() > moment; changes_.pop_back()) {
        Entry& entry = entries_[changes_.back()];
        if (entry.present) {
            forEachList(entry.constraint, [&](int list) { index_[list].pop_back(); });
            entries_.pop_back();
        } else {
            entry.present = true;
        }
    }
    for (std::deque<Bindings>& waiting : agenda_) {
        waiting.clear();
    }
}

// A rule can newly fire only if a head has gained a match, or an absent pattern has lost one.
void Store::wake(const Constraint& constraint, bool added) {
    for (std::size_t rule = 0; rule < heads_.size(); ++rule) {
        for (const Pattern& pattern : added ? heads_[rule] : program_.rules[rule].absent) {
            Bindings bindings{};
            if (pattern.symbol != constraint.symbol || !unify(pattern, constraint, bindings)) {
                continue;
            }
            for (const char letter : pattern.variables) {
                if (letter != anything && letters_[rule].find(letter) == std::string::npos) {
                    bindings[slotOf(letter)] = 0;
                }
            }
            if (agenda_[rule].empty() || agenda_[rule].back() != bindings) {
                agenda_[rule].push_back(bindings);
            }
        }
    }
}

const std::vector<int>& Store::lookUp(const Pattern& pattern, const Bindings& bindings) const {
    const std::vector<int>* shortest = &index_[listOf(pattern.symbol, 0, 0)];
    for (int position = 0; position < std::ssize(pattern.variables); ++position) {
        const char letter = pattern.variables[position];
        const int value = letter == anything ? 0 : bindings[slotOf(letter)];
        const std::vector<int>& list = index_[listOf(pattern.symbol, position, value)];
        if (value != 0 && list.size() < shortest->size()) {
            shortest = &list;
        }
    }
    return *shortest;
}

bool Store::blocked(const Rule& rule, const Bindings& bindings) const {
    const auto passesGuard = [&](const Bindings& bound) {
        bool passes = rule.guard.empty();
        for (std::size_t pair = 0; pair < rule.guard.size(); pair += 2) {
            passes |= bound[slotOf(rule.guard[pair])] != bound[slotOf(rule.guard[pair + 1])];
        }
        return passes;
    };
    if (rule.absent.empty()) {
        return !passesGuard(bindings);
    }
    return std::ranges::any_of(rule.absent, [&](const Pattern& pattern) {
        return std::ranges::any_of(lookUp(pattern, bindings), [&](int entry) {
            Bindings extended = bindings;
            return entries_[entry].present &&
                   unify(pattern, entries_[entry].constraint, extended) && passesGuard(extended);
        });
    });
}

bool Store::match(int rule, const Bindings& bindings, std::vector<int>& matched) const {
    if (matched.size() == heads_[rule].size()) {
        return !blocked(program_.rules[rule], bindings);
    }
    const Pattern& head = heads_[rule][matched.size()];
    for (const int entry : lookUp(head, bindings)) {
        Bindings extended = bindings;
        if (entries_[entry].present && unify(head, entries_[entry].constraint, extended) &&
            std::ranges::count(matched, entry) == 0) {
            matched.push_back(entry);
            if (match(rule, extended, matched)) {
                return true;
            }
            matched.pop_back();
        }
    }
    return false;
}

Firing Store::apply(int rule, const std::vector<int>& matched) {
    Firing firing{rule};
    Bindings bindings{};
    for (std::size_t head = 0; head < matched.size(); ++head) {
        firing.matched.push_back(entries_[matched[head]].constraint);
        unify(heads_[rule][head], firing.matched.back(), bindings);
        if (head >= program_.rules[rule].kept.size()) {
            remove(matched[head]);
        }
    }
    for (const Pattern& pattern : program_.rules[rule].body) {
        Constraint& constraint = firing.added.emplace_back(Constraint{pattern.symbol});
        std::ranges::transform(pattern.variables, constraint.arguments.begin(),
                               [&](char letter) { return bindings[slotOf(letter)]; });
        add(constraint);
    }
    return firing;
}

std::optional<Firing> Store::fire() {
    std::vector<int> matched;
    for (int rule = 0; rule < std::ssize(agenda_); ++rule) {
        // Bindings stay on the agenda until they match no more.
        for (; !agenda_[rule].empty(); agenda_[rule].pop_front()) {
            if (match(rule, agenda_[rule].front(), matched)) {
                return apply(rule, matched);
            }
        }
    }
    return std::nullopt;
}

std::vector<Constraint> Store::all(int symbol) const {
    std::vector<Constraint> constraints;
    for (const int entry : index_[listOf(symbol, 0, 0)]) {
        if (entries_[entry].present) {
            constraints.push_back(entries_[entry].constraint);
        }
    }
    return constraints;
}

} // namespace tansaku::sudoku::chr
