#pragma once

#include "app/studio/watch/run.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tansaku {

/// Moves a run's cursor: playing, stepping and running on to a chosen moment. It wakes once a
/// frame whatever the speed, and not at all when nothing can change.
class Transport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(bool playing READ playing NOTIFY changed)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(int fastestSpeed READ fastestSpeed CONSTANT)
    Q_PROPERTY(QString speedText READ speedText NOTIFY changed)
    Q_PROPERTY(QList<int> stopLines READ stopLines NOTIFY changed)
    Q_PROPERTY(QString stopText READ stopText NOTIFY changed)

public:
    enum Moment : std::uint8_t {
        NextSolution = foundSolution,
        NextRecord = setRecord,
        NextDeadEnd = hitDeadEnd,
        NextBacktrack = backtracked,
    };
    Q_ENUM(Moment)

    explicit Transport(Run& run, QObject* parent = nullptr);

    [[nodiscard]] bool playing() const { return motion_ != Motion::Paused; }
    /// A notch from 0, one step a second, to `fastestSpeed`, flat out.
    [[nodiscard]] int speed() const { return speed_; }
    void setSpeed(int speed);
    [[nodiscard]] static int fastestSpeed();
    [[nodiscard]] QString speedText() const;
    [[nodiscard]] QList<int> stopLines() const { return stopLines_; }
    /// Names the lines and cells at which playing stops. Empty when there are none.
    [[nodiscard]] QString stopText() const;

    /// Goes to that step as soon as the search has reached it, past any stops.
    void goTo(StepNumber step);
    /// Goes on by that many steps, counting only those that the engine took in that revision.
    void goOn(StepNumber steps, int revision);
    /// Whether the cursor is where the last `goOn` was to end.
    [[nodiscard]] bool hasGoneOn() const { return goneOnTo_ == run_.step(); }
    /// Goes on to that occurrence of a moment, counted from here, past any stops.
    void runToOccurrence(std::uint8_t happenings, int occurrence);

    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void stepForward();
    Q_INVOKABLE void stepBack();
    Q_INVOKABLE void toStart();
    Q_INVOKABLE void toEnd();
    Q_INVOKABLE void runOnTo(tansaku::Transport::Moment moment);
    /// Ends the search where the worker is, and shows what it had found.
    Q_INVOKABLE void stop();
    /// A line that no step names takes no stop.
    Q_INVOKABLE void toggleStopLine(int line);
    Q_INVOKABLE void clearStops();

signals:
    void changed();
    /// The cursor has come to rest by itself.
    void arrived();

private:
    enum class Motion : std::uint8_t { Paused, Playing, RunningOn, Going };

    void begin(Motion motion);
    void tick();
    void advance();
    void schedule();
    [[nodiscard]] StopRule stopRule() const;

    Run& run_;
    QTimer timer_;
    QElapsedTimer clock_;
    Motion motion_ = Motion::Paused;
    int speed_ = 2;
    double stepsOwed_ = 0;
    StepNumber destination_ = 0;
    std::uint8_t awaited_ = 0;
    /// Not 0 while `goOn` counts the steps of these lines.
    std::uint64_t countedLines_ = 0;
    StepNumber occurrencesLeft_ = 1;
    std::optional<StepNumber> goneOnTo_;
    QList<int> stopLines_;
    const Description* engine_ = nullptr;
    const programs::Program* program_ = nullptr;
};

} // namespace tansaku
