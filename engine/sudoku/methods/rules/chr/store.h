#pragma once

// Constraint Handling Rules with priorities and negation as absence. Nothing here knows of sudoku.

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tansaku::sudoku::chr {

constexpr int largestArity = 4;
/// Arguments run from 1 to this.
constexpr int largestArgument = 25;

/// A ground constraint. `symbol` indexes the program's symbols, and unused arguments are 0.
struct Constraint {
    int symbol = 0;
    std::array<int, largestArity> arguments{};
};

/// A constraint with a capital letter for each argument, or `_` for any value.
struct Pattern {
    int symbol = 0;
    std::string_view variables;
};

/// `name @ kept \ removed, no absent | guard <=> body`
struct Rule {
    std::string_view name;
    std::vector<Pattern> kept = {};
    std::vector<Pattern> removed = {};
    /// The rule fires only while nothing that passes the guard matches one of these.
    std::vector<Pattern> absent = {};
    /// Pairs of variables, of which one pair must differ. An empty guard always passes.
    std::string_view guard = {};
    std::vector<Pattern> body = {};
    /// Whether the body is `fail`. A rule must fail or remove a head, or it would fire for ever.
    bool fails = false;
};

struct Program {
    std::vector<std::string_view> symbols;
    /// Of the rules that can fire, the earliest does.
    std::vector<Rule> rules;

    [[nodiscard]] std::string write(const Pattern& pattern) const;
    [[nodiscard]] std::string write(const Constraint& constraint) const;
};

struct Firing {
    int rule = 0;
    /// What the heads matched: the kept ones, then the removed ones.
    std::vector<Constraint> matched = {};
    std::vector<Constraint> added = {};
};

/// A multiset of constraints, and the matcher that rewrites it.
class Store {
public:
    explicit Store(const Program& program);

    void add(const Constraint& constraint);
    /// Fires one rule, or returns nothing when none can fire.
    std::optional<Firing> fire();
    [[nodiscard]] std::vector<Constraint> all(int symbol) const;

    /// A moment to `undo` to. Take it only when no rule can fire.
    [[nodiscard]] std::size_t moment() const { return changes_.size(); }
    void undo(std::size_t moment);

private:
    /// A value for each letter, 0 while it is unbound.
    using Bindings = std::array<std::uint8_t, 26>;
    struct Entry {
        Constraint constraint;
        bool present = true;
    };

    void remove(int entry);
    void wake(const Constraint& constraint, bool added);
    bool match(int rule, const Bindings& bindings, std::vector<int>& matched) const;
    [[nodiscard]] bool blocked(const Rule& rule, const Bindings& bindings) const;
    [[nodiscard]] const std::vector<int>& lookUp(const Pattern& pattern,
                                                 const Bindings& bindings) const;
    Firing apply(int rule, const std::vector<int>& matched);

    const Program& program_;
    /// For each rule, its kept and removed heads, and all of their letters.
    std::vector<std::vector<Pattern>> heads_;
    std::vector<std::string> letters_;
    std::vector<Entry> entries_;
    /// Entries by symbol, position and value. Position 0 with value 0 lists a whole symbol.
    std::vector<std::vector<int>> index_;
    /// For each rule, the bindings under which it may have become able to fire.
    std::vector<std::deque<Bindings>> agenda_;
    /// The entries added or removed, in order.
    std::vector<int> changes_;
};

} // namespace tansaku::sudoku::chr
