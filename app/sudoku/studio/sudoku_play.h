#pragma once

#include "app/studio/play.h"

namespace tansaku {

/// Digits, pencil marks and colours, in one cell or many.
class SudokuPlay : public tansaku::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(bool pencil READ pencil WRITE setPencil NOTIFY changed)
    Q_PROPERTY(bool automaticMarks READ automaticMarks WRITE setAutomaticMarks NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* steps MEMBER stepsModel_ CONSTANT)
    Q_PROPERTY(int shownStep READ shownStep NOTIFY changed)

public:
    struct StepRow {
        QString title;
        QString move;

        void listRoles(auto role) const {
            role("title", title);
            role("move", move);
        }
    };

    static constexpr int colourCount = 4;

    explicit SudokuPlay(Workspace& workspace);

    [[nodiscard]] int size() const { return puzzle().size(); }
    /// Whether a digit toggles a pencil mark, where it would otherwise fill the cell.
    [[nodiscard]] bool pencil() const { return pencil_; }
    void setPencil(bool pencil);
    [[nodiscard]] bool automaticMarks() const { return automaticMarks_; }
    void setAutomaticMarks(bool automatic);
    /// What `findAllSteps` found for this position, each with a `title` and a `text`.
    [[nodiscard]] QList<StepRow> steps() const;
    [[nodiscard]] int shownStep() const { return shownStep_; }

    /// 0 erases.
    Q_INVOKABLE void enter(int digit);
    /// 0 takes the colour away.
    Q_INVOKABLE void paint(int colour);
    Q_INVOKABLE void findAllSteps();
    Q_INVOKABLE void showStep(int index);

    [[nodiscard]] Puzzle handOver() const override;
    [[nodiscard]] QList<Figure> figures() const override;
    void drag(Target target) override { moveCursor(target, true); }
    bool key(const QKeyEvent& event) override;

signals:
    void stepsChanged();

protected:
    [[nodiscard]] Job<Hint> hintJob(const Puzzle& basis) const override;
    [[nodiscard]] Job<Check> checkJob() const override;
    [[nodiscard]] Position after(const Hint& hint) const override;
    [[nodiscard]] Position before(const Hint& mistake) const override;
    void assess() override;
    void decorate(Scene& scene) const override;

private:
    [[nodiscard]] const sudoku::Puzzle& puzzle() const {
        return std::get<sudoku::Puzzle>(workspace().puzzle());
    }
    [[nodiscard]] std::vector<int> selectedBlanks();
    void fill(int digit);
    void toggleMark(int digit);

    bool pencil_ = false;
    bool automaticMarks_ = false;
    std::vector<Hint> steps_;
    int shownStep_ = 0;
    RowModel* stepsModel_ = nullptr;
};

} // namespace tansaku
