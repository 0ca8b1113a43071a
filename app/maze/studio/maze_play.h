#pragma once

#include "app/maze/studio/maze_answer.h"
#include "app/studio/play.h"

namespace tansaku {

/// Walking a route, by dragging or with the arrows. Retracing a road takes it back.
class MazePlay : public tansaku::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(QList<QString> sums READ sums NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(bool improvable READ improvable NOTIFY changed)
    Q_PROPERTY(tansaku::MazeAnswer* answer READ answer CONSTANT)
    Q_PROPERTY(bool atGoal READ atGoal NOTIFY changed)
    Q_PROPERTY(bool arithmetic READ arithmetic WRITE setArithmetic NOTIFY changed)

public:
    explicit MazePlay(Workspace& workspace);

    /// The score road by road, such as "8 × 2 = 16".
    [[nodiscard]] QStringList sums() const;
    /// The sum that waits for its total, such as "8 × 2 = ?". Empty when none does.
    [[nodiscard]] QString question() const;
    /// Whether the route has ended on a goal, and a better one is known.
    [[nodiscard]] bool improvable() const { return improvable_; }
    [[nodiscard]] MazeAnswer* answer() { return &answer_; }
    [[nodiscard]] bool atGoal() const;
    /// Whether the player must type each running total before the road counts.
    [[nodiscard]] bool arithmetic() const { return arithmetic_; }
    void setArithmetic(bool arithmetic);

    /// A digit or a minus sign of the total that is asked for.
    Q_INVOKABLE void typeTotal(const QString& character);
    Q_INVOKABLE void eraseTotal();
    Q_INVOKABLE void submitTotal();

    /// Ends the route here, and weighs it against the best one.
    Q_INVOKABLE void finish() { conclude(); }
    /// Back to the start, in a move that can be undone. The clock and the hints carry on.
    Q_INVOKABLE void tryAgain();
    /// It counts as a hint.
    Q_INVOKABLE void showAnswer();

    [[nodiscard]] std::vector<const char*> settingNames() const override { return {"arithmetic"}; }
    [[nodiscard]] Puzzle handOver() const override;
    [[nodiscard]] QList<Figure> figures() const override;
    void press(Target target, Qt::MouseButton button) override;
    void drag(Target target) override;
    bool key(const QKeyEvent& event) override;

protected:
    [[nodiscard]] Job<Hint> hintJob(const Puzzle& basis) const override;
    [[nodiscard]] Job<Check> checkJob() const override;
    [[nodiscard]] Position after(const Hint& hint) const override;
    [[nodiscard]] Position before(const Hint& mistake) const override;
    void follow(const Hint& hint) override;
    [[nodiscard]] bool leadsOn() const override;
    [[nodiscard]] bool resting() const override { return finished_ || arrived(); }
    [[nodiscard]] Namer namer() const override;
    void assess() override;
    bool conclude() override;
    void decorate(Scene& scene) const override;

private:
    [[nodiscard]] const maze::Puzzle& puzzle() const {
        return std::get<maze::Puzzle>(workspace().puzzle());
    }
    [[nodiscard]] std::vector<int> route() const;
    [[nodiscard]] std::int64_t score() const;
    [[nodiscard]] Position positionWith(const std::vector<int>& route) const;
    /// How many junctions of the route belong to the puzzle, and cannot be taken back.
    [[nodiscard]] std::size_t fixedLength() const;
    void goTo(int junction);
    void stepBack();
    void ask(const QString& refused);
    bool typeAnswer(const QKeyEvent& event);
    bool stepAnswer(const QKeyEvent& event);
    void narrateAnswer();
    /// Whether the route has come to a goal, where not every junction is one.
    [[nodiscard]] bool arrived() const;
    /// Weighs a route that stands on a goal, once the best is known as far as time allows.
    void judge();

    bool arithmetic_ = false;
    /// The junction that waits for its running total, and what has been typed of that.
    std::optional<int> awaited_;
    QString typed_;
    /// A wrong total, which stays on the board until another is begun.
    QString refused_;
    /// The maze whose best route `best_` holds, or is about to.
    std::optional<maze::Puzzle> searched_;
    std::optional<Outcome> best_;
    BackgroundTask bestSearch_;
    /// Whether the player has said that the route ends here.
    bool finished_ = false;
    bool improvable_ = false;
    MazeAnswer answer_;
};

} // namespace tansaku
