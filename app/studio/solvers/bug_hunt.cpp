#include "app/studio/solvers/bug_hunt.h"

#include "app/files/words.h"
#include "app/programs/judging/bug_finder.h"

namespace tansaku {

BugHunt::BugHunt(Run& run, Transport& transport, QObject* parent)
    : QObject(parent), run_(run), transport_(transport) {
    connect(run.program(), &ProgramRun::begun, this, [this] {
        task_.cancel();
        wanted_ = ended_ = false;
        emit changed();
    });
    // Queued, since it moves the cursor, and the run signals in the middle of doing so.
    connect(&run, &Run::advanced, this, &BugHunt::follow, Qt::QueuedConnection);
    connect(&task_, &BackgroundTask::busyChanged, this, &BugHunt::changed);
    connect(&task_, &BackgroundTask::failed, this, &BugHunt::foundNothing);
}

bool BugHunt::possible() const {
    const std::shared_ptr<const programs::Report> report = run_.program()->report();
    return ended_ && report &&
           (report->failed || report->line != programs::noLine || report->mistake ||
            run_.outcome()->claim == Claim::Wrong);
}

void BugHunt::start() {
    if (!run_.program()->active() || !run_.exists() || task_.busy()) {
        return;
    }
    wanted_ = true;
    emit changed();
    if (!run_.finished()) {
        transport_.toEnd();
    }
    follow();
}

void BugHunt::follow() {
    const ProgramRun& program = *run_.program();
    const bool ended = program.active() && run_.finished() && run_.outcome() != nullptr;
    if (std::exchange(ended_, ended) != ended) {
        emit changed();
        const bool untouched = ended && run_.step() == 0 && !transport_.playing();
        if (untouched && (program.plain() || program.report()->failed)) {
            transport_.toEnd();
        }
    }
    if (wanted_ && run_.finished()) {
        wanted_ = false;
        emit changed();
        if (ended) {
            search();
        }
    }
}

void BugHunt::search() {
    ProgramRun& program = *run_.program();
    if (program.mistake()) {
        goTo(*program.mistake());
        return;
    }
    task_.start(
        [puzzle = run_.recording().puzzle, request = run_.request(), plain = program.plain(),
         take = program.take()](const std::stop_token& stop) {
            Request stoppable = request;
            stoppable.stop = stop;
            return programs::findMistake(*puzzle, stoppable, plain, *take);
        },
        [this](const std::optional<programs::Mistake>& mistake) {
            if (!run_.exists() || run_.outcome() == nullptr) {
                return;
            }
            if (mistake) {
                goTo(*mistake);
            } else if (possible()) {
                transport_.toEnd();
            } else {
                emit foundNothing(run_.outcome()->proven
                                      ? tr("Its answer to this puzzle is right. To look further, "
                                           "choose “Check on many puzzles”.")
                                      : files::words(run_.outcome()->reason));
            }
        });
}

void BugHunt::goTo(const programs::Mistake& mistake) {
    const StepNumber step = mistake.place.step;
    run_.program()->setMistake(mistake);
    if (step > 0 && step < run_.firstKeptStep()) {
        run_.startAgain();
    }
    step > 0 ? transport_.goTo(step) : transport_.toEnd();
}

} // namespace tansaku
