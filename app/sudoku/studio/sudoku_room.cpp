#include "app/studio/room.h"
#include "app/sudoku/files/writers.h"
#include "app/sudoku/studio/painter/sudoku_painter.h"
#include "app/sudoku/studio/sudoku_dealer.h"
#include "app/sudoku/studio/sudoku_details.h"
#include "app/sudoku/studio/sudoku_drawing.h"
#include "app/sudoku/studio/sudoku_play.h"
#include "app/sudoku/studio/sudoku_tutor.h"
#include "app/sudoku/studio/sudoku_worksheet_settings.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

class SudokuRoom : public Room {
    Q_DECLARE_TR_FUNCTIONS(SudokuRoom)

public:
    SudokuRoom()
        : Room({.kind = PuzzleKind::Sudoku,
                .drawTools = "SudokuTools.qml",
                .playTools = "SudokuPlayTools.qml",
                .worksheetOptions = "GradedWorksheetOptions.qml",
                .filePatterns = "*.sdk *.sdm *.sdx *.ss *.opensudoku *.sav *.save"}) {}

    [[nodiscard]] QString name() const override { return tr("Sudoku"); }

    [[nodiscard]] QString summary(const Puzzle& puzzle) const override {
        return tr("%1×%1 sudoku").arg(std::get<sudoku::Puzzle>(puzzle).size());
    }

    [[nodiscard]] std::vector<BuiltIn> builtIns() const override {
        using sudoku::fromLine;
        return {
            {"sudoku-tough",
             fromLine(
                 ".6.3...1....4..62...5.2...33...62......1.4......98...47...9.4...13..5....9..."
                 "1.6."),
             "propagate", Goal::Unique, tr("Tough"),
             tr("Singles run out, so even propagation has to guess.")},
            {"sudoku-extreme",
             fromLine(
                 "..8......7..3...1..4..71...39.5..8..5..1.3..6..4..7.53...62..4..6...4..9....."
                 ".3.."),
             "cp-sat", Goal::Unique, tr("Extreme"),
             tr("People need long chains, and solvers meet conflicts.")},
            {"sudoku-gentle",
             fromLine(
                 ".21..7.84....25...74.....23.1...3.5865.9.4.7247.8...6.26.....39...28....18.5."
                 ".24."),
             "backtrack", Goal::First, tr("Gentle"),
             tr("Singles solve it, but plain backtracking wanders.")},
            {"sudoku-tiny", fromLine("2.....4..2.....1"), "backtrack", Goal::Unique, tr("Tiny 4×4"),
             tr("Small enough to see the whole tree.")},
            {"sudoku-four-ways", fromLine("12..34..21..43.."), "zdd", Goal::Count,
             tr("Four solutions"), tr("A diagram of all its solutions fits on the screen.")},
            {"sudoku-six", fromLine(".4...6.635.1..1......6..4.236.5...2."), "forward-check",
             Goal::Unique, tr("6×6"), tr("Boxes of two rows and three columns.")},
            {"sudoku-two-givens", fromLine("1.........2....."), "belief", Goal::First,
             tr("Two givens"), tr("Nothing is forced, yet some digits are likelier than others.")},
            {"sudoku-six-tough", fromLine(".......4..5..345..5......21......6.1"), "sat",
             Goal::Unique, tr("Tough 6×6"), tr("Small, but a solver still meets conflicts.")},
            {"sudoku-nearly",
             fromLine(".135264794..397..5597841263..9.1.5.77849356121.5.6.3..2561798343..482.."
                      "694865372."),
             "backtrack", Goal::First, tr("Nearly done"),
             tr("Twenty blanks: within reach of every method.")},
            {"sudoku-several",
             fromLine(
                 ".6.3...1....4..62...5.2....3...62......1.4......98...47...9.4...13..5....9..."
                 "1.6."),
             "dlx", Goal::Count, tr("One given short"),
             tr("The tough grid less one given has seven solutions.")},
            {"sudoku-impossible",
             fromLine(
                 ".6.3..71....4..62...5.2...33...62......1.4......98...47...9.4...13..5....9..."
                 "1.6."),
             "propagate", Goal::First, tr("Impossible"),
             tr("Nothing clashes, yet only a search shows that it has no solution.")},
            {"sudoku-sixteen",
             fromLine("7.29..A....4..5..4...C....7E.F.....F.67EC5G.A4.9...A25......C376"
                      "FE.3....B..5.9..A8.GE9.1.3.2...4.6D..28..94.3.F.C.5..3F..1..DG6E"
                      "6FG8..4..E9..2.B.1.D.82..7B..AE.2...B.5.D.184.9F..9.6..7....8.GC"
                      "G3F1......CBE...9.AC.7GD84E.6.....8.5F....A...4..7..C....2..F1.G"),
             "propagate", Goal::Unique, tr("16×16"), tr("Digits 1 to 9, then A to G.")},
        };
    }

