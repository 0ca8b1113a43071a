#include "app/queens/studio/queens_tutor.h"

#include "app/queens/studio/cube_settings.h"
#include "app/studio/room.h"
#include "engine/queens/rays.h"
#include "engine/search/random.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace tansaku {
namespace {

class QueensTutor : public exercises::Tutor {
    Q_DECLARE_TR_FUNCTIONS(QueensTutor)

    using Kind = exercises::Kind;
    using Method = exercises::Method;
    using OwnExercise = exercises::OwnExercise;
    using Style = exercises::Style;

public:
    [[nodiscard]] const std::vector<Method>& methods() const override {
        static const std::vector<Method> all{
            {"backtrack", Goal::Classic, Style::DepthFirst, {Kind::Own}},
            {"backtrack", Goal::Fewest, Style::DepthFirst, {Kind::Own}},
            {"backtrack", Goal::Cover, Style::DepthFirst, {Kind::Own}},
            {"rows", Goal::Classic, Style::DepthFirst, {Kind::Own}},
            {"propagate", Goal::Classic, Style::DepthFirst, {Kind::Candidates, Kind::Own}},
            {"propagate", Goal::Fewest, Style::DepthFirst, {Kind::Own}},
            {"csp", Goal::Classic, Style::DepthFirst, {Kind::Candidates, Kind::Own}},
            {"hill-climb", Goal::Classic, Style::BestNeighbour, {Kind::Own}},
            {"min-conflicts", Goal::Classic, Style::BestNeighbour, {Kind::Own}},
            {"anneal", Goal::Classic, Style::Annealing, {Kind::Own}, 4},
            {"tabu", Goal::Classic, Style::Sampling, {Kind::Own}},
            {"genetic", Goal::Classic, Style::Breeding, {Kind::Own}, 6}};
        return all;
    }

    /// The empty board has one tree, so barred cells are what makes one sheet unlike the next.
    [[nodiscard]] Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                     std::uint64_t seed) const override {
        Random random(seed);
        if (!method.growsTree()) {
            return queens::Puzzle{2, method.style == Style::BestNeighbour && kind ? 5 : 6};
        }
        const bool infers = method.engine == "propagate" || method.engine == "csp";
        queens::Puzzle puzzle{2, infers && method.goal == Goal::Classic ? 6 : 4};
        puzzle.size += kind ? 0 : 1;
        std::set<int> barred;
        for (int left = random.between(3, puzzle.size + 2); left > 0; --left) {
            barred.insert(random.below(puzzle.cellCount()));
        }
        puzzle.forbidden.assign(barred.begin(), barred.end());
        return puzzle;
    }

    [[nodiscard]] QStringList conventions(const Method& method,
                                          const Request& request) const override {
        const Goal goal = request.goal;
        QStringList rules{
            goal == Goal::Cover ? tr("A queen covers her own cell, her row, her column and her "
                                     "diagonals. Queens may attack each other.")
                                : tr("No two queens may share a row, a column or a diagonal."),
            tr("A cell is named (x,y), with x across and y down, from 0. A barred cell takes "
               "no queen, and attacks pass through it."),
            aimOf(goal)};
        if (minimises(goal)) {
            rules << tr("A cell is free if no queen stands on it or attacks it. A barred cell "
                        "needs no cover.");
        }
        if (!method.growsTree()) {
            rules << costOf(goal);
            if (method.style == Style::BestNeighbour) {
                rules << tr("A move takes one queen to another cell of her row.");
            }
            return rules;
        }
        rules << tr("Cells are tried in reading order: by x, then by y, and in a cube by z. A "
                    "barred cell is never tried.");
        if (goal == Goal::Cover) {
            rules << tr("A cell covers more if a queen there would leave fewer cells free. One "
                        "more queen is too many if the record could then no longer be beaten, or "
                        "matched when counting.");
        } else if (method.engine == "csp") {
            rules << tr("The variables are the rows. Of tied rows, the first is taken.");
        } else if (method.engine == "propagate") {
            rules << tightnessOf(goal)
                  << tr("A safe cell is neither attacked, barred nor ruled out. A forced queen "
                        "makes no node of her own.");
        }
        return rules;
    }

