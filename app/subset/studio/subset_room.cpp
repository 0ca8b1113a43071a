#include "app/studio/figures.h"
#include "app/studio/room.h"
#include "app/subset/studio/subset_drawing.h"
#include "app/subset/studio/subset_painter.h"
#include "app/subset/studio/subset_tutor.h"
#include "app/subset/studio/subset_worksheet_settings.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

class SubsetRoom : public Room {
    Q_DECLARE_TR_FUNCTIONS(SubsetRoom)

public:
    SubsetRoom()
        : Room({.kind = PuzzleKind::Subset,
                .drawTools = "SubsetTools.qml",
                .worksheetOptions = "SubsetWorksheetOptions.qml"}) {}

    [[nodiscard]] QString name() const override { return tr("Subset sum"); }

    [[nodiscard]] QString summary(const Puzzle& /*puzzle*/) const override {
        return tr("subset sum");
    }

    [[nodiscard]] std::vector<BuiltIn> builtIns() const override {
        return {
            {"subset-textbook", subset::Puzzle{{5, 9, 11, 20}, 25}, "backtrack", Goal::Count,
             tr("Four items, target 25"),
             tr("The smallest state-space tree. Two subsets make 25.")},
            {"subset-eight", subset::Puzzle{{3, 7, 12, 14, 19, 23, 28, 41}, 62}, "backtrack",
             Goal::Count, tr("Eight items, target 62"),
             tr("256 leaves, of which the bounds cut most.")},
            {"subset-knapsack", subset::Puzzle{{2, 4, 6, 9}, 15, {10, 10, 12, 18}}, "best-first",
             Goal::Best, tr("A knapsack with room for 15"),
             tr("Horowitz and Sahni's example. The best profit is 38.")},
            {"subset-knapsack-ten",
             subset::Puzzle{{5, 8, 12, 7, 17, 21, 11, 16, 19, 22},
                            65,
                            {13, 18, 23, 13, 31, 34, 15, 21, 24, 27}},
             "best-first", Goal::Best, tr("A knapsack of ten items"),
             tr("1,024 subsets. Compare the three orders of branch and bound.")},
        };
    }

    [[nodiscard]] KeyHelp keyHelp() const override {
        return {.drawing = {{"Insert", tr("Add an item")}}};
    }

    [[nodiscard]] Stages makeStages(Workspace& workspace) const override {
        return {new SubsetDrawing(workspace)};
    }

    [[nodiscard]] std::unique_ptr<BoardPainter>
    makePainter(const BoardFrame& frame) const override {
        return subsetPainter(frame);
    }

    [[nodiscard]] Miniature miniature(const Puzzle& puzzle) const override {
        return subsetMiniature(std::get<subset::Puzzle>(puzzle));
    }

    [[nodiscard]] QString placeName(const Scene& scene, Target item) const override {
        const auto& puzzle = std::get<subset::Puzzle>(*scene.puzzle);
        if (scene.goal == Goal::Best) {
            return tr("Item %1 weighs %2, and is worth %3")
                .arg(QString::number(item.index + 1), grouped(puzzle.items[item.index]),
                     grouped(puzzle.valueOf(item.index)));
        }
        return tr("Item %1 is %2").arg(item.index + 1).arg(grouped(puzzle.items[item.index]));
    }

    [[nodiscard]] std::unique_ptr<WorksheetSettings> makeWorksheetSettings() const override {
        return std::make_unique<SubsetWorksheetSettings>();
    }

    [[nodiscard]] const exercises::Tutor& tutor() const override { return subsetTutor(); }

    [[nodiscard]] Printout printout(Scene scene, Goal goal,
                                    const std::optional<Solution>& solution) const override {
        scene.goal = goal;
        QStringList taken;
        for (const int item : solution.value_or(Solution())) {
            taken << variableName(*scene.puzzle, item);
        }
        const QString sum = taken.isEmpty() ? QString() : tr("Take %1.").arg(taken.join(" + "));
        if (goal == Goal::Best) {
            return {.scene = std::move(scene),
                    .rules = {tr("The large number on an item is its weight. Choose items that fit "
                                 "in the knapsack, and are worth the most.")},
                    .valueLabel = tr("Profit"),
                    .solutionText = sum};
        }
        return {.scene = std::move(scene),
                .rules = {tr("Choose items that add up to the target. Each may be used once.")},
                .solutionText = sum};
    }
};

} // namespace

Room& subset::studioRoom() {
    static SubsetRoom room;
    return room;
}

} // namespace tansaku
