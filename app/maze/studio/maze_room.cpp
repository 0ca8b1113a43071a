#include "app/maze/studio/maze_dealer.h"
#include "app/maze/studio/maze_details.h"
#include "app/maze/studio/maze_drawing.h"
#include "app/maze/studio/maze_miniature.h"
#include "app/maze/studio/maze_painter.h"
#include "app/maze/studio/maze_play.h"
#include "app/maze/studio/maze_tutor.h"
#include "app/maze/studio/maze_worksheet_settings.h"
#include "app/studio/figures.h"
#include "app/studio/room.h"
#include "engine/maze/board.h"
#include "engine/maze/checker.h"

#include <QCoreApplication>

#include <numeric>

namespace tansaku {
namespace {

maze::Puzzle mazeOf(int side, const char* roads) {
    maze::Puzzle puzzle = maze::uniformPuzzle(side, side, {});
    puzzle.roads.clear();
    for (const QString& road : QString(roads).split(' ')) {
        puzzle.roads.push_back(
            {static_cast<maze::Operation>(QString(".+-*").indexOf(road[0])), road.mid(1).toInt()});
    }
    return puzzle;
}

class MazeRoom : public Room {
    Q_DECLARE_TR_FUNCTIONS(MazeRoom)

public:
    MazeRoom()
        : Room({.kind = PuzzleKind::Maze,
                .drawTools = "MazeTools.qml",
                .playTools = "MazePlayTools.qml",
                .worksheetOptions = "MazeWorksheetOptions.qml",
                .printsTarget = true}) {}

    [[nodiscard]] QString name() const override { return tr("Maze"); }

    [[nodiscard]] QString summary(const Puzzle& puzzle) const override {
        const auto& held = std::get<maze::Puzzle>(puzzle);
        return tr("%1×%2 maze").arg(held.width).arg(held.height);
    }

    [[nodiscard]] std::vector<BuiltIn> builtIns() const override {
        maze::Puzzle debts =
            mazeOf(4, "-1 +3 -1 *2 +4 +7 *3 +6 -1 +7 +4 -2 +1 -1 +5 -1 -2 -2 -1 -3 -3 -3 *0 -2");
        debts.ends.resize(debts.junctionCount());
        std::iota(debts.ends.begin(), debts.ends.end(), 0);
        debts.starts = {15};
        return {
            {"maze-4",
             mazeOf(4, "+7 +3 -2 +6 *2 +1 +1 +6 +3 +4 +2 +2 -2 -3 +4 +1 +3 -1 -3 +4 +7 *3 -2 +4"),
             "propagate", Goal::Best, tr("4×4 maze"),
             tr("Gather points first, and multiply last.")},
            {"maze-3", mazeOf(3, "+3 +1 +4 *2 +6 +5 -1 +4 +5 +4 +1 -1"), "backtrack", Goal::Best,
             tr("3×3 maze"), tr("Sixteen routes: few enough to try by hand.")},
            {"maze-5",
             mazeOf(5, "+2 +2 +7 +1 -3 -2 *2 +1 -1 +6 +5 +6 +1 +4 +3 +1 -2 +4 +4 +6 +1 -1 +5 +7 *3 "
                       "+5 +7 -2 +1 +6 +3 +2 +4 +3 -1 -3 +4 +7 +6 *2"),
             "propagate", Goal::Best, tr("5×5 maze"),
             tr("323,632 routes. See what a bound saves.")},
            {"maze-debts", debts, "propagate", Goal::Best, tr("Out of debt"),
             tr("Scores go negative, ×0 wipes the slate, and any junction may be the goal.")},
            {"maze-6",
             mazeOf(6, "+4 +6 +2 +3 -1 +4 +4 +6 +4 +3 +2 *2 +2 *3 +5 +5 +6 +1 +3 +5 +6 +5 +7 +1 *2 "
                       "+2 +7 +6 *2 -3 +3 -3 +1 +1 +6 +5 +5 +3 +4 +2 -1 -3 -1 +3 +7 +5 +7 -3 +1 +5 "
                       "+1 -2 +2 +1 +7 +6 +1 -2 +2 +6"),
             "propagate", Goal::Best, tr("6×6 maze"), tr("Over a billion routes.")},
        };
    }

    [[nodiscard]] KeyHelp keyHelp() const override {
        return {.drawing = {{"+3  −2  *2", tr("Type a road")},
                            {"S, G", tr("Start, goal; with Shift, one more")}},
                .playing = {{"← ↑ → ↓", tr("Maze: walk or retrace")},
                            {"Enter, T, A", tr("Maze: finish, try again, show the answer")}}};
    }

