#include "app/queens/studio/queens_dealer.h"
#include "app/queens/studio/queens_drawing.h"
#include "app/queens/studio/queens_painter.h"
#include "app/queens/studio/queens_play.h"
#include "app/queens/studio/queens_stage.h"
#include "app/queens/studio/queens_tutor.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/queens/studio/queens_worksheet_settings.h"
#include "app/studio/room.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

class QueensRoom : public Room {
    Q_DECLARE_TR_FUNCTIONS(QueensRoom)

public:
    QueensRoom()
        : Room({.kind = PuzzleKind::Queens,
                .drawTools = "QueensTools.qml",
                .playTools = "QueensPlayTools.qml",
                .worksheetOptions = "QueensWorksheetOptions.qml",
                .hasDimensions = true,
                .usualSeeds = 1}) {}

    [[nodiscard]] QString name() const override { return tr("Queens"); }

    [[nodiscard]] QString summary(const Puzzle& puzzle) const override {
        const auto& held = std::get<queens::Puzzle>(puzzle);
        return (held.dimensions == 3 ? tr("queens in a cube of %1") : tr("queens on a board of %1"))
            .arg(held.size);
    }

    [[nodiscard]] std::vector<BuiltIn> builtIns() const override {
        return {
            {"queens-cube-4", queens::Puzzle{3, 4}, "propagate", Goal::Fewest, tr("The 4-cube"),
             tr("How few queens leave no free cell?")},
            {"queens-eight", queens::Puzzle{2, 8}, "propagate", Goal::Classic, tr("Eight queens"),
             tr("The classic, with its 92 solutions.")},
            {"queens-cube-5", queens::Puzzle{3, 5}, "backtrack", Goal::Fewest, tr("The 5-cube"),
             tr("Plain backtracking needs 170 million placements.")},
            {"queens-courtyard", queens::Puzzle{2, 7, {1}, {16, 17, 18, 23, 24, 25, 30, 31, 32}},
             "propagate", Goal::Fewest, tr("Courtyard"),
             tr("One queen is fixed, and the middle is forbidden.")},
            {"queens-four", queens::Puzzle{2, 4}, "rows", Goal::Classic, tr("Four queens"),
             tr("The textbook's tree, small enough to draw by hand.")},
            {"queens-five", queens::Puzzle{2, 8}, "backtrack", Goal::Cover, tr("Five queens"),
             tr("Cover the chessboard. They may attack each other.")},
        };
    }

    [[nodiscard]] KeyHelp keyHelp() const override {
        return {.drawing = {{"Q, X", tr("Fix a queen, forbid a cell")}},
                .playing = {{"Space, Enter", tr("Place or lift a queen")}},
                .viewing = {{"PgUp, PgDn", tr("Change layer")},
                            {"← ↑ → ↓, + −", tr("On the cube: turn, zoom")},
                            {"Space, Enter", tr("On the compass: switch a ray, look along it")}}};
    }

    [[nodiscard]] const Dealer* dealer() const override {
        static const QueensDealer own;
        return &own;
    }

    [[nodiscard]] Stages makeStages(Workspace& workspace) const override {
        return {new QueensDrawing(workspace), new QueensPlay(workspace)};
    }

    [[nodiscard]] std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const override {
        return queensPainter(frame);
    }

    [[nodiscard]] Board board(const Puzzle& puzzle) const override {
        return isCube(puzzle)
                   ? Board{.name = tr("Layers"), .wide = true, .component = {"CubeBoard.qml"}}
                   : Board{.component = {"ChessBoard.qml"}};
    }

    [[nodiscard]] std::unique_ptr<ViewState> makeViewState() const override {
        return std::make_unique<QueensViewState>();
    }

    [[nodiscard]] QString placeName(const Scene& scene, Target cell) const override {
        const auto& puzzle = std::get<queens::Puzzle>(*scene.puzzle);
        QString pattern;
        if (scene.values[cell.index] == queens::queen) {
            pattern = tr("%1, a queen");
        } else if (std::ranges::binary_search(puzzle.forbidden, cell.index)) {
            pattern = tr("%1, forbidden");
        } else {
            pattern = attackersOf(puzzle, queensIn(scene.values), cell.index).empty()
                          ? tr("%1, free")
                          : tr("%1, attacked");
        }
        return pattern.arg(variableName(*scene.puzzle, cell.index));
    }

    [[nodiscard]] std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const override {
        return std::make_unique<QueensWorksheetSettings>();
    }

    [[nodiscard]] const exercises::Tutor& tutor() const override { return queensTutor(); }

    [[nodiscard]] Printout printout(Scene scene, Goal goal,
                                    const std::optional<Solution>& /*solution*/) const override {
        const auto& puzzle = std::get<queens::Puzzle>(*scene.puzzle);
        // In play the layers are numbered, which a cube needs to be read.
        if (puzzle.dimensions == 3 && !showsOneLayer(puzzle)) {
            scene.use = Scene::Use::Play;
        }
        scene.goal = goal;
        return {.scene = scene,
                .rules = rulesOf(puzzle, goal),
                .task = taskOf(puzzle, goal),
                .valueLabel = QCoreApplication::translate("Worksheet", "Queens")};
    }

private:
    static QStringList rulesOf(const queens::Puzzle& puzzle, Goal goal) {
        QStringList rules{
            puzzle.dimensions == 3
                ? tr("The layers stack into a cube, in which a queen attacks in 26 directions.")
                : tr("A queen attacks along its row, column and diagonals."),
            goal == Goal::Cover ? tr("Queens may attack each other.")
                                : tr("No two queens may attack each other.")};
        if (!puzzle.fixed.empty()) {
            rules << tr("Printed queens stay, and the cells that they attack are shaded.");
        }
        if (!puzzle.forbidden.empty()) {
            rules << tr("A barred cell takes no queen and need not be attacked. Attacks pass "
                        "through it.");
        }
        return rules;
    }

    static QString taskOf(const queens::Puzzle& puzzle, Goal goal) {
        if (goal == Goal::Classic) {
            return tr("Place queens until there are %1.").arg(puzzle.classicCount());
        }
        return minimises(goal) ? tr("Attack every empty cell, with as few queens as you can.")
                               : tr("Place as many queens as you can.");
    }
};

} // namespace

Room& queens::studioRoom() {
    static QueensRoom room;
    return room;
}

} // namespace tansaku
