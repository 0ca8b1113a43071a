#pragma once

#include "app/programs/program.h"
#include "app/programs/take.h"
#include "app/studio/row_model.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// What a `Run` has besides, when its engine is someone's own program: the source, the prints, and
/// the mistake that was found in it.
class ProgramRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A run has one.")
    Q_PROPERTY(bool active READ active NOTIFY reshaped)
    Q_PROPERTY(QString name READ name NOTIFY reshaped)
    Q_PROPERTY(QString command READ command NOTIFY reshaped)
    Q_PROPERTY(bool plain READ plain NOTIFY reshaped)
    Q_PROPERTY(tansaku::RowModel* source MEMBER sourceModel_ CONSTANT)
    Q_PROPERTY(QList<int> steppedLines READ steppedLines NOTIFY reshaped)
    Q_PROPERTY(tansaku::RowModel* prints MEMBER printsModel_ CONSTANT)
    Q_PROPERTY(bool atMistake READ atMistake NOTIFY moved)
    Q_PROPERTY(bool atFault READ atFault NOTIFY moved)
    Q_PROPERTY(bool hasLostBoard READ hasLostBoard NOTIFY moved)
    Q_PROPERTY(bool showsLostBoard READ showsLostBoard WRITE setShowsLostBoard NOTIFY moved)

public:
    explicit ProgramRun(QObject* parent);

    /// Gives the request a recorded take, unless it has one, and reads the source as it is now. For
    /// an engine that is no program, it only forgets the last.
    void begin(const Description& engine, Request& request);
    /// Takes note of what the program has said since. Returns whether that changed its panels.
    bool poll();
    void moveTo(StepNumber step, bool atEnd);

    [[nodiscard]] bool active() const { return program_ != nullptr; }
    /// Null for any other engine.
    [[nodiscard]] const programs::Program* program() const { return program_; }
    [[nodiscard]] bool plain() const { return active() && program_->plain; }
    [[nodiscard]] QString name() const { return active() ? program_->name() : QString(); }
    [[nodiscard]] QString command() const { return active() ? program_->commandLine() : QString(); }
    /// The engine's, with the panels that this run has turned out to need.
    [[nodiscard]] const Description& description() const { return description_; }
    [[nodiscard]] bool hasPrints() const { return plain() || shape_.prints; }
    [[nodiscard]] bool crashed() const { return crashed_; }
    [[nodiscard]] QList<int> steppedLines() const {
        return {shape_.lines.begin(), shape_.lines.end()};
    }
    [[nodiscard]] std::shared_ptr<const programs::Take> take() const { return take_; }
    /// Null until the program has ended.
    [[nodiscard]] std::shared_ptr<const programs::Report> report() const;

    /// Where a line of the last run's source now is. 0 if it has gone.
    [[nodiscard]] int lineNow(int earlier) const;
    /// The line of source for the step at the cursor, which the trace gives as `traced`.
    [[nodiscard]] int line(int traced) const;
    /// The sentence for that step, which the trace gives as `traced`.
    [[nodiscard]] QString sentence(const QString& traced, const Puzzle& puzzle,
                                   const Outcome* outcome) const;

    [[nodiscard]] const std::optional<programs::Mistake>& mistake() const { return mistake_; }
    void setMistake(const programs::Mistake& mistake);
    [[nodiscard]] bool atMistake() const;
    /// Whether the step is a mistake or a failure.
    [[nodiscard]] bool atFault() const { return atMistake() || atFailure(); }
    /// Whether the mistake has a board of its own, and whether that is shown.
    [[nodiscard]] bool hasLostBoard() const;
    [[nodiscard]] bool showsLostBoard() const { return hasLostBoard() && showsLostBoard_; }
    void setShowsLostBoard(bool shows);

signals:
    void begun();
    void reshaped();
    void moved();
    /// The step at the cursor looks different now.
    void retold();

private:
    [[nodiscard]] bool atFailure() const;
    void adapt();

    const programs::Program* program_ = nullptr;
    std::shared_ptr<programs::Take> take_;
    Description description_;
    programs::Transcript::Shape shape_;
    bool crashed_ = false;
    QStringList source_;
    QStringList earlierSource_;
    StepNumber step_ = 0;
    bool atEnd_ = false;
    std::optional<programs::Mistake> mistake_;
    bool showsLostBoard_ = true;
    RowModel* sourceModel_;
    RowModel* printsModel_;
};

} // namespace tansaku
