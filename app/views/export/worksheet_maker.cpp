#include "app/views/export/worksheet_maker.h"

#include "app/studio/documents/puzzle_list.h"
#include "app/studio/workspace.h"
#include "engine/search/random.h"

#include <algorithm>

namespace tansaku {
namespace {

/// Puzzles to try before giving up on one that is new and can be solved.
constexpr int mostAttempts = 200;

} // namespace

/// A copy of the settings, from which another thread makes the worksheet.
class WorksheetMaker::Job {
public:
    /// It ends after `most` exercises.
    Job(const WorksheetMaker& maker, int most)
        : sheet_{maker.title, maker.paper(), maker.perPage, frozenCopy(*maker.look, 1.5)},
          generator_(maker.settingsOf(maker.room)->generator()), seed_(maker.seed),
          toGenerate_(maker.source == Generated && generator_ ? std::min(maker.count, most) : 0),
          withKey_(maker.withKey) {
        const auto take = [&](const files::Document& document) {
            const Goal goal = maker.settingsOf(&roomOf(document.puzzle))->goal();
            sheet_.exercises.push_back({document.puzzle, goal, document.title});
        };
        if (maker.source == OpenPuzzle) {
            take(maker.workspace->document());
            sheet_.exercises.resize(std::min(maker.copies, most), sheet_.exercises.front());
            // A single copy has the page to itself.
            sheet_.perPage = maker.copies == 1 ? 1 : maker.perPage;
        }
        for (int row = 0; maker.source == OpenList && row < std::min(maker.count, most); ++row) {
            if (const files::Document* document = maker.list->at(maker.firstRow - 1 + row)) {
                take(*document);
            }
        }
    }

    Pages operator()(const ExportControl& control) const {
        const auto sheet = std::make_shared<const Worksheet>(filled(control));
        Pages pages;
        for (int page = 0; page < sheet->pageCount(); ++page) {
            pages.asked.emplace_back(
                [sheet, page](QPainter& painter) { sheet->paintPage(painter, page, false); });
            pages.key.emplace_back(
                [sheet, page](QPainter& painter) { sheet->paintPage(painter, page, true); });
        }
        pages.key.resize(withKey_ ? pages.key.size() : 0);
        return pages;
    }

private:
    [[nodiscard]] Exercise generated(const Worksheet& sheet, Random& seeds,
                                     const std::stop_token& stop) const {
        for (int attempt = 0; attempt < mostAttempts && !stop.stop_requested(); ++attempt) {
            Exercise exercise = generator_(seeds.next(), stop);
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
            } else if ((withKey_ || roomOf(exercise.puzzle).printsTarget()) && !exercise.outcome) {
                exercise.solve(control.stop);
            }
        }
        return sheet;
    }

    Worksheet sheet_;
    WorksheetSettings::Generator generator_;
    std::uint64_t seed_;
    int toGenerate_;
    bool withKey_;
};

WorksheetMaker::WorksheetMaker(QObject* parent) : PageExporter(parent) {
    for (Room* each : rooms()) {
        settings_.push_back(each->makeWorksheetSettings().release());
        settings_.back()->setParent(this);
        connect(settings_.back(), &WorksheetSettings::changed, this, &Exporter::changed);
        if (!each->worksheetOptions().isEmpty()) {
            generatingRooms_ << each;
        }
    }
    room = generatingRooms_.front();
}

Room* WorksheetMaker::printedRoom() const {
    if (source == Generated || workspace == nullptr || list == nullptr) {
        return room;
    }
    const files::Document* first = source == OpenList ? list->at(0) : &workspace->document();
    return first != nullptr ? &roomOf(first->puzzle) : room;
}

void WorksheetMaker::suggest() {
    settingsOf(workspace->room())->suggestGoal(workspace->choice()->goal());
    room =
        generatingRooms_.contains(workspace->room()) ? workspace->room() : generatingRooms_.front();
    emit changed();
}

PageExporter::PagesJob WorksheetMaker::pagesJob(bool preview) {
    return Job(*this, preview ? perPage : total());
}

} // namespace tansaku
