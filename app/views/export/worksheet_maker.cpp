#include "app/views/export/worksheet_maker.h"

#include "app/files/words.h"
#include "app/studio/documents/puzzle_list.h"
#include "app/studio/workspace.h"
#include "app/views/export/worksheet.h"
#include "engine/maze/generator.h"
#include "engine/search/random.h"
#include "engine/sudoku/generator.h"

#include <QBuffer>
#include <QPdfWriter>

#include <numeric>

namespace tansaku {
namespace {

/// For each answer. Past it, the key gives the best found and says that it is not proved.
constexpr double timeLimitSeconds = 10;
/// Puzzles to try before giving up on one that is new and can be solved.
constexpr int mostAttempts = 200;
constexpr int dotsPerInch = 96;

Outcome answer(const Exercise& exercise, const std::stop_token& stop) {
    return solve(exercise.puzzle, fastestEngine(kindOf(exercise.puzzle)).id,
                 {.goal = exercise.goal, .timeLimit = timeLimitSeconds, .stop = stop});
}

/// One queen is given and a few cells are barred, so that no two exercises are the same.
queens::Puzzle randomQueens(int dimensions, int size, std::uint64_t seed) {
    queens::Puzzle puzzle{dimensions, size};
    std::vector<int> cells(puzzle.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    Random(seed).shuffle(cells);
    puzzle.fixed = {cells.front()};
    puzzle.forbidden.assign(cells.begin() + 1, cells.begin() + 1 + (puzzle.classicCount() / 2));
    std::ranges::sort(puzzle.forbidden);
    return puzzle;
}

} // namespace

/// A copy of the settings, from which another thread makes the worksheet.
class WorksheetMaker::Job {
public:
    /// It ends after `most` exercises.
    Job(const WorksheetMaker& maker, int most)
        : paper_(maker.letter ? QPageSize::Letter : QPageSize::A4),
          sheet_{maker.title, paper_.size(QPageSize::Inch) * dotsPerInch, maker.perPage,
                 frozenCopy(*maker.look, 1.5)},
          kind_(puzzleKinds.at(maker.puzzle)), size_(maker.size), dimensions_(maker.cube ? 3 : 2),
          grade_(sudoku::grades.at(maker.grade)),
          queensGoal_(goalsOf(PuzzleKind::Queens).at(maker.queensGoal).goal), seed_(maker.seed),
          toGenerate_(maker.source == Generated ? std::min(maker.count, most) : 0),
          withKey_(maker.withKey) {
        if (maker.source == OpenPuzzle) {
            take(maker.workspace->document());
            sheet_.exercises.resize(maker.perPage, sheet_.exercises.front());
        }
        for (int row = 0; maker.source == OpenList && row < std::min(maker.count, most); ++row) {
            if (const files::Document* document = maker.list->at(maker.firstRow - 1 + row)) {
                take(*document);
            }
        }
    }

    [[nodiscard]] QList<QImage> firstPages(const ExportControl& control) const {
        const Worksheet sheet = filled(control);
        QList<QImage> pages;
        for (int key = 0; key <= static_cast<int>(withKey_) && !control.stop.stop_requested();
             ++key) {
            pages << paintedImage(sheet.paper, 1.5, sheet.look->card, [&](QPainter& painter) {
                sheet.paintPage(painter, 0, key == 1);
            });
        }
        return pages;
    }

    [[nodiscard]] QByteArray pdf(const ExportControl& control) const {
        const Worksheet sheet = filled(control);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setTitle(sheet.title);
        writer.setCreator("Tansaku");
        writer.setResolution(dotsPerInch);
        writer.setPageLayout(QPageLayout(paper_, QPageLayout::Portrait, {}));
        QPainter painter(&writer);
        const int pages = sheet.pageCount() * (withKey_ ? 2 : 1);
        for (int page = 0; page < pages && !control.stop.stop_requested(); ++page) {
            if (page > 0) {
                writer.newPage();
            }
            sheet.paintPage(painter, page % sheet.pageCount(), page >= sheet.pageCount());
        }
        painter.end();
        return buffer.data();
    }

private:
    [[nodiscard]] Goal goalFor(PuzzleKind kind) const {
        const std::array goals{Goal::Unique, queensGoal_, Goal::Best, Goal::First};
        return goals.at(static_cast<std::size_t>(kind));
    }

    void take(const files::Document& document) {
        sheet_.exercises.push_back(
            {document.puzzle, goalFor(kindOf(document.puzzle)), document.title});
    }

