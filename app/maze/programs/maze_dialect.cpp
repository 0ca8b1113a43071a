// A choice is the next junction, and a draft is a route's junctions.

#include "app/maze/programs/maze_dialect.h"

#include "engine/maze/board.h"

#include <QJsonArray>

#include <algorithm>

namespace tansaku::programs {
namespace {

class MazeDialect : public Dialect {
public:
    explicit MazeDialect(const maze::Puzzle& puzzle)
        : puzzle_(puzzle),
          begun_(puzzle.walked.empty() && puzzle.starts.size() == 1 ? puzzle.starts
                                                                    : puzzle.walked) {}

    [[nodiscard]] Choice choiceIn(const QJsonObject& event) const override {
        return {
            Choice::noVariable,
            choiceNumberIn(
                event, "value", 0, puzzle_.junctionCount() - 1,
                TANSAKU_TR("The program chose the junction %1, but junctions run from %2 to %3."))};
    }

    [[nodiscard]] Solution draftIn(const QJsonObject& event) override {
        return indicesIn(event.value(u"solution"), puzzle_.junctionCount() - 1,
                         TANSAKU_TR("The route names junction %1, which the maze does not have."));
    }

    /// A program may choose the start even where there is only one.
    [[nodiscard]] Solution draftAt(Path path) const override {
        const bool restates = !path.empty() && begun_ == Solution{path.front().value};
        Solution route = restates ? Solution() : begun_;
        std::ranges::transform(path, std::back_inserter(route), &Choice::value);
        return route;
    }

    [[nodiscard]] std::vector<int> boardOf(const Solution& draft) const override {
        return maze::boardOf(puzzle_, {draft.begin(), draft.begin() + walkable(draft)});
    }

    [[nodiscard]] Choice labelAt(Path path) const override {
        const Solution route = draftAt(path);
        if (route.size() == 1) {
            return {maze::startVariable(puzzle_), route.back()};
        }
        const int road = roadInto(route, std::ssize(route) - 1);
        return {road < 0 ? Choice::noVariable : road, route.back()};
    }

    [[nodiscard]] std::optional<Breach> breachIn(const Solution& draft, bool whole) const override {
        if (draft.empty()) {
            return whole ? std::optional(Breach{{TANSAKU_TR("The route is empty.")}})
                         : std::nullopt;
        }
        if (!std::ranges::binary_search(puzzle_.starts, draft.front())) {
            return about(draft.front(),
                         TANSAKU_TR("The route begins at junction %1, which is no start."));
        }
        if (const std::ptrdiff_t place = walkable(draft); place < std::ssize(draft)) {
            return breachAt(draft, place);
        }
        if (!beginsWith(draft, puzzle_.walked)) {
            return Breach{{TANSAKU_TR("The route does not go on from the one that was walked.")}};
        }
        if (whole && !std::ranges::binary_search(puzzle_.ends, draft.back())) {
            return about(draft.back(),
                         TANSAKU_TR("The route ends at junction %1, which is no goal."));
        }
        if (whole && puzzle_.endsMustDiffer() && draft.front() == draft.back()) {
            return about(draft.back(),
                         TANSAKU_TR("The route may not end at junction %1, where it began."));
        }
        return std::nullopt;
    }

    [[nodiscard]] bool leadsTo(Path path, const Solution& solution,
                               const Habits& /*habits*/) const override {
        return beginsWith(solution, draftAt(path));
    }

    [[nodiscard]] std::optional<Choice> wayOn(Path path, const Solution& solution,
                                              std::optional<Choice> /*tried*/,
                                              const Habits& /*habits*/) const override {
        return wayOnInSequence(draftAt(path), solution);
    }

    [[nodiscard]] QString plainInput() const override {
        QStringList roads;
        for (int index = 0; index < puzzle_.roadCount(); ++index) {
            if (const maze::Road& road = puzzle_.roads[index]; road.exists()) {
                const auto [low, high] = puzzle_.endsOf(index);
                const QChar sign = QStringView(u".+-*").at(static_cast<int>(road.operation));
                roads << QStringLiteral("%1 %2 %3 %4\n")
                             .arg(low)
                             .arg(high)
                             .arg(sign)
                             .arg(road.operand);
            }
        }
        QString text = rowsOf({puzzle_.junctionCount(), static_cast<int>(roads.size())}, 2) +
                       roads.join(QString());
        for (std::vector<int> list : {puzzle_.starts, puzzle_.ends, puzzle_.walked}) {
            list.insert(list.begin(), static_cast<int>(list.size()));
            text += rowsOf(list, list.size());
        }
        return text;
    }

    [[nodiscard]] QJsonObject plainSolution(const QStringList& words) const override {
        return {{"solution", listOf(words)}};
    }

private:
    static Breach about(int junction, Text rule) {
        return {{rule, {Region{junction}}}, {{Role::Region, junction}}};
    }

    /// -1 where there is none.
    [[nodiscard]] int roadInto(const Solution& route, std::ptrdiff_t place) const {
        const int road = puzzle_.roadBetween(route[place - 1], route[place]);
        return road >= 0 && puzzle_.roads[road].exists() ? road : -1;
    }

    /// How many of its junctions can be walked to, on roads that exist and are not used twice.
    [[nodiscard]] std::ptrdiff_t walkable(const Solution& route) const {
        std::vector<bool> used(puzzle_.roadCount());
        for (std::ptrdiff_t place = 1; place < std::ssize(route); ++place) {
            const int road = roadInto(route, place);
            if (road < 0 || used[road]) {
                return place;
            }
            used[road] = true;
        }
        return std::ssize(route);
    }

    [[nodiscard]] Breach breachAt(const Solution& route, std::ptrdiff_t place) const {
        if (const int road = roadInto(route, place); road >= 0) {
            return {{TANSAKU_TR("The road %1 is used twice."), {Variable{road}}},
                    {{Role::Conflict, road}}};
        }
        return {{TANSAKU_TR("No road leads from junction %1 to junction %2."),
                 {Region{route[place - 1]}, Region{route[place]}}},
                {{Role::Region, route[place - 1]}, {Role::Region, route[place]}}};
    }

    const maze::Puzzle& puzzle_;
    /// What every route begins with.
    Solution begun_;
};

} // namespace

std::unique_ptr<Dialect> mazeDialect(const Puzzle& puzzle, Goal /*goal*/) {
    return std::make_unique<MazeDialect>(std::get<maze::Puzzle>(puzzle));
}

} // namespace tansaku::programs
