#include "app/views/exercises/exercise_maker.h"

#include "app/files/words.h"
#include "app/studio/exercises/quiz.h"
#include "app/studio/language.h"
#include "app/studio/workspace.h"
#include "app/views/exercises/exercise_sheet.h"

#include <algorithm>

namespace tansaku {

ExerciseMaker::ExerciseMaker(QObject* parent) : PageExporter(parent) {
    setup_.method = &setup_.tutor().methods().front();
    setup_.request.goal = setup_.method->goal;
    connect(this, &Exporter::changed, this, &ExerciseMaker::wordsChanged);
    onLanguageChange(this, &Exporter::changed);
}

void ExerciseMaker::suggest() {
    setup_ = setupOnScreen(*workspace);
    setup_.request.goal = setup_.method->goal;
    suggested_ = true;
    emit changed();
}

void ExerciseMaker::toggle(int kind) {
    if (leftOut_.erase(static_cast<exercises::Kind>(kind)) == 0) {
        leftOut_.insert(static_cast<exercises::Kind>(kind));
    }
    emit changed();
}

void ExerciseMaker::setRoomIndex(int index) {
    if (index != roomIndex()) {
        setup_ = {puzzleKinds.at(index)};
        setMethodIndex(0);
    }
}

QStringList ExerciseMaker::methods() const {
    const std::vector<exercises::Method>& all = setup_.tutor().methods();
    QStringList names;
    for (const exercises::Method& method : all) {
        names << files::words(findEngine(setup_.kind, method.engine)->name);
        if (std::ranges::count(all, method.engine, &exercises::Method::engine) > 1) {
            names.back() +=
                " · " +
                files::words(
                    std::ranges::find(goalsOf(setup_.kind), method.goal, &GoalInfo::goal)->label);
        }
    }
    return names;
}

int ExerciseMaker::methodIndex() const {
    return static_cast<int>(setup_.method - setup_.tutor().methods().data());
}

void ExerciseMaker::setMethodIndex(int index) {
    const exercises::Method& method = setup_.tutor().methods().at(index);
    const exercises::Setup shown = setupOnScreen(*workspace);
    const bool onScreen = shown.kind == setup_.kind && shown.method->engine == method.engine;
    setup_.method = &method;
    setup_.request = {.goal = method.goal,
                      .options = onScreen ? shown.request.options : OptionValues()};
    suggested_ = false;
    emit changed();
}

QString ExerciseMaker::note() const {
    return suggested_ ? substitutionNote(*workspace) : QString();
}

std::vector<ExerciseMaker::KindRow> ExerciseMaker::kindRows() const {
    std::vector<KindRow> rows;
    for (const exercises::Kind kind : setup_.method->kinds()) {
        rows.push_back(
            {static_cast<int>(kind), titleOf(kind, setup_.tutor()), !leftOut_.contains(kind)});
    }
    return rows;
}

PageExporter::PagesJob ExerciseMaker::pagesJob(bool preview) {
    std::vector<exercises::Kind> kinds = setup_.method->kinds();
    std::erase_if(kinds, [this](exercises::Kind kind) { return leftOut_.contains(kind); });
    return [kinds, setup = setup_, name = title, count = preview ? 1 : students, first = seed,
            even = twoSided, size = paper(),
            ink = frozenCopy(*look, 1.5)](const ExportControl& control) {
        if (kinds.empty()) {
            throw ExportProblem(tr("Choose at least one kind of exercise."));
        }
        Pages pages;
        exercises::TaskSetter setter(setup);
        Random seeds(first);
        for (int number = 1; number <= count && !control.stop.stop_requested(); ++number) {
            control.progress(static_cast<double>(number - 1) / count);
            exercises::Sheet sheet{name, tr("Sheet %1 · seed %2").arg(number).arg(first), setup};
            const std::uint64_t own = seeds.next();
            for (const exercises::Kind kind : kinds) {
                std::optional<exercises::Task> task = setter.set(kind, own, control.stop);
                if (!task) {
                    throw ExportProblem(
                        tr("With these options the engine gives no exercise “%1”. Leave it out.")
                            .arg(titleOf(kind, setup.tutor())));
                }
                sheet.tasks.push_back(std::move(*task));
            }
            std::ranges::move(pagesOf(sheet, false, size, ink), std::back_inserter(pages.asked));
            std::ranges::move(pagesOf(sheet, true, size, ink), std::back_inserter(pages.key));
            if (even && pages.asked.size() % 2 == 1) {
                pages.asked.emplace_back([](QPainter&) {});
            }
        }
        return pages;
    };
}

} // namespace tansaku
