#include "app/studio/watch/transport.h"

#include "app/files/words.h"
#include "app/studio/figures.h"

namespace tansaku {
namespace {

/// Steps a second. The notch past the last is flat out.
constexpr std::array rates{1, 2, 4, 8, 15, 30, 60, 200, 1'000, 10'000, 100'000, 1'000'000};
constexpr StepNumber theEnd = std::numeric_limits<StepNumber>::max();
constexpr int frameMilliseconds = 16;
constexpr int watchingWorkerMilliseconds = 80;
/// Counting replays each step, and must not stall the window.
constexpr StepNumber mostCountedInAFrame = 100'000;

} // namespace

Transport::Transport(Run& run, QObject* parent) : QObject(parent), run_(run) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Transport::tick);
    onLanguageChange(this, &Transport::changed);
    connect(&run, &Run::watchedChanged, this, &Transport::changed);
    connect(&run, &Run::moved, this, &Transport::schedule);
    connect(run.program(), &ProgramRun::begun, this, [this] {
        for (int& line : stopLines_) {
            line = run_.program()->lineNow(line);
        }
        stopLines_.removeAll(0);
    });
    connect(&run, &Run::started, this, [this] {
        // All programs are described in one place.
        const bool sameProgram =
            std::exchange(program_, run_.program()->program()) == run_.program()->program();
        if (std::exchange(engine_, &run_.engine()) != &run_.engine() || !sameProgram) {
            stopLines_.clear();
        }
        pause();
        timer_.start(frameMilliseconds);
    });
}

int Transport::fastestSpeed() {
    return rates.size();
}

void Transport::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, fastestSpeed());
    emit changed();
}

QString Transport::speedText() const {
    if (speed_ == fastestSpeed()) {
        return tr("flat out");
    }
    return speed_ == 0 ? tr("1 step/s") : tr("%1 steps/s").arg(grouped(rates.at(speed_)));
}

QString Transport::stopText() const {
    QStringList stops;
    for (int place = 0; engine_ != nullptr && place < std::ssize(engine_->code); ++place) {
        if (stopLines_.contains(engine_->code[place].id)) {
            stops << tr("line %1").arg(place + 1);
        }
    }
    for (const int line : program_ != nullptr ? stopLines_ : QList<int>()) {
        stops << tr("line %1").arg(line);
    }
    for (const int variable : run_.watched()) {
        stops << files::words({{"%1"}, {Variable{variable}}}, run_.namer());
    }
    return stops.isEmpty() ? QString() : tr("Stops at: %1").arg(stops.join(", "));
}

StopRule Transport::stopRule() const {
    StopRule rule{.happenings = awaited_, .lines = countedLines_};
    if (motion_ != Motion::Going) {
        rule.variables = run_.watched();
        rule.furtherLines.assign(stopLines_.begin(), stopLines_.end());
    }
    return rule;
}

void Transport::begin(Motion motion) {
    motion_ = motion;
    stepsOwed_ = 1;
    clock_.start();
    emit changed();
    tick();
}

void Transport::pause() {
    motion_ = Motion::Paused;
    destination_ = theEnd;
    awaited_ = 0;
    countedLines_ = 0;
    occurrencesLeft_ = 1;
    emit changed();
}

void Transport::togglePlaying() {
    if (playing()) {
        pause();
        return;
    }
    if (run_.atEnd()) {
        toStart();
    }
    begin(Motion::Playing);
}

void Transport::goTo(StepNumber step) {
    pause();
    run_.poll();
    if (step <= run_.lastStep()) {
        run_.seek(step);
        emit arrived();
        return;
    }
    destination_ = step;
    begin(Motion::Going);
}

void Transport::goOn(StepNumber steps, int revision) {
    if (steps == 0 || steps == theEnd || revision >= run_.engine().revision) {
        goneOnTo_ = steps == theEnd ? theEnd : run_.step() + steps;
        goTo(*goneOnTo_);
        return;
    }
    pause();
    goneOnTo_.reset();
    for (const CodeLine& line : run_.engine().code) {
        countedLines_ |= line.steppedSince <= revision ? std::uint64_t{1} << line.id : 0;
    }
    occurrencesLeft_ = steps;
    begin(Motion::Going);
}

void Transport::stepForward() {
    if (run_.exists()) {
        const StepNumber next = run_.step() + 1;
        goTo(std::max(next,
                      run_.read([&](const Trace& trace) { return trace.viewableFrom(next); })));
    }
}

void Transport::stepBack() {
    goTo(run_.step() == 0 ? 0 : run_.step() - 1);
}

void Transport::toStart() {
    if (run_.firstKeptStep() > 0) {
        run_.startAgain();
    }
    goTo(0);
}

void Transport::toEnd() {
    goTo(theEnd);
}

void Transport::runOnTo(Moment moment) {
    pause();
    awaited_ = moment;
    begin(Motion::RunningOn);
}

void Transport::runToOccurrence(std::uint8_t happenings, int occurrence) {
    pause();
    awaited_ = happenings;
    occurrencesLeft_ = occurrence;
    begin(Motion::Going);
}

void Transport::stop() {
    run_.requestStop();
    toEnd();
}

void Transport::toggleStopLine(int line) {
    const auto stepped = [&](const CodeLine& each) { return each.id == line && each.stepped(); };
    if (!stopLines_.removeOne(line) && engine_ != nullptr &&
        (std::ranges::any_of(engine_->code, stepped) ||
         run_.program()->steppedLines().contains(line))) {
        stopLines_.append(line);
    }
    emit changed();
}

void Transport::clearStops() {
    stopLines_.clear();
    run_.setWatched({});
}

void Transport::tick() {
    run_.poll();
    if (playing() && run_.exists()) {
        advance();
    }
    schedule();
}

void Transport::advance() {
    StepNumber target = std::min(destination_, run_.lastStep());
    if (motion_ == Motion::Playing && speed_ < fastestSpeed()) {
        // A stall in the window is not made up for with a leap.
        const double seconds = std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e9, 0.25);
        clock_.start();
        stepsOwed_ += seconds * rates.at(speed_);
        const auto whole = static_cast<StepNumber>(stepsOwed_);
        stepsOwed_ -= static_cast<double>(whole);
        target = std::min(target, run_.step() + whole);
    }
    if (countedLines_ != 0) {
        target = std::min(target, run_.step() + mostCountedInAFrame);
    }
    const StopRule rule = stopRule();
    bool stopped = false;
    run_.read([&](const Trace& trace) {
        target = target > run_.step() ? trace.viewableFrom(target) : target;
        if (!rule.empty()) {
            const auto found = trace.findNth(run_.step(), target, rule, occurrencesLeft_);
            stopped = found.has_value();
            target = found.value_or(target);
        }
    });
    run_.seek(target);
    // The verdict is a step of every revision, and belongs to no line.
    if (countedLines_ != 0 && (stopped || (run_.atEnd() && occurrencesLeft_ == 1))) {
        goneOnTo_ = run_.step();
    }
    if (stopped || run_.atEnd() || run_.step() >= destination_) {
        pause();
        emit arrived();
    }
}

void Transport::schedule() {
    if (playing() && run_.exists()) {
        timer_.start(frameMilliseconds);
    } else if (run_.searching() && !timer_.isActive()) {
        timer_.start(watchingWorkerMilliseconds);
    }
}

} // namespace tansaku
