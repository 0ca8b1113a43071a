// A choice puts a queen on a cell or rules the cell out, and a draft is the queens' cells.

#include "app/queens/programs/queens_dialect.h"

#include "engine/queens/checker.h"
#include "engine/queens/geometry.h"

#include <QJsonArray>

#include <algorithm>

namespace tansaku::programs {
namespace {

class QueensDialect : public Dialect {
public:
    QueensDialect(const queens::Puzzle& puzzle, Goal goal) : puzzle_(puzzle), goal_(goal) {}

    [[nodiscard]] Choice choiceIn(const QJsonObject& event) const override {
        const QJsonValue variable = event.value(u"variable");
        return {
            variable.isArray()
                ? cellIn(variable)
                : choiceNumberIn(
                      event, "variable", 0, puzzle_.cellCount() - 1,
                      TANSAKU_TR("The program chose the cell %1, but cells run from %2 to %3.")),
            event.contains(u"value") ? static_cast<int>(numberIn(event, "value", 0, 1)) : 1};
    }

    [[nodiscard]] Solution draftIn(const QJsonObject& event) override {
        const QJsonValue given = event.value(u"solution");
        if (!given.isArray()) {
            throw Refusal(
                {TANSAKU_TR("The program sent a bad event: a list of queens was expected.")});
        }
        Solution cells;
        for (const auto& point : given.toArray()) {
            cells.push_back(cellIn(point));
        }
        std::ranges::sort(cells);
        if (const auto twice = std::ranges::adjacent_find(cells); twice != cells.end()) {
            throw Unfit({TANSAKU_TR("Two queens stand on %1."), {Variable{*twice}}});
        }
        return cells;
    }

    [[nodiscard]] Solution draftAt(Path path) const override { return setAt(path, puzzle_.fixed); }

    [[nodiscard]] std::vector<int> boardOf(const Solution& draft) const override {
        return queens::boardWith(puzzle_, draft);
    }

    [[nodiscard]] std::vector<int> boardAt(Path path) const override {
        std::vector<int> board = boardOf(puzzle_.fixed);
        for (const auto [cell, value] : path) {
            board[cell] =
                value == 1 || board[cell] == queens::queen ? queens::queen : queens::ruledOut;
        }
        return board;
    }

    [[nodiscard]] Choice labelAt(Path path) const override {
        return {path.back().variable, path.back().value == 1 ? 1 : -1};
    }

    [[nodiscard]] std::optional<Breach> breachIn(const Solution& draft, bool whole) const override {
        if (const auto cell = std::ranges::find_first_of(draft, puzzle_.forbidden);
            cell != draft.end()) {
            return about(*cell, TANSAKU_TR("A queen stands on %1, which is forbidden."));
        }
        if (const auto pair = queens::findAttack(puzzle_, draft); pair && goal_ != Goal::Cover) {
            return Breach{{TANSAKU_TR("The queens on %1 and %2 attack each other."),
                           {Variable{pair->first}, Variable{pair->second}}},
                          {{Role::Cause, pair->first}, {Role::Conflict, pair->second}}};
        }
        return whole ? lackIn(draft) : std::nullopt;
    }

    [[nodiscard]] bool leadsTo(Path path, const Solution& solution,
                               const Habits& habits) const override {
        return leadsToSet(path, solution, puzzle_.fixed, habits);
    }

    [[nodiscard]] std::optional<Choice> wayOn(Path path, const Solution& solution,
                                              std::optional<Choice> tried,
                                              const Habits& habits) const override {
        if (habits.ascending || habits.leaves || !habits.siblings) {
            return wayOnToSet(draftAt(path), solution, tried, habits);
        }
        // It fills one line at a time, so the way on lies in the line that it was trying.
        const queens::Point one = puzzle_.pointOf(habits.siblings->first.variable);
        const queens::Point other = puzzle_.pointOf(habits.siblings->second.variable);
        Solution inLine = tried ? solution : Solution();
        std::erase_if(inLine, [&](int cell) {
            return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
                return one[axis] == other[axis] &&
                       puzzle_.pointOf(cell)[axis] != puzzle_.pointOf(tried->variable)[axis];
            });
        });
        return wayOnToSet(draftAt(path), inLine, tried, habits);
    }

    /// A bare board is its size alone, as the judges have it.
    [[nodiscard]] QString plainInput() const override {
        if (puzzle_ == queens::Puzzle{2, puzzle_.size}) {
            return rowsOf({puzzle_.size}, 1);
        }
        QString text = rowsOf({puzzle_.size, puzzle_.dimensions}, 2);
        for (const std::vector<int>* cells : {&puzzle_.fixed, &puzzle_.forbidden}) {
            text += rowsOf({static_cast<int>(cells->size())}, 1);
            for (const int cell : *cells) {
                const queens::Point point = puzzle_.pointOf(cell);
                text +=
                    rowsOf({point.begin(), point.begin() + puzzle_.dimensions}, puzzle_.dimensions);
            }
        }
        return text;
    }

    [[nodiscard]] QJsonObject plainSolution(const QStringList& words) const override {
        QJsonArray points;
        for (qsizetype first = 0; first < words.size(); first += puzzle_.dimensions) {
            points.push_back(listOf(words.mid(first, puzzle_.dimensions)));
        }
        return {{"solution", points}};
    }

private:
    static Breach about(int cell, Text rule) {
        return {{rule, {Variable{cell}}}, {{Role::Conflict, cell}}};
    }

    [[nodiscard]] int cellIn(const QJsonValue& point) const {
        Solution numbers =
            indicesIn(point, puzzle_.size - 1,
                      TANSAKU_TR("A queen has the coordinate %1, which lies outside."));
        if (std::ssize(numbers) != puzzle_.dimensions) {
            throw Unfit({TANSAKU_TR("A queen has %1 coordinates, and needs %2."),
                         {numbers.size(), puzzle_.dimensions}});
        }
        numbers.resize(3);
        return puzzle_.cellAt({numbers[0], numbers[1], numbers[2]});
    }

    [[nodiscard]] std::optional<Breach> lackIn(const Solution& draft) const {
        for (const int cell : puzzle_.fixed) {
            if (!std::ranges::binary_search(draft, cell)) {
                return about(cell, TANSAKU_TR("The fixed queen on %1 is missing."));
            }
        }
        if (goal_ == Goal::Classic && std::ssize(draft) != puzzle_.classicCount()) {
            return Breach{{TANSAKU_TR("The placement has %1 queens, and needs %2."),
                           {draft.size(), puzzle_.classicCount()}}};
        }
        for (int cell = 0; minimises(goal_) && cell < puzzle_.cellCount(); ++cell) {
            const auto covers = [&](int from) {
                return from == cell ||
                       queens::attacks(puzzle_.pointOf(from), puzzle_.pointOf(cell));
            };
            if (std::ranges::none_of(draft, covers) &&
                !std::ranges::binary_search(puzzle_.forbidden, cell)) {
                return about(cell, TANSAKU_TR("%1 is still free: no queen attacks it."));
            }
        }
        return std::nullopt;
    }

    const queens::Puzzle& puzzle_;
    Goal goal_;
};

} // namespace

std::unique_ptr<Dialect> queensDialect(const Puzzle& puzzle, Goal goal) {
    return std::make_unique<QueensDialect>(std::get<queens::Puzzle>(puzzle), goal);
}

} // namespace tansaku::programs
