#pragma once

#include "app/studio/background_task.h"
#include "app/studio/race/lane.h"
#include "engine/trace/tree_overlay.h"

namespace tansaku {

class Race;

/// The trees of two lanes, laid over each other. They come from runs of their own, since a lane's
/// recording folds its past away.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A race has one.")
    Q_PROPERTY(bool wanted READ wanted WRITE setWanted NOTIFY changed)
    Q_PROPERTY(QList<QString> choices READ choices NOTIFY changed)
    Q_PROPERTY(int first READ first NOTIFY changed)
    Q_PROPERTY(int second READ second NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    /// For each run.
    static constexpr std::uint64_t mostNodes = 1'500'000;

    struct Result {
        TreeOverlay overlay;
        /// Whether each run came to its own end.
        std::array<bool, 2> whole = {};
    };

    explicit Comparison(Race& race);

    [[nodiscard]] bool wanted() const { return wanted_; }
    void setWanted(bool wanted);
    /// The lanes that grow a tree. `first` and `second` are places in this list.
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] int first() const { return chosen_[0]; }
    [[nodiscard]] int second() const { return chosen_[1]; }
    /// Choosing the other side's lane swaps the two.
    Q_INVOKABLE void choose(int side, int choice);
    /// Counted from 1, as their colours are.
    [[nodiscard]] std::array<int, 2> laneNumbers() const;

    [[nodiscard]] bool ready() const { return result_ != nullptr; }
    [[nodiscard]] bool busy() const { return task_.busy(); }
    [[nodiscard]] const TreeOverlay& overlay() const { return result_->overlay; }
    [[nodiscard]] const Namer& namer() const { return namer_; }
    /// What the picture shows, or why there is none.
    [[nodiscard]] QString summary() const;

    /// The lanes or their timings have changed.
    void restart();

signals:
    void changed();
    /// The overlay is another, or is gone.
    void replaced();

private:
    [[nodiscard]] std::vector<int> lanesWithTrees() const;

    Race& race_;
    bool wanted_ = false;
    std::array<int, 2> chosen_{0, 1};
    std::shared_ptr<Result> result_;
    Namer namer_;
    QString failure_;
    BackgroundTask task_;
};

} // namespace tansaku