    [[nodiscard]] const Dealer* dealer() const override {
        static const MazeDealer own;
        return &own;
    }

    [[nodiscard]] Stages makeStages(Workspace& workspace) const override {
        return {new MazeDrawing(workspace), new MazePlay(workspace)};
    }

    [[nodiscard]] std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const override {
        return mazePainter(frame);
    }

    [[nodiscard]] Miniature miniature(const Puzzle& puzzle) const override {
        return mazeMiniature(std::get<maze::Puzzle>(puzzle));
    }

    /// The regions are the junctions. The variables are the roads, and one more for the start.
    [[nodiscard]] int placeCount(const Scene& scene, bool regions) const override {
        const auto& puzzle = std::get<maze::Puzzle>(*scene.puzzle);
        return regions ? puzzle.junctionCount() : puzzle.roadCount();
    }

    [[nodiscard]] QString placeName(const Scene& scene, Target place) const override {
        const auto& puzzle = std::get<maze::Puzzle>(*scene.puzzle);
        if (place.region) {
            return junctionName(std::ranges::binary_search(puzzle.starts, place.index),
                                std::ranges::binary_search(puzzle.ends, place.index))
                .arg(place.index);
        }
        const auto [low, high] = puzzle.endsOf(place.index);
        if (!puzzle.roads[place.index].exists()) {
            return tr("No road between junctions %1 and %2").arg(low).arg(high);
        }
        return (scene.values[place.index] != 0 ? tr("Used road %3 between junctions %1 and %2")
                                               : tr("Road %3 between junctions %1 and %2"))
            .arg(QString::number(low), QString::number(high),
                 QString::fromStdString(maze::labelOf(puzzle.roads[place.index])));
    }

    [[nodiscard]] std::optional<Target> playersPlace(const Scene& scene,
                                                     Target cursor) const override {
        if (scene.use != Scene::Use::Play) {
            return std::nullopt;
        }
        const std::vector<int> route =
            maze::routeOf(std::get<maze::Puzzle>(*scene.puzzle), scene.values);
        return route.empty() ? cursor : Target{route.back(), true};
    }

    [[nodiscard]] std::optional<std::int64_t> playedValue(const Puzzle& puzzle,
                                                          const Position& position) const override {
        const auto& held = std::get<maze::Puzzle>(puzzle);
        return maze::scoreOf(held, maze::routeOf(held, position.values));
    }

    [[nodiscard]] std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const override {
        return std::make_unique<MazeWorksheetSettings>();
    }

    [[nodiscard]] const exercises::Tutor& tutor() const override { return mazeTutor(); }

    [[nodiscard]] Printout printout(Scene scene, Goal /*goal*/,
                                    const std::optional<Solution>& solution) const override {
        Printout printed{
            .scene = scene,
            .rules = {tr(
                "Start with 1 point, and apply each road’s operation in turn. You may pass a "
                "junction again, but use no road twice. The highest score wins.")},
            .task = std::get<maze::Puzzle>(*scene.puzzle).endsMustDiffer()
                        ? tr("Go from an S to a different G. Where none is marked, any junction "
                             "will do.")
                        : tr("Go from S to G."),
            .valueLabel = tr("Score")};
        printed.scene.details = MazeDetails{.totals = solution.has_value(), .pale = true};
        if (solution) {
            QStringList totals;
            for (auto end = solution->begin(); end != solution->end(); ++end) {
                totals << grouped(*maze::replay(std::get<maze::Puzzle>(*scene.puzzle),
                                                {solution->begin(), end + 1}));
            }
            printed.solutionText = tr("Totals: %1").arg(totals.join(" → "));
        }
        return printed;
    }

    void addTarget(Printout& printout, const Outcome& best) const override {
        if (best.solution) {
            printout.task += ' ' + tr("Can you score %1?").arg(grouped(*best.value));
            printout.blanks = static_cast<int>(best.solution->size()) - 1;
            printout.firstWorking = grouped(maze::startingScore);
        }
    }

private:
    static QString junctionName(bool start, bool goal) {
        if (start) {
            return goal ? tr("Junction %1, a start and a goal") : tr("Junction %1, a start");
        }
        return goal ? tr("Junction %1, a goal") : tr("Junction %1");
    }
};

} // namespace

Room& maze::studioRoom() {
    static MazeRoom room;
    return room;
}

} // namespace tansaku
