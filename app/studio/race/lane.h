#pragma once

#include "app/programs/trial.h"
#include "app/studio/engine_choice.h"
#include "app/studio/watch/run.h"

namespace tansaku {

/// One engine in a race. Its figures come from a timed silent run, and its pictures from a
/// recorded one, which takes the same steps but far longer.
class Lane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A race makes its lanes.")
    Q_PROPERTY(tansaku::EngineChoice* choice READ choice CONSTANT)
    Q_PROPERTY(tansaku::Run* run READ run CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(tansaku::Stage::Mood mood READ mood NOTIFY changed)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    Q_PROPERTY(QString effort READ effort NOTIFY changed)
    Q_PROPERTY(bool behind READ behind NOTIFY changed)

public:
    Lane(PuzzleKind kind, QObject* parent);

    [[nodiscard]] EngineChoice* choice() { return &choice_; }
    [[nodiscard]] Run* run() { return &run_; }
    /// Null until the silent run is over.
    [[nodiscard]] const Timing* timing() const { return timing_; }

    /// Forgets its runs, and shows the bare puzzle.
    void reset(const Puzzle& puzzle);
    /// A built-in engine's entry is only its timing.
    void setEntry(const std::shared_ptr<const programs::Entry>& entry);
    /// For a run that takes the timed steps again.
    [[nodiscard]] Request replayRequest() const;
    void record(std::size_t budget);
    /// Shows where it stood at that reading of the clock, as far as the recording has come.
    void moveTo(RaceClock clock, double reading);
    /// Whether a later `moveTo` to the same reading could show more.
    [[nodiscard]] bool behind() const { return behind_; }

    /// Whether it found a solution, and that was the whole goal: it then has nothing to prove.
    [[nodiscard]] bool onlyFinds() const;

    /// The engine's name, with the options that differ from its defaults.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] Stage::Mood mood() const;
    [[nodiscard]] QString result() const;
    [[nodiscard]] QString effort() const;

signals:
    void changed();

private:
    [[nodiscard]] bool finished() const;
    /// Whether it is a program that crashed or gave a wrong answer. There must be a timing.
    [[nodiscard]] bool faulted() const;
    void follow();

    EngineChoice choice_;
    Run run_;
    Puzzle puzzle_;
    std::shared_ptr<const programs::Entry> entry_;
    const Timing* timing_ = nullptr;
    RaceClock clock_ = RaceClock::Time;
    double reading_ = 0;
    bool behind_ = false;
    /// The board holds the silent run's answer, which the recording has not reached.
    bool showsAnswer_ = false;
};

/// Such as "3.4 ms" or "1,200 nodes".
QString readingText(RaceClock clock, double reading);

} // namespace tansaku
