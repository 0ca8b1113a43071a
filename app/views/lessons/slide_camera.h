#pragma once

#include "app/views/lessons/shot_taker.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace tansaku {

/// Plays slides in a classroom of its own, and records them. The views belong to the GUI thread,
/// so it takes one shot at a time, between the window's events.
class SlideCamera : public QObject {
    Q_OBJECT

public:
    enum class Coverage : std::uint8_t {
        /// The moment that a slide opens on, and that of its answer.
        Moments,
        /// The steps round those too, from every angle.
        Steps
    };

    static constexpr int mostStretchSteps = 400;

    explicit SlideCamera(QObject* parent = nullptr);

    /// A slide that is not ready after `patience` seconds is taken as it is, and says so.
    void film(const files::Lesson& lesson, bool builtIn, const Look& look, Coverage coverage,
              int patience);
    /// Those steps of a run on screen, as one slide. Its cursor is put back afterwards.
    void film(Run& run, StepNumber first, StepNumber last, const QStringList& panels,
              const Look& look);
    void cancel();
    [[nodiscard]] bool busy() const { return timer_.isActive(); }

signals:
    /// For each slide in turn. After the last, it is no longer busy.
    void taken(const tansaku::SlideShots& slide);

private:
    void tick();
    void turnTo(int index);
    [[nodiscard]] bool awaitsSlide();
    void planSlide();
    void planRun(Run& run, std::vector<StepNumber> steps);
    void planRace();
    /// Returns whether it was taken, which a race may have to catch up for.
    bool takeShot();
    [[nodiscard]] Shot shotOfStep(Run& run);
    void finishSlide();

    Classroom classroom_;
    Look look_;
    Coverage coverage_ = Coverage::Moments;
    int patience_ = 0;
    /// Null unless a stretch is being filmed.
    QPointer<Run> stretch_;
    StepNumber cursorBefore_ = 0;
    QStringList panels_;
    /// Null while the slide is awaited.
    std::unique_ptr<ShotTaker> taker_;
    SlideShots slide_;
    /// For each shot: a step of the run, or a reading of the race's clock.
    std::vector<StepNumber> steps_;
    std::vector<double> readings_;
    std::optional<StepNumber> lastStep_;
    QElapsedTimer waited_;
    std::optional<qint64> readyAt_;
    QTimer timer_;
};

} // namespace tansaku
