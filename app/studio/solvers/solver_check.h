#pragma once

#include "app/programs/check.h"
#include "app/studio/background_task.h"
#include "app/studio/documents/puzzle_list.h"

#include <QTimer>

#include <atomic>

namespace tansaku {

/// A check of a program on many puzzles, in the background.
class SolverCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio's solvers have one.")
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool passed READ passed NOTIFY changed)
    Q_PROPERTY(bool hasPuzzle READ hasPuzzle NOTIFY changed)
    Q_PROPERTY(double share READ share NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString details READ details NOTIFY changed)
    Q_PROPERTY(tansaku::PuzzleList* puzzles READ puzzles CONSTANT)

public:
    explicit SolverCheck(QObject* parent);

    void start(programs::CheckPlan plan);
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool busy() const { return task_.busy(); }
    [[nodiscard]] bool passed() const { return result_ && result_->succeeded(); }
    [[nodiscard]] bool hasPuzzle() const { return result_ && result_->puzzle; }
    [[nodiscard]] double share() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString details() const;
    /// Its one entry is the puzzle that failed.
    [[nodiscard]] PuzzleList* puzzles() { return &puzzles_; }

signals:
    void changed();

private:
    struct Position {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
    };

    void finish(const programs::CheckResult& result);

    BackgroundTask task_;
    QTimer ticker_;
    std::shared_ptr<Position> position_ = std::make_shared<Position>();
    std::optional<programs::CheckResult> result_;
    QString failure_;
    PuzzleList puzzles_;
};

} // namespace tansaku
