#include "app/studio/lessons/slide_maker.h"

#include "app/files/paths.h"
#include "app/studio/experiments/experiment_slide.h"
#include "app/studio/lessons/built_in_lessons.h"
#include "app/studio/lessons/lesson_editor.h"
#include "app/studio/lessons/slide_capture.h"
#include "app/studio/race/race.h"

#include <QQuickWindow>

namespace tansaku {
namespace {

QString noPrograms() {
    return SlideMaker::tr(
        "A lesson cannot name a program. Choose a built-in engine for the slide.");
}

} // namespace

SlideMaker::SlideMaker(QObject* parent) : QObject(parent) {
    onLanguageChange(this, &SlideMaker::changed);
}

QString SlideMaker::takeScreen(QQuickItem* screen) {
    Workspace& workspace = *studio_->workspace();
    const Run& run = *studio_->run();
    picture_ = {.document = {.puzzle = workspace.puzzle(), .view = workspace.choice()->view()}};
    panels_ = files::Slide::usualPanels();
    if (studio_->mode() == Studio::WatchMode) {
        if (run.program()->active()) {
            return noPrograms();
        }
        // A run that carries on from a game has the player's position built into its puzzle.
        picture_.document.puzzle = *run.scene().puzzle;
        keepMoment(picture_, run);
        panels_ = QStringList("board") + panelsOnScreen(*screen->window()->contentItem());
        for (const QString panel : {"code", "figures"}) {
            if (studio_->presenting && studio_->preferences()->presentedPanels.contains(panel)) {
                panels_ << panel;
            }
        }
    } else if (studio_->mode() == Studio::RaceMode) {
        if (std::ranges::any_of(studio_->race()->lanes(), [](Lane* lane) {
                return lane->choice()->description().isProgram();
            })) {
            return noPrograms();
        }
        keepRace(picture_, *studio_->race());
    } else if (studio_->mode() == Studio::PlayMode) {
        keepGame(picture_, workspace);
        panels_ = QStringList{"play"};
    } else {
        picture_.look = studio_->stage()->keptLook();
    }
    emit changed();
    return {};
}

QString SlideMaker::takeExperiment(Experiment* experiment, int measure, bool logarithmic) {
    const experiment::Plan& plan = experiment->results()->plan();
    if (std::ranges::any_of(plan.contenders,
                            [](const auto& each) { return each.engine->isProgram(); })) {
        return noPrograms();
    }
    if (plan.samples.size() > 1) {
        return tr("A slide cannot hold a list. Run the experiment on a range of sizes, or on one "
                  "puzzle.");
    }
    files::Contest contest = contestOf(plan);
    contest.terms["measure"] = measureIds().at(measure);
    contest.terms["axis"] = logarithmic ? "log" : "linear";
    picture_ = {.document = {.puzzle = plan.samples.empty()
                                           ? roomOf(plan.kind).builtIns().front().document.puzzle
                                           : plan.samples.front().puzzle,
                             .view = contest.entries.front()},
                .contest = contest};
    panels_ = files::Slide::usualPanels();
    emit changed();
    return {};
}

files::Slide SlideMaker::slide() const {
    files::Slide slide = picture_;
    slide.title = title_;
    slide.text = paragraphsOf(text_);
    slide.question = paragraphsOf(question_);
    slide.answer = paragraphsOf(answer_);
    slide.notes = paragraphsOf(notes_);
    slide.panels = panels_;
    return slide;
}

bool SlideMaker::hasPanels() const {
    return Classroom::displayOf(slide()) == Classroom::Searched;
}

QString SlideMaker::moment() const {
    return momentOf(slide());
}

QString SlideMaker::addTo(const QUrl& url) {
    const QString path = url.toLocalFile();
    if (files::absolutePathOf(path) == studio_->editor()->draft()->path()) {
        return addToDraft();
    }
    const std::optional<QString> problem = files::appendSlide(path, slide(), builtInPuzzlesById());
    if (!problem) {
        studio_->preferences()->rememberLesson(files::absolutePathOf(path));
    }
    return problem.value_or(QString());
}

QString SlideMaker::addToDraft() {
    return studio_->editor()->insert(slide());
}

QString SlideMaker::replaceInDraft() {
    return studio_->editor()->setPicture(slide());
}

void SlideMaker::startLesson() {
    studio_->editor()->startWith(slide());
}

} // namespace tansaku
