#include "app/views/lessons/slide_camera.h"

#include "app/files/words.h"
#include "app/studio/experiments/experiment.h"
#include "app/studio/race/race.h"
#include "app/views/lessons/step_sampling.h"

#include <set>

namespace tansaku {
namespace {

/// A page goes on to the end of a run, if that comes within so many steps and milliseconds.
constexpr StepNumber furthestAhead = 20'000;
constexpr int longestLookAhead = 2000;
/// Otherwise it stops this far past the slide's own step.
constexpr StepNumber shortWayAhead = 16;
/// A lane is recorded far more slowly than it ran. One that is still behind says so.
constexpr int longestCatchingUp = 1000;
constexpr int waitingMilliseconds = 10;

} // namespace

SlideCamera::SlideCamera(QObject* parent) : QObject(parent) {
    classroom_.leave();
    classroom_.setPreviewing(true);
    connect(&timer_, &QTimer::timeout, this, &SlideCamera::tick);
}

void SlideCamera::film(const files::Lesson& lesson, bool builtIn, const Look& look,
                       Coverage coverage, int patience) {
    cancel();
    look_.adopt(look);
    coverage_ = coverage;
    patience_ = patience;
    classroom_.take(lesson, builtIn);
    turnTo(0);
}

void SlideCamera::film(Run& run, StepNumber first, StepNumber last, const QStringList& panels,
                       const Look& look) {
    cancel();
    stretch_ = &run;
    cursorBefore_ = run.step();
    panels_ = panels;
    taker_ = std::make_unique<ShotTaker>(look, true);
    slide_ = {.title = files::words(run.engine().name),
              .text = files::words(run.engine().summary),
              .showsCode = true,
              .showsFigures = true};
    planRun(run, evenSteps(first, last, mostStretchSteps));
    timer_.start(0);
}

void SlideCamera::cancel() {
    timer_.stop();
    taker_.reset();
    classroom_.leave();
    if (Run* run = std::exchange(stretch_, nullptr)) {
        run->seek(cursorBefore_);
    }
}

void SlideCamera::turnTo(int index) {
    taker_.reset();
    if (index > 0) {
        classroom_.turnTo(index);
    }
    readyAt_.reset();
    waited_.start();
    timer_.start(waitingMilliseconds);
}

bool SlideCamera::awaitsSlide() {
    Run& run = *classroom_.run();
    run.poll();
    if (!classroom_.ready()) {
        return !waited_.hasExpired(1000 * patience_);
    }
    readyAt_ = readyAt_.value_or(waited_.elapsed());
    return coverage_ == Coverage::Steps && classroom_.display() == Classroom::Searched &&
           run.searching() && run.lastStep() <= run.step() + furthestAhead &&
           !waited_.hasExpired(*readyAt_ + longestLookAhead);
}

void SlideCamera::planSlide() {
    panels_ = classroom_.panels();
    taker_ = std::make_unique<ShotTaker>(look_, coverage_ == Coverage::Steps);
    slide_ = {.title = classroom_.slideTitle(),
              .text = classroom_.text(),
              .question = classroom_.question(),
              .answer = classroom_.comingAnswer(),
              .notes = classroom_.notes(),
              .listing = classroom_.listing(),
              .newLines = classroom_.newLines()};
    steps_.clear();
    readings_.clear();
    if (!classroom_.ready()) {
        slide_.remarks << tr("This slide was not ready after %1 seconds, and is shown as far as "
                             "it had come.")
                              .arg(patience_);
        classroom_.transport()->pause();
    } else if (!classroom_.note().isEmpty()) {
        slide_.remarks << classroom_.note();
    }
    if (classroom_.display() == Classroom::Played) {
        slide_.remarks << tr("In Tansaku, this board is played by hand. Here it is a picture.");
    } else if (classroom_.display() == Classroom::Raced) {
        planRace();
    } else if (classroom_.display() == Classroom::Studied) {
        slide_.revealed = slide_.question.isEmpty() ? 0 : 1;
    } else {
        Run& run = *classroom_.run();
        const StepNumber own = run.step();
        const StepNumber opening = slide_.question.isEmpty() || own == 0 ? own : own - 1;
        const bool whole = run.finished() && run.lastStep() <= own + furthestAhead;
        const StepNumber last =
            whole ? run.lastStep() : std::min(run.lastStep(), own + shortWayAhead);
        planRun(run,
                coverage_ == Coverage::Steps ? stepsAround(own, last) : evenSteps(opening, own, 2));
        const auto placeOf = [&](StepNumber step) {
            return static_cast<int>(std::ranges::upper_bound(steps_, step) - steps_.begin()) - 1;
        };
        slide_.opening = placeOf(opening);
        slide_.revealed = placeOf(own);
        slide_.showsCode = panels_.contains("code");
        slide_.showsFigures = panels_.contains("figures");
    }
}

void SlideCamera::planRun(Run& run, std::vector<StepNumber> steps) {
    run.read([&](const Trace& trace) {
        for (StepNumber& step : steps) {
            step = trace.viewableUpTo(step);
        }
    });
    steps.erase(std::ranges::unique(steps).begin(), steps.end());
    steps_ = std::move(steps);
    readings_.clear();
    lastStep_ = run.finished() && steps_.back() == run.lastStep() ? std::optional(run.lastStep())
                                                                  : std::nullopt;
    slide_.engine = files::words(run.engine().name);
    slide_.code = run.code();
    if (stretch_ == nullptr && coverage_ == Coverage::Moments) {
        return;
    }
    if (const StepNumber span = steps_.back() - steps_.front() + 1; span > steps_.size()) {
        slide_.remarks << tr("This run is sampled: %1 of its steps from %2 to %3 are here.")
                              .arg(grouped(steps_.size()), grouped(steps_.front()),
                                   grouped(steps_.back()));
    }
    if (!lastStep_) {
        slide_.remarks << tr("The search goes on after step %1.").arg(grouped(steps_.back()));
    }
}

void SlideCamera::planRace() {
    constexpr int gaps = 24;
    Race& race = *classroom_.race();
    const double own = race.reading();
    const double opening = slide_.question.isEmpty() ? own : 0;
    std::set<double> readings{opening, own};
    if (coverage_ == Coverage::Steps && race.ready()) {
        readings.insert({0, race.latest()});
        for (int gap = 1; gap < gaps; ++gap) {
            const double share = static_cast<double>(gap) / gaps;
            const double reading =
                race.earliest() * std::pow(race.latest() / race.earliest(), share);
            readings.insert(race.byNodes() ? std::floor(reading) : reading);
        }
        slide_.remarks
            << tr("This race is sampled at %1 readings of its clock.").arg(readings.size());
    }
    readings_.assign(readings.begin(), readings.end());
    slide_.opening = static_cast<int>(std::ranges::find(readings_, opening) - readings_.begin());
    slide_.revealed = static_cast<int>(std::ranges::find(readings_, own) - readings_.begin());
    race.setReading(readings_.front());
    waited_.start();
}

Shot SlideCamera::shotOfStep(Run& run) {
    const std::size_t index = slide_.shots.size();
    const StepNumber step = steps_[index];
    run.seek(step);
    Shot shot = taker_->ofRun(run, panels_);
    shot.place = lastStep_ ? tr("Step %1 of %2").arg(grouped(step), grouped(*lastStep_))
                           : tr("Step %1").arg(grouped(step));
    if (index > 0 && step > steps_[index - 1] + 1) {
        shot.skipped =
            tr("Steps left out before this one: %1").arg(grouped(step - steps_[index - 1] - 1));
    }
    return shot;
}

bool SlideCamera::takeShot() {
    std::vector<Shot>& shots = slide_.shots;
    if (!steps_.empty()) {
        shots.push_back(shotOfStep(stretch_ != nullptr ? *stretch_ : *classroom_.run()));
    } else if (!readings_.empty()) {
        Race& race = *classroom_.race();
        if (!race.atRest() && !waited_.hasExpired(longestCatchingUp)) {
            return false;
        }
        shots.push_back(taker_->ofRace(race));
        waited_.start();
        race.setReading(readings_[std::min(shots.size(), readings_.size() - 1)]);
    } else {
        if (slide_.revealed > 0) {
            shots.push_back(taker_->ofWithheldStudy());
        }
        shots.push_back(classroom_.play() != nullptr ? taker_->ofGame(*classroom_.play())
                                                     : taker_->ofStudy(classroom_));
    }
    return true;
}

void SlideCamera::finishSlide() {
    const SlideShots done = std::exchange(slide_, {});
    if (stretch_ == nullptr && classroom_.index() + 1 < classroom_.count()) {
        turnTo(classroom_.index() + 1);
    } else {
        cancel();
    }
    emit taken(done);
}

void SlideCamera::tick() {
    if (!taker_ && awaitsSlide()) {
        return;
    }
    if (!taker_) {
        planSlide();
    }
    timer_.start(takeShot() ? 0 : waitingMilliseconds);
    if (slide_.shots.size() >= std::max<std::size_t>(steps_.size() + readings_.size(), 1)) {
        finishSlide();
    }
}

} // namespace tansaku
