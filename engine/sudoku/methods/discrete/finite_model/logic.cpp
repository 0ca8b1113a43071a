#include "engine/sudoku/methods/discrete/finite_model/logic.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace tansaku::sudoku::logic {
namespace {

/// An element for each letter.
using Assignment = std::array<int, 128>;

/// What a term comes to: an element, or a cell of the unknown table.
struct GroundTerm {
    bool isCell = false;
    int index = 0;

    auto operator<=>(const GroundTerm&) const = default;
};

GroundTerm evaluate(const Theory& theory, const Term& term, const Assignment& assignment) {
    if (term.kind != Term::Kind::Application) {
        return {false, term.kind == Term::Kind::Element ? term.index : assignment.at(term.index)};
    }
    int place = 0;
    for (const Term& argument : term.arguments) {
        place = (place * theory.domainSize) + evaluate(theory, argument, assignment).index;
    }
    return {term.index == 0, term.index == 0 ? place : theory.functions[term.index].table[place]};
}

/// Steps the letters to their next values. After the last, they are all 0 again and it is false.
bool advance(const std::string& letters, int domainSize, Assignment& assignment) {
    for (const char letter : std::views::reverse(letters)) {
        if (++assignment.at(letter) < domainSize) {
            return true;
        }
        assignment.at(letter) = 0;
    }
    return false;
}

/// The clause for these values of the universal letters, or nothing when it always holds.
std::optional<std::vector<GroundLiteral>> instance(const Theory& theory, const Axiom& axiom,
                                                   Assignment assignment) {
    std::vector<GroundLiteral> literals;
    do {
        for (const Literal& literal : axiom.literals) {
            const GroundTerm left = evaluate(theory, literal.left, assignment);
            const GroundTerm right = evaluate(theory, literal.right, assignment);
            const auto [lesser, greater] = std::minmax(left, right);
            if (left != right && greater.isCell) {
                literals.push_back({greater.index, literal.equal, lesser.isCell, lesser.index});
            } else if ((left == right) == literal.equal) {
                return std::nullopt;
            }
        }
    } while (advance(axiom.existential, theory.domainSize, assignment));
    std::ranges::sort(literals);
    literals.erase(std::unique(literals.begin(), literals.end()), literals.end());
    return literals;
}

std::string write(const Theory& theory, const Term& term) {
    if (term.kind == Term::Kind::Element) {
        return std::to_string(term.index + 1);
    }
    if (term.kind == Term::Kind::Variable) {
        return {static_cast<char>(term.index)};
    }
    std::string arguments;
    for (const Term& argument : term.arguments) {
        arguments += (arguments.empty() ? "" : ",") + write(theory, argument);
    }
    return theory.functions[term.index].name + "(" + arguments + ")";
}

std::string write(const Theory& theory, const Literal& literal) {
    return write(theory, literal.left) + (literal.equal ? " = " : " ≠ ") +
           write(theory, literal.right);
}

Term termOfCell(const Theory& theory, int cell) {
    std::vector<Term> arguments(theory.functions.front().arity);
    for (Term& argument : std::views::reverse(arguments)) {
        argument = element(cell % theory.domainSize);
        cell /= theory.domainSize;
    }
    return call(0, arguments);
}

} // namespace

int Theory::cellCount() const {
    int count = 1;
    for (int argument = 0; argument < functions.front().arity; ++argument) {
        count *= domainSize;
    }
    return count;
}

std::vector<GroundClause> ground(const Theory& theory, int axiom) {
    std::vector<GroundClause> clauses;
    std::set<std::vector<GroundLiteral>> seen;
    Assignment assignment{};
    do {
        const auto literals = instance(theory, theory.axioms[axiom], assignment);
        if (literals && seen.insert(*literals).second) {
            clauses.push_back({axiom, *literals});
        }
    } while (advance(theory.axioms[axiom].universal, theory.domainSize, assignment));
    return clauses;
}

std::vector<std::string> write(const Theory& theory, const Axiom& axiom) {
    std::string quantifiers;
    for (const char letter : axiom.universal + axiom.existential) {
        quantifiers += axiom.universal.find(letter) == std::string::npos ? "∃" : "∀";
        quantifiers += {letter, ' '};
    }
    std::vector<std::string> lines;
    lines.reserve(axiom.literals.size());
    for (const Literal& literal : axiom.literals) {
        lines.push_back((lines.empty() ? quantifiers : "  ∨ ") + write(theory, literal));
    }
    return lines;
}

std::string write(const Theory& theory, const GroundLiteral& literal) {
    return write(theory, Literal{termOfCell(theory, literal.cell), literal.equal,
                                 literal.againstCell ? termOfCell(theory, literal.other)
                                                     : element(literal.other)});
}

} // namespace tansaku::sudoku::logic
