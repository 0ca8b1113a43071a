#pragma once

#include "app/studio/play.h"
#include "engine/queens/best_known.h"

namespace tansaku {

/// Placing and lifting queens, towards the workspace's goal.
class QueensPlay : public tansaku::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(QString aim READ aim NOTIFY changed)
    Q_PROPERTY(QString task READ taskWords NOTIFY changed)

public:
    explicit QueensPlay(Workspace& workspace);

    /// The best known value, where it comes from, and whether it is proved.
    [[nodiscard]] QString aim() const;
    /// What to do, as a worksheet puts it.
    [[nodiscard]] QString taskWords() const;

    [[nodiscard]] Puzzle handOver() const override;
    [[nodiscard]] QList<Figure> figures() const override;
    void hover(Target target) override;
    void moveCursor(Target target, bool extend) override;
    void press(Target target, Qt::MouseButton button) override;
    bool key(const QKeyEvent& event) override;

protected:
    [[nodiscard]] Job<Hint> hintJob(const Puzzle& basis) const override;
    [[nodiscard]] Job<Check> checkJob() const override;
    [[nodiscard]] Position after(const Hint& hint) const override;
    [[nodiscard]] Position before(const Hint& mistake) const override;
    [[nodiscard]] bool leadsOn() const override;
    void assess() override;
    bool conclude() override;

private:
    [[nodiscard]] const queens::Puzzle& puzzle() const {
        return std::get<queens::Puzzle>(workspace().puzzle());
    }
    [[nodiscard]] Goal goal() const { return workspace().choice()->goal(); }
    /// The player's queens, in order of play.
    [[nodiscard]] std::vector<int> placed() const;
    [[nodiscard]] Position positionWith(const std::vector<int>& placed) const;
    void lift(int cell);
    void place(int cell);
    void describe(Target target);
    void keepCursorInLayer();
    void findBest();
    void judge();

    /// Every queen on the board, and the number of cells that they leave free.
    std::vector<int> queens_;
    int free_ = 0;
    /// Whether the sentence is about the cell pointed at, so that pointing may change it.
    bool describing_ = false;
    /// The question that `best_` answers, or is about to.
    std::optional<std::pair<queens::Puzzle, Goal>> asked_;
    std::optional<queens::BestKnown> best_;
    BackgroundTask bestSearch_;
};

} // namespace tansaku
