// A choice is a digit for a cell, and a draft is the grid with 0 for a blank.

#include "app/sudoku/programs/sudoku_dialect.h"

#include "engine/sudoku/checker.h"

#include <QJsonArray>

namespace tansaku::programs {
namespace {

constexpr Text noDigit = TANSAKU_TR("The solution holds %1, which is no digit of this grid.");

class SudokuDialect : public Dialect {
public:
    explicit SudokuDialect(const sudoku::Puzzle& puzzle) : puzzle_(puzzle) {}

    [[nodiscard]] Choice choiceIn(const QJsonObject& event) const override {
        return {choiceNumberIn(
                    event, "variable", 0, puzzle_.cellCount() - 1,
                    TANSAKU_TR("The program chose the cell %1, but cells run from %2 to %3.")),
                choiceNumberIn(
                    event, "value", 1, puzzle_.size(),
                    TANSAKU_TR("The program chose the digit %1, but digits run from %2 to %3."))};
    }

    [[nodiscard]] Solution draftIn(const QJsonObject& event) override {
        const QJsonValue given = event.value(u"solution");
        Solution digits = given.isString() ? digitsOf(given.toString())
                                           : indicesIn(given, puzzle_.size(), noDigit);
        if (std::ssize(digits) != puzzle_.cellCount()) {
            throw Unfit({TANSAKU_TR("The solution has %1 cells, and the grid has %2."),
                         {digits.size(), puzzle_.cellCount()}});
        }
        return digits;
    }

    [[nodiscard]] int largestValue() const override { return puzzle_.size(); }

    [[nodiscard]] Solution draftAt(Path path) const override {
        Solution digits = puzzle_.givens;
        for (const auto [cell, digit] : path) {
            digits[cell] = digit;
        }
        return digits;
    }

    [[nodiscard]] std::vector<int> boardOf(const Solution& draft) const override { return draft; }

    [[nodiscard]] std::optional<Breach> breachIn(const Solution& draft, bool whole) const override {
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            const int digit = draft[cell];
            if (digit == 0 ? whole : (puzzle_.allowed(cell) & sudoku::digitBit(digit)) == 0) {
                return Breach{ruleAt(cell, digit), {{Role::Conflict, cell}}};
            }
        }
        const std::vector<sudoku::Clash> clashes = sudoku::findClashes(puzzle_, draft);
        if (clashes.empty()) {
            return std::nullopt;
        }
        const auto [first, second, house, digit] = clashes.front();
        return Breach{{TANSAKU_TR("%1 and %2 clash: both are %3 in %4."),
                       {Variable{first}, Variable{second}, Value{digit}, Region{house}}},
                      {{Role::Region, house}, {Role::Conflict, first}, {Role::Conflict, second}}};
    }

    [[nodiscard]] bool leadsTo(Path path, const Solution& solution,
                               const Habits& /*habits*/) const override {
        return solution[path.back().variable] == path.back().value;
    }

    [[nodiscard]] std::optional<Choice> wayOn(Path /*path*/, const Solution& solution,
                                              std::optional<Choice> tried,
                                              const Habits& /*habits*/) const override {
        return tried ? std::optional(Choice{tried->variable, solution[tried->variable]})
                     : std::nullopt;
    }

    [[nodiscard]] QString plainInput() const override {
        return rowsOf(puzzle_.givens, puzzle_.size());
    }

    [[nodiscard]] QJsonObject plainSolution(const QStringList& words) const override {
        // Some judges want the rows without spaces.
        const bool packed = words.size() < puzzle_.cellCount() &&
                            words.join(QString()).size() == puzzle_.cellCount();
        return {{"solution", packed ? QJsonValue(words.join(QString())) : listOf(words)}};
    }

private:
    [[nodiscard]] Solution digitsOf(const QString& symbols) const {
        Solution digits;
        for (const QChar symbol : symbols) {
            const std::optional<int> digit = sudoku::digitOf(symbol.toLatin1());
            if (!digit) {
                throw Unfit({TANSAKU_TR("The solution holds a symbol that is no digit.")});
            }
            if (*digit > puzzle_.size()) {
                throw Unfit({noDigit, {*digit}});
            }
            digits.push_back(*digit);
        }
        return digits;
    }

    [[nodiscard]] Message ruleAt(int cell, int digit) const {
        if (digit == 0) {
            return {TANSAKU_TR("%1 is left blank."), {Variable{cell}}};
        }
        if (puzzle_.givens[cell] != 0) {
            return {TANSAKU_TR("%1 holds %2, but its given is %3."),
                    {Variable{cell}, Value{digit}, Value{puzzle_.givens[cell]}}};
        }
        return {TANSAKU_TR("%1 holds %2, which is not among its candidates."),
                {Variable{cell}, Value{digit}}};
    }

    const sudoku::Puzzle& puzzle_;
};

} // namespace

std::unique_ptr<Dialect> sudokuDialect(const Puzzle& puzzle, Goal /*goal*/) {
    return std::make_unique<SudokuDialect>(std::get<sudoku::Puzzle>(puzzle));
}

} // namespace tansaku::programs
