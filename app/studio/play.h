#pragma once

#include "app/studio/background_task.h"
#include "app/studio/figures.h"
#include "app/studio/stage.h"
#include "app/studio/workspace.h"

#include <QTimer>

namespace tansaku {

/// Such as 4:07, or 1:04:07.
QString clockOf(std::int64_t seconds);

/// What playing any puzzle by hand has in common: the position, the clock, checks and staged hints.
class Play : public tansaku::Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(tansaku::Workspace* workspace READ workspaceObject CONSTANT)
    Q_PROPERTY(int hintStage READ hintStage NOTIFY changed)
    Q_PROPERTY(QString hintTitle READ hintTitle NOTIFY changed)
    Q_PROPERTY(QList<QString> hintLines READ hintLines NOTIFY changed)
    Q_PROPERTY(QList<QString> hintProof READ hintProof NOTIFY changed)
    Q_PROPERTY(int linkCount READ linkCount NOTIFY changed)
    Q_PROPERTY(int link READ link WRITE showLink NOTIFY changed)
    Q_PROPERTY(QString mendLabel READ mendLabel NOTIFY changed)
    Q_PROPERTY(QString rating READ rating NOTIFY changed)
    Q_PROPERTY(bool mistaken READ mistaken NOTIFY changed)
    Q_PROPERTY(bool canCarryOn READ canCarryOn NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool won READ won NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* figures MEMBER figuresModel_ CONSTANT)
    Q_PROPERTY(int hintsUsed READ hintsUsed NOTIFY changed)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY clockChanged)

public:
    /// How long a hint or a check may search before it says that it could not settle the matter.
    static constexpr double timeLimitSeconds = 5;

    explicit Play(Workspace& workspace);

    [[nodiscard]] Workspace* workspaceObject() const { return &workspace_; }
    /// Only the stage on screen keeps up with the game, and only its clock runs.
    void setActive(bool active);
    /// The puzzle with the player's position built in, for an engine to carry on from.
    [[nodiscard]] virtual Puzzle handOver() const = 0;

    /// 0 for none, then 1 (where to look), 2 (the idea) and 3 (the move, made).
    [[nodiscard]] int hintStage() const { return hintStage_; }
    [[nodiscard]] QString hintTitle() const;
    /// The sentences of the stages reached, and of a move that is already drawn.
    [[nodiscard]] QStringList hintLines() const;
    /// The idea link by link, where it is a chain that has no picture for each link.
    [[nodiscard]] QStringList hintProof() const;
    /// Of a chain that has, while its idea is shown.
    [[nodiscard]] int linkCount() const {
        return hintStage_ == 2 ? static_cast<int>(hint_.inferences.size()) : 0;
    }
    /// The one on the board, from 0, or -1 for the chain as a whole.
    [[nodiscard]] int link() const { return hintStage_ == 2 ? link_ : -1; }
    void showLink(int link);
    /// By 1 or -1. The whole chain lies before the first link and after the last.
    Q_INVOKABLE void stepLink(int way);
    /// For the button that takes out just what a hint has found wrong. Empty if there is no such
    /// way.
    [[nodiscard]] virtual QString mendLabel() const { return {}; }
    Q_INVOKABLE virtual void mend() {}
    /// How hard the puzzle is, if that is known.
    [[nodiscard]] virtual QString rating() const { return {}; }
    /// The properties that come back at the next launch.
    [[nodiscard]] virtual std::vector<const char*> settingNames() const { return {}; }
    [[nodiscard]] bool mistaken() const {
        return hintStage_ > 0 && hint_.kind == Hint::Kind::Mistake;
    }
    [[nodiscard]] bool canCarryOn() const { return mistaken() && leadsOn(); }
    [[nodiscard]] bool busy() const { return task_.busy(); }
    [[nodiscard]] bool won() const { return won_; }
    /// The puzzle's own counters.
    [[nodiscard]] virtual QList<Figure> figures() const = 0;
    [[nodiscard]] int hintsUsed() const { return workspace_.game().hints; }
    [[nodiscard]] bool paused() const { return paused_; }
    void setPaused(bool paused);
    [[nodiscard]] QString clock() const { return clockOf(workspace_.game().seconds); }

    /// Finds a hint, or moves the one in hand to its next stage.
    Q_INVOKABLE void hint();
    Q_INVOKABLE void check();
    Q_INVOKABLE void cancel();
    /// After a hint has found a mistake: back to the last good position.
    Q_INVOKABLE void goBack();
    /// After a hint has found a mistake: hints for the best that is still possible with it.
    Q_INVOKABLE void carryOn();
    /// Undoes every move, so that redo can still bring them back.
    Q_INVOKABLE void restart();
    void retranslate() override;

