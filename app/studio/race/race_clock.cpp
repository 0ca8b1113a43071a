// Replaying a race: its clock, and the standing by that clock.

#include "app/studio/figures.h"
#include "app/studio/race/race.h"

#include <cmath>

namespace tansaku {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int catchingUpMilliseconds = 80;

} // namespace

double Race::earliest() const {
    return byNodes() ? 1 : 1e-6;
}

double Race::latest() const {
    double last = earliest() * 10;
    for (const Lane* lane : lanes_) {
        last =
            lane->timing() != nullptr ? std::max(last, lane->timing()->finish().on(clock_)) : last;
    }
    return last;
}

double Race::share() const {
    return reading_ > 0 ? std::log(reading_ / earliest()) / std::log(latest() / earliest()) : 0;
}

void Race::setShare(double share) {
    if (ready()) {
        const double reading = earliest() * std::pow(latest() / earliest(), share);
        setReading(share <= 0 ? 0 : (share >= 1 ? latest() : reading));
        playedShare_ = share;
    } else {
        awaitedShare_ = share;
        emit moved();
    }
}

void Race::setReading(double reading) {
    reading_ = byNodes() ? std::floor(reading) : reading;
    if (ready()) {
        reading_ = reading_ < earliest() ? 0 : std::min(reading_, latest());
        playedShare_ = share();
        showReading();
    }
}

void Race::setByNodes(bool byNodes) {
    clock_ = byNodes ? RaceClock::Nodes : RaceClock::Time;
    pause();
    setReading(0);
}

void Race::showReading() {
    bool libraryTaken = false;
    for (Lane* lane : lanes_) {
        const bool takesTurns = !lane->choice()->description().reentrant;
        if (!lane->run()->exists() && !(takesTurns && libraryTaken)) {
            lane->record(Worker::defaultBudget / lanes_.size());
        }
        lane->moveTo(clock_, reading_);
        libraryTaken = libraryTaken || (takesTurns && !lane->run()->finished());
    }
    if (playing_) {
        timer_.start(frameMilliseconds);
    } else if (std::ranges::any_of(lanes_, &Lane::behind)) {
        timer_.start(catchingUpMilliseconds);
    }
    emit moved();
}

void Race::tick() {
    if (!playing_) {
        showReading();
        return;
    }
    // A stall in the window is not made up for with a leap.
    const double seconds = std::min(static_cast<double>(sinceTick_.restart()) / 1e3, 0.25);
    const double share = playedShare_ + (seconds / std::max(duration, 1));
    if (share >= 1) {
        pause();
    }
    setShare(share);
}

void Race::togglePlaying() {
    playing_ = !playing_ && failure_.isEmpty();
    awaitedShare_.reset();
    sinceTick_.start();
    if (playing_ && ready()) {
        setReading(reading_ >= latest() ? 0 : reading_);
    }
    emit changed();
}

void Race::pause() {
    playing_ = false;
    emit changed();
}

void Race::step(int direction) {
    pause();
    if (byNodes()) {
        setReading(std::max(reading_ + direction, 0.0));
    } else {
        setShare(share() + (direction / 100.0));
    }
}

void Race::runOn() {
    if (!ready()) {
        return;
    }
    pause();
    double next = latest();
    for (const Lane* lane : lanes_) {
        for (const Timing::Split& split : lane->timing()->splits) {
            const double reading = std::max(split.on(clock_), earliest());
            if ((split.record || &split == &lane->timing()->finish()) && reading > reading_) {
                next = std::min(next, reading);
            }
        }
    }
    setReading(next);
}

QString Race::clockText() const {
    const QString reading = readingText(clock_, reading_);
    return byNodes() ? reading : tr("%1 of engine time").arg(reading);
}

QString Race::foundText() const {
    const Timing::Split* best = nullptr;
    QStringList leaders;
    for (const Lane* lane : lanes_) {
        const Timing::Split* record = lane->timing()->recordAt(clock_, reading_);
        if (record == nullptr) {
            continue;
        }
        const bool level = best != nullptr && (!scored() || record->record == best->record);
        if (best == nullptr || (level ? record->on(clock_) < best->on(clock_)
                                      : isBetter(goal_, *record->record, *best->record))) {
            best = record;
            leaders = QStringList{lane->name()};
        } else if (level && record->on(clock_) == best->on(clock_)) {
            leaders << lane->name();
        }
    }
    if (best == nullptr) {
        return tr("Nothing found yet.");
    }
    const QString names = leaders.join(" / ");
    const QString when = readingText(clock_, best->on(clock_));
    if (!scored()) {
        return tr("First to find a solution: %1, at %2.").arg(names, when);
    }
    QString text = tr("First to find %3: %1, at %2.").arg(names, when, grouped(*best->record));
    if (toBeat_ && isBetter(goal_, *best->record, *toBeat_)) {
        text += ' ' + tr("That beats your %1.").arg(grouped(*toBeat_));
    } else if (toBeat_) {
        text += ' ' + tr("Your %1 is unbeaten.").arg(grouped(*toBeat_));
    }
    return text;
}

QString Race::provedText() const {
    double first = reading_;
    QStringList leaders;
    for (const Lane* lane : lanes_) {

        const double finish = lane->timing()->finish().on(clock_);
        if (lane->timing()->outcome.proven && !lane->onlyFinds() && finish <= first) {
            leaders = (finish < first ? QStringList() : leaders) << lane->name();
            first = finish;
        }
    }
    if (leaders.isEmpty()) {
        return std::ranges::any_of(lanes_, &Lane::onlyFinds) ? QString() : tr("Nothing is proved.");
    }
    return tr("First to prove its answer: %1, at %2.")
        .arg(leaders.join(" / "), readingText(clock_, first));
}

QString Race::standing() const {
    if (!failure_.isEmpty()) {
        return failure_;
    }
    if (!ready()) {
        return awaitedShare_ >= 1 ? tr("Timing each engine in a silent run, to show the finish…")
                                  : tr("Timing each engine in a silent run…");
    }
    return reading_ == 0 ? tr("Press play to start the race.")
                         : (foundText() + ' ' + provedText()).trimmed();
}

} // namespace tansaku
