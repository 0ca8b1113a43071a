#include "app/files/words.h"
#include "app/studio/games/dealer.h"
#include "app/studio/room.h"
#include "app/tiles/studio/tiles_drawing.h"
#include "app/tiles/studio/tiles_painter.h"
#include "app/tiles/studio/tiles_play.h"
#include "app/tiles/studio/tiles_tutor.h"
#include "app/views/export/worksheet_settings.h"
#include "engine/tiles/moves.h"
#include "engine/tiles/shuffle.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

tiles::Puzzle shuffledSquare(int side, int difficulty, std::uint64_t seed) {
    return tiles::shuffled(tiles::orderedPuzzle(side, side), tiles::movesAt(difficulty), seed);
}

tiles::Puzzle towardsOrder(int width, const tiles::Board& start) {
    const int cells = static_cast<int>(start.size());
    return {width, cells / width, start, tiles::blankLast(cells)};
}

/// A deal is what `generate` makes of the same difficulty, size and seed.
class TilesDealer : public Dealer {
public:
    [[nodiscard]] Options sizes() const override { return squares({3, 4, 5}); }
    [[nodiscard]] Options grades(const QString& /*size*/) const override {
        return firstGrades(tiles::difficultyCount);
    }
    [[nodiscard]] files::Deal usual() const override { return {"medium", "3"}; }

    [[nodiscard]] std::vector<files::Deal> ladder() const override {
        return {{"easy", "3", 1},    {"easy", "4", 2},     {"medium", "3", 3},
                {"medium", "4", 4},  {"hard", "3", 5},     {"hard", "4", 6},
                {"extreme", "3", 7}, {"hard", "5", 8},     {"expert", "4", 9},
                {"expert", "5", 10}, {"extreme", "4", 11}, {"extreme", "5", 12}};
    }

    [[nodiscard]] files::Document make(const files::Deal& deal,
                                       const std::stop_token& /*stop*/) const override {
        return {
            shuffledSquare(deal.size.toInt(), indexOf(grades(deal.size), deal.grade), deal.seed)};
    }
};

class TilesWorksheetSettings : public GradedWorksheetSettings {
public:
    TilesWorksheetSettings() : GradedWorksheetSettings(Goal::Shortest, {3, 4, 5}, 3) {}

    /// A fully mixed board is no work for a pencil.
    [[nodiscard]] QStringList grades() const override {
        QStringList names;
        for (int difficulty = 0; tiles::movesAt(difficulty); ++difficulty) {
            names << files::translate("TilesRoom", "%1 moves").arg(*tiles::movesAt(difficulty));
        }
        return names;
    }

    [[nodiscard]] Generator generator() const override {
        return [side = size, difficulty = grade](std::uint64_t seed, const std::stop_token&) {
            return Exercise{shuffledSquare(side, difficulty, seed), Goal::Shortest};
        };
    }
};

class TilesRoom : public Room {
    Q_DECLARE_TR_FUNCTIONS(TilesRoom)

public:
    TilesRoom()
        : Room({.kind = PuzzleKind::Tiles,
                .drawTools = "TilesTools.qml",
                .playTools = "TilesPlayTools.qml",
                .worksheetOptions = "GradedWorksheetOptions.qml",
                .printsTarget = true}) {}

    [[nodiscard]] QString name() const override { return tr("Tiles"); }

    [[nodiscard]] QString summary(const Puzzle& puzzle) const override {
        const auto& held = std::get<tiles::Puzzle>(puzzle);
        return tr("%1×%2 sliding tiles").arg(held.width).arg(held.height);
    }

