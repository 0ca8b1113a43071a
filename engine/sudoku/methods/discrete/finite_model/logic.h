#pragma once

// First-order axioms with equality over a finite domain, and their grounding. Nothing here knows
// of sudoku. Elements count from 0, and are written from 1.

#include "engine/search/text.h"

#include <string>
#include <vector>

namespace tansaku::sudoku::logic {

struct Term {
    enum class Kind : std::uint8_t { Element, Variable, Application };

    Kind kind = Kind::Element;
    /// The element, the variable's letter, or the function's place in the theory.
    int index = 0;
    std::vector<Term> arguments = {};
};

inline Term element(int index) {
    return {Term::Kind::Element, index};
}
inline Term variable(char letter) {
    return {Term::Kind::Variable, letter};
}
inline Term call(int function, std::vector<Term> arguments) {
    return {Term::Kind::Application, function, std::move(arguments)};
}

struct Literal {
    Term left;
    bool equal = true;
    Term right;
};

/// For all values of the `universal` letters there are values of the `existential` ones that make
/// one of the literals true.
struct Axiom {
    std::string universal;
    std::string existential;
    std::vector<Literal> literals;
};

struct Function {
    std::string name;
    int arity = 0;
    /// Its values, with the last argument running fastest. Empty for the unknown function.
    std::vector<int> table = {};
};

/// The first function is the unknown one, whose table a model fills in. It must not occur inside
/// the arguments of a function.
struct Theory {
    int domainSize = 0;
    std::vector<Function> functions;
    std::vector<Axiom> axioms = {};

    /// The number of entries in the unknown function's table.
    [[nodiscard]] int cellCount() const;
};

/// A cell of the table against an element, or against another cell.
struct GroundLiteral {
    int cell = 0;
    bool equal = true;
    bool againstCell = false;
    int other = 0;

    auto operator<=>(const GroundLiteral&) const = default;
};

struct GroundClause {
    int axiom = 0;
    std::vector<GroundLiteral> literals;
};

/// The axiom's instances over the domain, each once, without those that hold in every table and
/// without literals that hold in none.
std::vector<GroundClause> ground(const Theory& theory, int axiom);

/// The axiom with its quantifiers, a literal to a line.
std::vector<std::string> write(const Theory& theory, const Axiom& axiom);
std::string write(const Theory& theory, const GroundLiteral& literal);

} // namespace tansaku::sudoku::logic