signals:
    void changed();
    void clockChanged();

protected:
    /// Jobs run off the GUI thread, so they capture copies.
    template <class Result> using Job = std::function<Result(const std::stop_token&)>;
    /// Makes a sentence, in whichever language is the reader's by then.
    using Wording = std::function<QString()>;

    /// `basis` is the puzzle, with any mistakes built in that the player has chosen to keep.
    [[nodiscard]] virtual Job<Hint> hintJob(const Puzzle& basis) const = 0;
    [[nodiscard]] virtual Job<Check> checkJob() const = 0;
    /// The position once the hint's move is made.
    [[nodiscard]] virtual Position after(const Hint& hint) const = 0;
    /// Makes that move.
    virtual void follow(const Hint& hint);
    /// The last position before the mistake that the hint found.
    [[nodiscard]] virtual Position before(const Hint& mistake) const = 0;
    /// Whether the position can still be played to an end, if not to the best one.
    [[nodiscard]] virtual bool leadsOn() const { return false; }
    /// Called on each new position: says something about it, and calls `win` if it wins.
    virtual void assess() = 0;
    /// If the game can end here, says how it compares with the best, and returns true.
    virtual bool conclude() { return false; }
    /// Whether the clock stands though the game is not won.
    [[nodiscard]] virtual bool resting() const { return false; }
    /// Puts the arguments of hints into words.
    [[nodiscard]] virtual Namer namer() const { return namerOf(workspace_.puzzle()); }
    /// Adds the puzzle's own touches to the scene.
    virtual void decorate(Scene& /*scene*/) const {}

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] QString nameOf(const Argument& argument) const;
    /// It is cancelled by the next move.
    [[nodiscard]] BackgroundTask& task() { return task_; }
    /// Makes the move that leads to that position.
    void commit(const Position& position);
    void tell(Wording wording, Mood mood = Neutral);
    void win(Wording wording);
    /// Takes up a hint at that stage.
    void offer(const Hint& hint, int stage);
    /// Draws this until the next move or hint.
    void point(Highlight highlight);
    /// Drops the hint in hand, and draws why a move is not allowed.
    void refuse(Highlight reason);
    void redraw();
    void runClock();
    void countHint() { workspace_.setGameTotals(workspace_.game().seconds, hintsUsed() + 1); }
    /// It means something only while `hintStage` is above 0.
    [[nodiscard]] const Hint& heldHint() const { return hint_; }

private:
    void update();
    void findHint();
    void tell(const Message& message, Mood mood);
    [[nodiscard]] const Hint::Stage& stageOfHint(int stage) const;
    [[nodiscard]] Highlight linksBefore(int link) const;

    Workspace& workspace_;
    Position position_;
    std::vector<int> fresh_;
    Highlight highlight_;
    Wording wording_;
    /// The position that the player chose to carry on from, while the game still holds it.
    std::optional<Puzzle> kept_;
    Hint hint_;
    int hintStage_ = 0;
    int link_ = -1;
    BackgroundTask task_;
    QTimer ticker_{this};
    bool active_ = false;
    bool paused_ = false;
    bool won_ = false;
    RowModel* figuresModel_ = nullptr;
};

} // namespace tansaku