    [[nodiscard]] std::vector<BuiltIn> builtIns() const override {
        const auto built = [](const char* id, const tiles::Puzzle& puzzle, const char* engine,
                              const QString& title, const QString& notes) {
            return BuiltIn{id, puzzle, engine, Goal::Shortest, title, notes};
        };
        return {
            built("tiles-near",
                  tiles::Puzzle{3, 3, {2, 8, 3, 1, 6, 4, 7, 0, 5}, {1, 2, 3, 8, 0, 4, 7, 6, 5}},
                  "astar", tr("Five moves away"),
                  tr("The example in Nilsson's textbook, with a tree small enough to read.")),
            built("tiles-six", towardsOrder(3, {5, 2, 3, 1, 0, 4}), "bfs", tr("Two rows of three"),
                  tr("Only 360 positions can be reached.")),
            built("tiles-eight",
                  tiles::Puzzle{3, 3, {7, 2, 4, 5, 0, 6, 8, 3, 1}, tiles::blankFirst(9)}, "astar",
                  tr("The 8-puzzle"),
                  tr("The example in Russell and Norvig's textbook. It takes 26 moves.")),
            built("tiles-mixed", towardsOrder(3, {4, 0, 5, 6, 8, 3, 7, 2, 1}), "astar",
                  tr("A well-mixed 8-puzzle"),
                  tr("It takes 23 moves. Compare what each estimate costs.")),
            built("tiles-farthest", towardsOrder(3, {8, 6, 7, 2, 5, 4, 3, 0, 1}), "ida",
                  tr("The hardest 8-puzzle"), tr("It takes 31 moves, and no position takes more.")),
            built("tiles-fifteen", shuffledSquare(4, tiles::difficultyCount - 1, 1), "fast",
                  tr("The 15-puzzle"), tr("Ten million million positions can be reached.")),
            built("tiles-swapped",
                  towardsOrder(4, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0}), "astar",
                  tr("14 and 15 swapped"),
                  tr("Prizes were offered for it in the 1880s, and none was ever paid.")),
        };
    }

    [[nodiscard]] KeyHelp keyHelp() const override {
        return {.drawing = {{"Enter, 0–24", tr("Tiles: swap two cells, or type a tile")}},
                .playing = {{"← ↑ → ↓", tr("Tiles: slide a tile that way")}}};
    }

    [[nodiscard]] const Dealer* dealer() const override {
        static const TilesDealer own;
        return &own;
    }

    [[nodiscard]] Stages makeStages(Workspace& workspace) const override {
        return {new TilesDrawing(workspace), new TilesPlay(workspace)};
    }
    [[nodiscard]] std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const override {
        return tilesPainter(frame);
    }
    [[nodiscard]] Miniature miniature(const Puzzle& puzzle) const override {
        return tilesMiniature(std::get<tiles::Puzzle>(puzzle));
    }

    [[nodiscard]] QString placeName(const Scene& scene, Target place) const override {
        const int tile = scene.values[place.index];
        const QString cell = variableName(*scene.puzzle, place.index);
        return tile == tiles::blank ? tr("The blank is at %1").arg(cell)
                                    : tr("Tile %1 at %2").arg(tile).arg(cell);
    }

    [[nodiscard]] std::optional<Target> playersPlace(const Scene& scene,
                                                     Target /*cursor*/) const override {
        return scene.use == Scene::Use::Play
                   ? std::optional(Target{tiles::cellOf(scene.values, tiles::blank)})
                   : std::nullopt;
    }

    [[nodiscard]] std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const override {
        return std::make_unique<TilesWorksheetSettings>();
    }

    [[nodiscard]] const exercises::Tutor& tutor() const override { return tilesTutor(); }

    [[nodiscard]] Printout printout(Scene scene, Goal /*goal*/,
                                    const std::optional<Solution>& solution) const override {
        // Every solved board is the target, so the key shows the start, with the moves in words.
        Printout printed{
            .scene = Scene::of(*scene.puzzle),
            .rules = {tr("Slide one tile at a time into the blank, until the board matches its "
                         "target. Write down each tile that you move. The fewest moves win.")},
            .valueLabel = tr("Moves")};
        if (solution) {
            QStringList slid;
            for (const int tile : *solution) {
                slid << QString::number(tile);
            }
            printed.solutionText = tr("Tiles to slide: %1").arg(slid.join(", "));
        }
        return printed;
    }

    void addTarget(Printout& printout, const Outcome& best) const override {
        if (best.solution) {
            printout.task = tr("Moves to aim for: %1.").arg(*best.value);
            printout.blanks = static_cast<int>(best.solution->size());
        }
    }
};

} // namespace

Room& tiles::studioRoom() {
    static TilesRoom room;
    return room;
}

} // namespace tansaku
