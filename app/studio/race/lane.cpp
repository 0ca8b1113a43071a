#include "app/studio/race/lane.h"

#include "app/files/words.h"
#include "app/studio/figures.h"
#include "engine/search/verdict.h"

namespace tansaku {

using files::words;

QString readingText(RaceClock clock, double reading) {
    if (clock == RaceClock::Nodes) {
        const auto nodes = static_cast<std::uint64_t>(reading);
        return nodes == 1 ? Lane::tr("1 node") : Lane::tr("%1 nodes").arg(grouped(nodes));
    }
    // From 999.5 of a unit on, three digits would round up to the next one.
    for (const auto& [unit, symbol] : {std::pair{1e-6, " µs"}, {1e-3, " ms"}}) {
        if (reading < unit * 999.5) {
            return QString::number(reading / unit, 'g', 3) + symbol;
        }
    }
    return QString::number(reading, 'g', 3) + " s";
}

Lane::Lane(PuzzleKind kind, QObject* parent) : QObject(parent), choice_(kind, this), run_(this) {}

void Lane::reset(const Puzzle& puzzle) {
    puzzle_ = puzzle;
    entry_.reset();
    timing_ = nullptr;
    behind_ = showsAnswer_ = false;
    run_.clear();
    Scene scene = Scene::of(puzzle, Scene::Use::Watch);
    scene.goal = choice_.goal();
    run_.show(std::move(scene));
    emit run_.moved();
    emit changed();
}

void Lane::setEntry(const std::shared_ptr<const programs::Entry>& entry) {
    entry_ = entry;
    timing_ = &entry->timing;
    reading_ = 0;
    emit changed();
}

Request Lane::replayRequest() const {
    Request request = choice_.request();
    request.attachment = entry_->take;
    if (timing_->outOfTime) {
        request.nodeLimit = timing_->finish().nodes;
    }
    return request;
}

void Lane::record(std::size_t budget) {
    run_.start(puzzle_, choice_.description(), replayRequest(), budget);
    showsAnswer_ = false;
}

bool Lane::finished() const {
    return timing_ != nullptr && reading_ > 0 && reading_ >= timing_->finish().on(clock_);
}

bool Lane::faulted() const {
    return entry_->take && (timing_->outcome.claim == Claim::Wrong ||
                            (entry_->take->report()->failed && !timing_->outOfTime));
}

bool Lane::onlyFinds() const {
    const Goal goal = choice_.goal();
    return timing_ != nullptr && timing_->outcome.solution && !timing_->outcome.count &&
           timing_->outcome.claim.value_or(Claim::Confirmed) == Claim::Confirmed &&
           (goal == Goal::First || goal == Goal::Classic);
}

void Lane::moveTo(RaceClock clock, double reading) {
    clock_ = clock;
    reading_ = reading;
    behind_ = !run_.exists();
    if (run_.exists()) {
        follow();
    }
    emit changed();
}

void Lane::follow() {
    run_.poll();
    const std::uint64_t nodes = timing_->nodesAt(clock_, reading_);
    const auto [step, last] = run_.read(
        [&](const Trace& trace) { return std::pair(trace.stepWithin(nodes), trace.lastStep()); });
    const StepNumber wanted = reading_ == 0 ? 0 : (finished() ? last : step);
    if (wanted < run_.firstKeptStep() && wanted < run_.step()) {
        run_.startAgain();
        behind_ = true;
        showsAnswer_ = false;
        return;
    }
    behind_ = reading_ > 0 && !run_.finished() && wanted >= run_.lastStep();
    run_.seek(wanted);

    const std::optional<Solution>& answer = timing_->outcome.solution;
    const bool showAnswer = finished() && answer && (behind_ || timing_->outOfTime);
    if (showAnswer) {
        Scene scene = Scene::of(puzzle_, Scene::Use::Watch);
        scene.values = solvedBoard(puzzle_, *answer);
        scene.solved = true;
        scene.goal = choice_.goal();
        run_.show(std::move(scene));
    } else if (showsAnswer_) {
        run_.present(false);
    }
    showsAnswer_ = showAnswer;
}

QString Lane::name() const {
    QStringList changes;
    for (const auto& [id, value] : choice_.request().options) {
        if (const Option* option = choice_.description().findOption(id);
            value != option->standard) {
            changes << files::textOf(id) + "=" + files::textOf(option->write(value));
        }
    }
    if (choice_.request().seed != Request{}.seed) {
        changes << tr("seed %1").arg(choice_.seedText());
    }
    if (entry_ && !entry_->repeats) {
        changes << tr("timed as recorded");
    }
    return changes.isEmpty()
               ? choice_.engineName()
               : QStringLiteral("%1 (%2)").arg(choice_.engineName(), changes.join(", "));
}

QString Lane::status() const {
    if (timing_ == nullptr) {
        return tr("being timed");
    }
    if (reading_ == 0) {
        return tr("ready");
    }
    const bool found = timing_->recordAt(clock_, reading_) != nullptr;
    if (!finished()) {
        return found ? tr("found, still searching") : tr("searching");
    }
    if (faulted()) {
        return timing_->outcome.claim == Claim::Wrong ? tr("wrong answer") : tr("failed");
    }
    if (timing_->outcome.proven && timing_->outcome.basis == Basis::FloatingPoint) {
        return tr("proved in floating point");
    }
    if (onlyFinds() || timing_->outcome.proven) {
        return onlyFinds() ? tr("found") : tr("proved");
    }
    if (timing_->outOfTime) {
        return found ? tr("out of time, no proof") : tr("out of time");
    }
    return found ? tr("found, no proof") : tr("gave up");
}

Stage::Mood Lane::mood() const {
    if (!finished()) {
        return Stage::Neutral;
    }
    if (faulted()) {
        return Stage::Bad;
    }
    return timing_->outcome.proven || onlyFinds() ? Stage::Good : Stage::Active;
}

QString Lane::result() const {
    const Timing::Split* record =
        timing_ != nullptr && reading_ > 0 ? timing_->recordAt(clock_, reading_) : nullptr;
    if (record != nullptr && optimises(choice_.goal())) {
        return tr("Best: %1").arg(grouped(*record->record));
    }
    if (!finished()) {
        return record != nullptr ? tr("One solution so far") : noFigure();
    }
    const Outcome& outcome = timing_->outcome;
    if (outcome.count && *outcome.count > 1 && choice_.goal() != Goal::Unique) {
        return (outcome.proven ? tr("Count: %1") : tr("Count: at least %1"))
            .arg(grouped(*outcome.count));
    }
    return words(verdictOf(choice_.kind(), choice_.goal(), outcome).title);
}

QString Lane::effort() const {
    if (timing_ == nullptr || reading_ == 0) {
        return {};
    }
    const auto nodes = static_cast<double>(timing_->nodesAt(clock_, reading_));
    return finished() ? tr("%1 in %2")
                            .arg(readingText(RaceClock::Nodes, nodes),
                                 readingText(RaceClock::Time, timing_->finish().seconds))
                      : readingText(RaceClock::Nodes, nodes);
}

} // namespace tansaku