    [[nodiscard]] KeyHelp keyHelp() const override {
        return {.drawing = {{"1 … 9, A … P", tr("Type a given")}},
                .playing = {{"Shift, Ctrl+1 … 9", tr("Sudoku: corner mark, centre mark")},
                            {"Z X C V B, Space", tr("Sudoku: choose a tool")},
                            {"L, Ctrl+A", tr("Sudoku: light a digit, select all")}}};
    }

    [[nodiscard]] const Dealer* dealer() const override {
        static const SudokuDealer own;
        return &own;
    }

    [[nodiscard]] Stages makeStages(Workspace& workspace) const override {
        return {new SudokuDrawing(workspace), new SudokuPlay(workspace)};
    }

    [[nodiscard]] std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const override {
        return sudokuPainter(frame);
    }

    [[nodiscard]] QString placeName(const Scene& scene, Target cell) const override {
        const auto& puzzle = std::get<sudoku::Puzzle>(*scene.puzzle);
        const QString where = variableName(*scene.puzzle, cell.index);
        if (const int digit = scene.values[cell.index]; digit != 0) {
            return (puzzle.givens[cell.index] != 0 ? tr("%1, given %2") : tr("%1 holds %2"))
                .arg(where, QChar(sudoku::symbolOf(digit)));
        }
        const auto spelt = [](sudoku::Digits digits) {
            return files::symbolsOf(digits).split(QString(), Qt::SkipEmptyParts).join(' ');
        };
        const QString marks = spelt(scene.candidates.empty() ? 0 : scene.candidates[cell.index]);
        const QString name = marks.isEmpty() ? tr("%1, empty").arg(where)
                                             : tr("%1, pencil marks %2").arg(where, marks);
        const std::map<int, int>& corners = scene.detailsAs<SudokuDetails>().corners;
        return corners.contains(cell.index)
                   ? tr("%1, corner marks %2").arg(name, spelt(corners.at(cell.index)))
                   : name;
    }

    [[nodiscard]] std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const override {
        return std::make_unique<SudokuWorksheetSettings>();
    }

    [[nodiscard]] const exercises::Tutor& tutor() const override { return sudokuTutor(); }

    [[nodiscard]] Printout printout(Scene scene, Goal /*goal*/,
                                    const std::optional<Solution>& solution) const override {
        const auto& puzzle = std::get<sudoku::Puzzle>(*scene.puzzle);
        // A solved grid is tinted all over, which would only waste ink.
        scene.solved = false;
        if (!solution) {
            scene.candidates = puzzle.candidates;
            std::ranges::replace(scene.candidates, puzzle.allDigits(), 0);
        }
        return {
            .scene = scene,
            .rules = {
                tr("Fill the grid so that every row, column and box holds each of 1 to %1 once.")
                    .arg(QChar(sudoku::symbolOf(puzzle.size())))}};
    }
};

} // namespace

Room& sudoku::studioRoom() {
    static SudokuRoom room;
    return room;
}

} // namespace tansaku