    [[nodiscard]] std::vector<Choice> rivalsOf(const Puzzle& puzzle, const std::vector<int>& values,
                                               Choice near) const override {
        const auto& held = std::get<queens::Puzzle>(puzzle);
        std::vector<Choice> rivals;
        const int size = held.size;
        for (const int offset : {1, size + 2, -1, size, 2, size - 2, -2, size + 1, -size}) {
            const int cell = std::max(near.variable, 0) + offset;
            if (cell >= 0 && cell < held.cellCount() && values[cell] != queens::queen &&
                !std::ranges::binary_search(held.forbidden, cell)) {
                rivals.push_back({cell, queens::queen});
            }
        }
        return rivals;
    }

    [[nodiscard]] QString particularsOf(const Puzzle& puzzle) const override {
        return std::get<queens::Puzzle>(puzzle).dimensions == 3
                   ? tr("This is a cube, whose cells are (x,y,z). A queen attacks in 26 "
                        "directions: "
                        "along every line on which each coordinate stays or changes by 1 at each "
                        "step. "
                        "“A small one” is a flat board.")
                   : QString();
    }

    [[nodiscard]] int variableAt(const Puzzle& puzzle, int place) const override {
        return place / std::get<queens::Puzzle>(puzzle).size;
    }

    [[nodiscard]] exercises::Diagram diagramOf(Scene scene, bool worked) const override {
        // A queen in focus would have her rays drawn, which is the student's work.
        for (Highlight::Spot& spot : scene.highlight.spots) {
            spot.role = spot.role == Role::Focus ? Role::Cause : spot.role;
        }
        return {std::move(scene),
                CubeSettings{.layer = -1,
                             .directions = 0,
                             .shading = worked ? Shading::Attacks : Shading::None}};
    }

    [[nodiscard]] QString ownTitle() const override { return tr("A queen in the cube"); }

    [[nodiscard]] OwnExercise ownExercise(std::uint64_t seed) const override {
        const queens::Puzzle cube{3, 4};
        const int cell = Random(seed).below(cube.cellCount());
        Scene scene = Scene::of(cube, Scene::Use::Watch);
        scene.values[cell] = queens::queen;
        std::array<QStringList, 3> byFamily;
        for (const queens::Ray& ray : queens::raysFrom(cube, cell)) {
            for (const int attacked : ray.cells) {
                byFamily.at(static_cast<std::size_t>(ray.family)) << variableName(cube, attacked);
            }
        }
        const auto listed = [&](const QString& pattern, std::size_t family) {
            return pattern.arg(byFamily.at(family).size()).arg(byFamily.at(family).join(' '));
        };
        return {
            .task = tr("The layers stack into a cube. A queen attacks along every straight "
                       "line on which each of x, y and z stays the same or changes by 1 at "
                       "each step. Mark every cell that the queen on %1 attacks. How many are "
                       "there?")
                        .arg(variableName(cube, cell)),
            .asked = diagramOf(scene, false),
            .answered = {scene, CubeSettings{.layer = -1, .latest = cell}},
            .working = {tr("She attacks %1 cells.").arg(queens::attackedFrom(cube, cell).size()),
                        listed(tr("■ One coordinate changes (%1): %2"), 0),
                        listed(tr("● Two coordinates change (%1): %2"), 1),
                        listed(tr("◆ All three change (%1): %2"), 2)}};
    }

private:
    static QString aimOf(Goal goal) {
        if (goal == Goal::Classic) {
            return tr("Every row must get a queen.");
        }
        return minimises(goal) ? tr("The aim is the fewest queens that leave no cell free.")
                               : tr("The aim is as many queens as can be placed.");
    }

    static QString costOf(Goal goal) {
        if (goal == Goal::Cover) {
            return tr("The cost is the number of cells that no queen covers.");
        }
        return goal == Goal::Fewest
                   ? tr("The cost is the pairs of queens on a common line, plus the cells "
                        "that no queen covers.")
                   : tr("The cost is the number of pairs of queens on a common line, even "
                        "with another queen between them.");
    }

    static QString tightnessOf(Goal goal) {
        if (goal == Goal::Fewest) {
            return tr("The tightest cell is the first uncovered one that the fewest safe cells "
                      "reach. The bound is the queens placed, plus the uncovered cells divided by "
                      "the most that one safe cell covers, rounded up.");
        }
        const QString line = tr("The tightest line is the row or column without a queen that has "
                                "the fewest safe cells. In a tie rows come first, each in order.");
        return goal == Goal::Classic
                   ? line
                   : line + ' ' +
                         tr("The bound is the queens placed, plus one for each line with a safe "
                            "cell, along the axis that has the fewest such lines.");
    }
};

} // namespace

const exercises::Tutor& queensTutor() {
    static const QueensTutor tutor;
    return tutor;
}

} // namespace tansaku