    [[nodiscard]] Exercise candidate(std::uint64_t seed, const std::stop_token& stop) const {
        if (kind_ == PuzzleKind::Queens) {
            Exercise exercise{randomQueens(dimensions_, size_, seed), queensGoal_};
            if (queensGoal_ == Goal::Classic) {
                exercise.outcome = answer(exercise, stop);
            }
            return exercise;
        }
        const QString grade = files::words(sudoku::gradeName(grade_));
        if (kind_ == PuzzleKind::Maze) {
            maze::Recipe recipe{.width = size_, .height = size_};
            recipe.setDifficulty(static_cast<int>(grade_));
            return {maze::generate(recipe, seed), Goal::Best};
        }
        const sudoku::Generated made =
            sudoku::generate({.size = size_, .grade = grade_, .seed = seed}, stop);
        if (!made.puzzle) {
            throw ExportProblem(files::words(made.failure));
        }
        return {*made.puzzle, Goal::Unique, grade};
    }

    [[nodiscard]] Exercise generated(const Worksheet& sheet, Random& seeds,
                                     const std::stop_token& stop) const {
        for (int attempt = 0; attempt < mostAttempts && !stop.stop_requested(); ++attempt) {
            Exercise exercise = candidate(seeds.next(), stop);
            if (exercise.outcome && exercise.outcome->status == Status::Unknown) {
                break;
            }
            if ((!exercise.outcome || exercise.outcome->solution) &&
                std::ranges::count(sheet.exercises, exercise.puzzle, &Exercise::puzzle) == 0) {
                return exercise;
            }
        }
        throw ExportProblem(tr("Not enough different puzzles with a solution were found. Choose "
                               "another size or goal."));
    }

    [[nodiscard]] Worksheet filled(const ExportControl& control) const {
        Worksheet sheet = sheet_;
        const int total = std::max(toGenerate_, static_cast<int>(sheet.exercises.size()));
        if (total == 0) {
            throw ExportProblem(tr("There is no puzzle to print."));
        }
        Random seeds(seed_);
        for (int index = 0; index < total && !control.stop.stop_requested(); ++index) {
            control.progress(static_cast<double>(index) / total);
            if (toGenerate_ > 0) {
                sheet.exercises.push_back(generated(sheet, seeds, control.stop));
            }
            Exercise& exercise = sheet.exercises[index];
            if (index > 0 && exercise.puzzle == sheet.exercises[index - 1].puzzle) {
                exercise.outcome = sheet.exercises[index - 1].outcome;
            } else if (withKey_ && !exercise.outcome) {
                exercise.outcome = answer(exercise, control.stop);
            }
        }
        return sheet;
    }

    QPageSize paper_;
    Worksheet sheet_;
    PuzzleKind kind_;
    int size_;
    int dimensions_;
    sudoku::Grade grade_;
    Goal queensGoal_;
    std::uint64_t seed_;
    int toGenerate_;
    bool withKey_;
};

WorksheetMaker::WorksheetMaker(QObject* parent)
    : Exporter(parent), letter(QLocale::system().territory() == QLocale::UnitedStates ||
                               QLocale::system().territory() == QLocale::Canada) {}

QStringList WorksheetMaker::grades() {
    QStringList names;
    for (const sudoku::Grade each : sudoku::grades) {
        names << files::words(sudoku::gradeName(each));
    }
    return names;
}

QStringList WorksheetMaker::queensGoals() {
    QStringList names;
    for (const GoalInfo& info : goalsOf(PuzzleKind::Queens)) {
        names << files::words(info.label);
    }
    return names;
}

bool WorksheetMaker::showsQueens() const {
    if (source == Generated || workspace == nullptr || list == nullptr) {
        return puzzleKinds.at(puzzle) == PuzzleKind::Queens;
    }
    const files::Document* first = source == OpenList ? list->at(0) : &workspace->document();
    return first != nullptr && kindOf(first->puzzle) == PuzzleKind::Queens;
}

Exporter::SaveJob WorksheetMaker::saveJob(const QString& /*format*/) {
    return [job = Job(*this, count)](const ExportControl& control) { return job.pdf(control); };
}

Exporter::PreviewJob WorksheetMaker::previewJob() {
    return
        [job = Job(*this, perPage)](const ExportControl& control) { return job.firstPages(control); };
}

} // namespace tansaku
