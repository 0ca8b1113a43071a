#include "engine/sudoku/methods/solver/maxsat/maxsat_cores.h"

#include "engine/sudoku/encodings/clauses.h"
#include "engine/sudoku/encodings/soft_givens.h"

#include <cadical.hpp>

#include <algorithm>
#include <utility>

namespace tansaku::sudoku {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

} // namespace

class CoreSearch::Solver : public CaDiCaL::Terminator {
public:
    explicit Solver(std::function<bool()> abandon) : abandon_(std::move(abandon)) {
        library.set("quiet", 1);
        library.connect_terminator(this);
    }

    bool terminate() override { return abandon_(); }

    void add(std::span<const int> clause) {
        for (const int literal : clause) {
            library.add(literal);
        }
        library.add(0);
    }

    CaDiCaL::Solver library;

private:
    std::function<bool()> abandon_;
};

CoreSearch::CoreSearch(const Puzzle& puzzle, std::function<bool()> abandon)
    : puzzle_(puzzle), cover_(withoutGivens(puzzle)),
      solver_(std::make_unique<Solver>(std::move(abandon))),
      variables_(static_cast<int>(cover_.options.size())) {
    const Clauses clauses(cover_);
    for (int clause = 0; clause < clauses.size(); ++clause) {
        if (clause % 4096 == 0 && solver_->terminate()) {
            return;
        }
        solver_->add(clauses[clause]);
    }
    for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
        if (puzzle.givens[cell] != 0) {
            assumptions_.push_back({literalOf(cover_.optionAt(cell, puzzle.givens[cell])), {cell}});
        }
    }
}

CoreSearch::~CoreSearch() = default;

int CoreSearch::solveAssuming(const std::vector<Assumption>& assumptions) {
    for (const Assumption& assumption : assumptions) {
        solver_->library.assume(assumption.literal);
    }
    return solver_->library.solve();
}

void CoreSearch::keepFailed(std::vector<Assumption>& assumptions) {
    std::erase_if(assumptions, [&](const Assumption& assumption) {
        return !solver_->library.failed(assumption.literal);
    });
}

CoreSearch::Answer CoreSearch::solve() {
    const int result = solver_->terminate() ? 0 : solveAssuming(assumptions_);
    if (result != unsatisfiable) {
        return result == satisfiable ? Answer::Model : Answer::Abandoned;
    }
    core_ = assumptions_;
    keepFailed(core_);
    return core_.empty() ? Answer::Hopeless : Answer::Core;
}

void CoreSearch::shrinkCore() {
    for (std::size_t kept = 0; core_.size() > 1 && kept < core_.size() && !solver_->terminate();) {
        std::vector<Assumption> rest = core_;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(kept));
        // A smaller core is a help, not a need, so a hard question goes unanswered.
        solver_->library.limit("conflicts", 300);
        if (solveAssuming(rest) == unsatisfiable) {
            core_ = std::move(rest);
        } else {
            ++kept;
        }
    }
}

std::vector<int> CoreSearch::coreCells() const {
    std::vector<int> cells;
    for (const Assumption& member : core_) {
        cells.insert(cells.end(), member.cells.begin(), member.cells.end());
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

void CoreSearch::relaxCore() {
    Counter counter;
    for (const Assumption& member : core_) {
        counter.inputs.push_back(member.literal);
        std::erase_if(assumptions_,
                      [&](const Assumption& held) { return held.literal == member.literal; });
        if (member.counter >= 0) {
            assumeAtMost(member.counter, member.bound + 1, member.cells);
        }
    }
    counters_.push_back(std::move(counter));
    assumeAtMost(cost() - 1, 1, coreCells());
}

void CoreSearch::assumeAtMost(int counter, int bound, const std::vector<int>& cells) {
    auto& [inputs, columns] = counters_[counter];
    if (bound >= std::ssize(inputs)) {
        return;
    }
    while (std::ssize(columns) <= bound) {
        std::vector<int> column;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            column.push_back(++variables_);
            if (index > 0) {
                solver_->add(std::array{-column[index - 1], column[index]});
            }
            if (columns.empty()) {
                solver_->add(std::array{inputs[index], column[index]});
            } else if (index > 0) {
                solver_->add(std::array{inputs[index], -columns.back()[index - 1], column[index]});
            }
        }
        columns.push_back(std::move(column));
    }
    assumptions_.push_back({-columns[bound].back(), cells, counter, bound});
}

Repair CoreSearch::repair() const {
    Repair repair{.solution = Solution(puzzle_.cellCount())};
    for (int option = 0; option < std::ssize(cover_.options); ++option) {
        if (solver_->library.val(literalOf(option)) > 0) {
            const auto [cell, digit] = cover_.options[option];
            repair.solution[cell] = digit;
            if (puzzle_.givens[cell] != 0 && puzzle_.givens[cell] != digit) {
                repair.cells.push_back(cell);
            }
        }
    }
    return repair;
}

void CoreSearch::forbid(const Solution& board) {
    for (const Assumption& assumption : std::exchange(assumptions_, {})) {
        solver_->add(std::array{assumption.literal});
    }
    std::vector<int> clause;
    clause.reserve(board.size());
    for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
        clause.push_back(-literalOf(cover_.optionAt(cell, board[cell])));
    }
    solver_->add(clause);
}

std::optional<Repair> fewestGivensToRemove(const Puzzle& puzzle, const std::stop_token& stop) {
    validate(puzzle);
    CoreSearch cores(puzzle, [&stop] { return stop.stop_requested(); });
    CoreSearch::Answer answer = cores.solve();
    for (; answer == CoreSearch::Answer::Core; answer = cores.solve()) {
        cores.shrinkCore();
        cores.relaxCore();
    }
    if (answer == CoreSearch::Answer::Abandoned) {
        return std::nullopt;
    }
    return answer == CoreSearch::Answer::Model ? cores.repair() : Repair{.possible = false};
}

} // namespace tansaku::sudoku
