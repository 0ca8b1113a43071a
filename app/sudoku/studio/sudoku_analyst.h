#pragma once

#include "app/studio/background_task.h"
#include "app/studio/stage.h"
#include "engine/sudoku/analysis.h"
#include "engine/sudoku/repair.h"

#include <QtQml/qqmlregistration.h>

namespace tansaku {

/// Works out, as one draws, what the givens allow. Each finding can be shown on the board.
class SudokuAnalyst : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sudoku's drawing stage has one.")
    Q_PROPERTY(QString verdict READ verdict NOTIFY wordsChanged)
    Q_PROPERTY(QString rating READ rating NOTIFY wordsChanged)
    Q_PROPERTY(QString finding READ finding NOTIFY wordsChanged)
    Q_PROPERTY(QList<QString> techniques READ techniques NOTIFY wordsChanged)
    Q_PROPERTY(QString givenCount READ givenCount NOTIFY wordsChanged)
    Q_PROPERTY(QString solutionCount READ solutionCount NOTIFY wordsChanged)
    Q_PROPERTY(bool seeksTrueCandidates MEMBER seeks_ WRITE setSeeksTrueCandidates NOTIFY changed)
    Q_PROPERTY(QString trueCandidatesNote READ trueCandidatesNote NOTIFY wordsChanged)
    Q_PROPERTY(tansaku::Stage::Mood mood READ mood NOTIFY changed)
    Q_PROPERTY(bool canShow READ canShow NOTIFY changed)
    Q_PROPERTY(bool canRepair READ canRepair NOTIFY changed)
    Q_PROPERTY(bool showing READ showing WRITE setShowing NOTIFY changed)

public:
    explicit SudokuAnalyst(QObject* parent = nullptr);

    void study(const sudoku::Puzzle& puzzle);
    void cancel() {
        task_.cancel();
        candidateTask_.cancel();
    }

    /// Whether there are no, one or several solutions.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] Stage::Mood mood() const;
    [[nodiscard]] QString rating() const;
    /// Those that the rating took, the hardest first, each with its rating and its number of uses.
    [[nodiscard]] QStringList techniques() const;
    [[nodiscard]] QString givenCount() const;
    /// Exact up to a limit, and otherwise how many there are at least.
    [[nodiscard]] QString solutionCount() const;
    void setSeeksTrueCandidates(bool seeks);
    /// The digits that each blank has in some solution, once they are sought and found.
    [[nodiscard]] const std::optional<std::vector<sudoku::Digits>>& trueCandidates() const {
        return trueCandidates_;
    }
    /// Why they are not shown yet.
    [[nodiscard]] QString trueCandidatesNote() const;
    /// Where two solutions differ, which givens are redundant, or which must go.
    [[nodiscard]] QString finding() const;
    /// The fewest givens that must go for the puzzle to have a solution.
    [[nodiscard]] std::vector<int> blamed() const {
        return repair_ ? repair_->cells : std::vector<int>{};
    }
    [[nodiscard]] bool canRepair() const { return !blamed().empty(); }
    [[nodiscard]] bool canShow() const { return !spots().empty(); }
    [[nodiscard]] bool showing() const { return showing_; }
    void setShowing(bool showing);
    /// The givens that must go are always shown, and the other findings when asked for.
    [[nodiscard]] Highlight highlight() const {
        return showing_ || canRepair() ? Highlight{.spots = spots(), .legend = legend()}
                                       : Highlight{};
    }

signals:
    void changed();
    void wordsChanged();

private:
    void studyFurther();
    void count();
    [[nodiscard]] std::vector<Highlight::Spot> spots() const;
    [[nodiscard]] std::vector<Highlight::Meaning> legend() const;
    [[nodiscard]] QString redundancy() const;
    [[nodiscard]] QString remedy() const;

    BackgroundTask task_;
    BackgroundTask candidateTask_;
    sudoku::Puzzle puzzle_;
    /// Each is empty until it has been worked out, or where it does not apply.
    std::optional<sudoku::Solutions> solutions_;
    std::optional<sudoku::Analysis> analysis_;
    std::optional<sudoku::Repair> repair_;
    std::optional<Outcome> counted_;
    std::optional<std::vector<sudoku::Digits>> trueCandidates_;
    QString failure_;
    bool seeks_ = false;
    bool showing_ = false;
};

} // namespace tansaku
