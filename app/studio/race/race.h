#pragma once

#include "app/files/lesson.h"
#include "app/studio/background_task.h"
#include "app/studio/race/comparison.h"
#include "app/studio/race/lane.h"
#include "app/studio/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tansaku {

/// Two to four engines on one puzzle, with one clock. They are timed first, one after another;
/// the race is then a replay. Its clock is logarithmic, since finishes lie powers of ten apart.
class Race : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(tansaku::RowModel* lanes MEMBER lanesModel_ CONSTANT)
    Q_PROPERTY(tansaku::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY lanesChanged)
    Q_PROPERTY(bool canRemove READ canRemove NOTIFY lanesChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(bool playing READ playing NOTIFY changed)
    Q_PROPERTY(bool byNodes READ byNodes WRITE setByNodes NOTIFY changed)
    Q_PROPERTY(int limit READ limit WRITE setLimit NOTIFY changed)
    Q_PROPERTY(int duration MEMBER duration NOTIFY changed)
    Q_PROPERTY(int view READ view WRITE setView NOTIFY changed)
    Q_PROPERTY(bool scored READ scored NOTIFY changed)
    Q_PROPERTY(QString toBeat READ toBeatText NOTIFY changed)
    Q_PROPERTY(double share READ share WRITE setShare NOTIFY moved)
    Q_PROPERTY(QString clockText READ clockText NOTIFY moved)
    Q_PROPERTY(QString standing READ standing NOTIFY moved)

public:
    static constexpr int mostLanes = files::Contest::mostLanes;

    explicit Race(QObject* parent = nullptr);

    /// Races on that workspace's puzzle and goal. Null lets go of every search.
    void enter(Workspace* workspace);
    /// The same, with a slide's lanes and terms. The clock is left at the start.
    void enter(Workspace& workspace, const files::Contest& contest);
    /// The lanes and terms, without the clock's reading.
    [[nodiscard]] files::Contest contest() const;
    /// 0 for the lanes' boards, 1 for their trees, and 2 for two trees laid over each other.
    [[nodiscard]] int view() const { return view_; }
    void setView(int view);

    [[nodiscard]] const std::vector<Lane*>& lanes() const { return lanes_; }
    /// There must be a lane.
    [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] Comparison* comparison() const { return comparison_; }
    [[nodiscard]] bool canAdd() const { return std::ssize(lanes_) < mostLanes; }
    [[nodiscard]] bool canRemove() const { return lanes_.size() > 2; }
    Q_INVOKABLE void addLane();
    Q_INVOKABLE void removeLane(int index);

    /// Whether every lane has been timed.
    [[nodiscard]] bool ready() const;
    /// Whether nothing on screen will change by itself.
    [[nodiscard]] bool atRest() const {
        return !task_.busy() && !timer_.isActive() && !comparison_->busy();
    }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] RaceClock clock() const { return clock_; }
    [[nodiscard]] bool byNodes() const { return clock_ == RaceClock::Nodes; }
    void setByNodes(bool byNodes);
    /// The seconds that each engine may take.
    [[nodiscard]] int limit() const { return limit_; }
    void setLimit(int seconds);
    /// Whether solutions have values.
    [[nodiscard]] bool scored() const { return optimises(goal_); }
    [[nodiscard]] std::optional<std::int64_t> toBeat() const { return toBeat_; }
    [[nodiscard]] QString toBeatText() const;
    /// Returns whether it was a whole number, or empty.
    Q_INVOKABLE bool setToBeat(const QString& typed);

    /// The clock's first reading after 0, and its last.
    [[nodiscard]] double earliest() const;
    [[nodiscard]] double latest() const;
    [[nodiscard]] double reading() const { return reading_; }
    /// It takes effect once the lanes have been timed.
    void setReading(double reading);
    /// The reading as a place on the logarithmic axis, from 0 to 1.
    [[nodiscard]] double share() const;
    /// This too takes effect once the lanes have been timed.
    void setShare(double share);
    [[nodiscard]] QString clockText() const;
    /// Who has found and who has proved what, by this reading.
    [[nodiscard]] QString standing() const;

    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void pause();
    /// One node, or a hundredth of the axis of time, forwards or backwards.
    Q_INVOKABLE void step(int direction);
    /// On to the next record or finish of any lane.
    Q_INVOKABLE void runOn();

    /// The seconds that playing the whole race takes.
    int duration = 20;

signals:
    void lanesChanged();
    void changed();
    void moved();

private:
    void chooseLanes();
    /// Gives a lane to a program that has been chosen since the last race.
    void admit(const Description& chosen);
    [[nodiscard]] files::View viewOf(const Description& engine) const;
    void append(const files::View& view);
    void followWorkspace();
    void restart();
    void timeNextLane();
    void tick();
    void showReading();
    [[nodiscard]] QString foundText() const;
    [[nodiscard]] QString provedText() const;

    Workspace* workspace_ = nullptr;
    std::optional<Puzzle> puzzle_;
    Goal goal_ = Goal::First;
    std::vector<Lane*> lanes_;
    /// Those of the other puzzles, for when the race comes back to them.
    std::map<PuzzleKind, std::vector<files::View>> keptLanes_;
    const Description* admitted_ = nullptr;
    RaceClock clock_ = RaceClock::Time;
    int limit_ = 1;
    int view_ = 0;
    std::optional<std::int64_t> toBeat_;
    double reading_ = 0;
    bool playing_ = false;
    /// Where playing has got to. A reading in whole nodes is too coarse to keep it.
    double playedShare_ = 0;
    /// Where the clock was sent before the lanes were timed.
    std::optional<double> awaitedShare_;
    QString failure_;
    BackgroundTask task_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    RowModel* lanesModel_;
    Comparison* comparison_ = new Comparison(*this);
};

} // namespace tansaku
