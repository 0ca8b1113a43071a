#pragma once

#include "app/studio/background_task.h"
#include "app/studio/room.h"
#include "engine/catalogue/experiment.h"

#include <QTimer>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("app/studio/documents/puzzle_list.h")
Q_MOC_INCLUDE("app/studio/workspace.h")

namespace tansaku {

class PuzzleList;
class Workspace;

/// Runs engines over many puzzles, off the GUI thread. The properties say what `start` runs, and
/// changing them leaves the results alone.
class Experiment : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Room* room MEMBER room NOTIFY planChanged)
    Q_PROPERTY(int puzzle READ puzzle NOTIFY planChanged) // SHIM
    Q_PROPERTY(QString goal MEMBER goal NOTIFY planChanged)
    Q_PROPERTY(QStringList engines MEMBER engines NOTIFY planChanged)
    Q_PROPERTY(Source source MEMBER source NOTIFY planChanged)
    Q_PROPERTY(int smallest MEMBER smallest NOTIFY planChanged)
    Q_PROPERTY(int largest MEMBER largest NOTIFY planChanged)
    Q_PROPERTY(Shape shape MEMBER shape NOTIFY planChanged)
    Q_PROPERTY(int largest3D MEMBER largest3D NOTIFY planChanged)
    Q_PROPERTY(int largestCube MEMBER largest3D NOTIFY planChanged) // SHIM
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY planChanged)
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list NOTIFY planChanged)
    Q_PROPERTY(int first MEMBER first NOTIFY planChanged)
    Q_PROPERTY(int seeds MEMBER seeds NOTIFY planChanged)
    Q_PROPERTY(double timeLimit MEMBER timeLimit NOTIFY planChanged)
    Q_PROPERTY(QVariantList goals READ goals NOTIFY planChanged)
    Q_PROPERTY(QVariantList offered READ offered NOTIFY planChanged)
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY planChanged)
    Q_PROPERTY(QList<int> sizes3D READ sizes3D NOTIFY planChanged)
    Q_PROPERTY(QList<int> cubeSizes READ sizes3D NOTIFY planChanged) // SHIM
    Q_PROPERTY(bool running READ running NOTIFY advanced)
    Q_PROPERTY(int done READ done NOTIFY advanced)
    Q_PROPERTY(int total READ total NOTIFY advanced)
    Q_PROPERTY(QString problem READ problem NOTIFY advanced)
    Q_PROPERTY(QVariantList summary READ summary NOTIFY advanced)
    Q_PROPERTY(QStringList measures READ measures NOTIFY measuresChanged)

public:
    enum Source : std::uint8_t { Sizes, OpenPuzzle, OpenList };
    Q_ENUM(Source)
    /// Of a range of sizes, in a room that has dimensions.
    enum Shape : std::uint8_t { Only2D, Only3D, Both };
    Q_ENUM(Shape)

    explicit Experiment(QObject* parent = nullptr);

    /// Each has an `id` and a `name`.
    [[nodiscard]] QVariantList goals() const;
    /// The engines that take the goal, each with an `id` and a `name`.
    [[nodiscard]] QVariantList offered() const;
    [[nodiscard]] QList<int> sizes() const;
    [[nodiscard]] QList<int> sizes3D() const;

    [[nodiscard]] bool running() const { return task_.busy(); }
    [[nodiscard]] int done() const;
    [[nodiscard]] int total() const;
    /// Why the last start was refused, or the run broke off.
    [[nodiscard]] QString problem() const { return problem_; }
    /// For each line of the plot: `name`, `finished`, `success`, `nodes` and `time`, all as text.
    [[nodiscard]] QVariantList summary() const;
    /// The names of what can be plotted, in the order of `ExperimentPlot.Measure`.
    [[nodiscard]] QStringList measures() const;
    /// Null until the first start.
    [[nodiscard]] const experiment::Results* results() const {
        return results_ ? &*results_ : nullptr;
    }

    /// Takes the room and the goal, with engines and sizes that suit them. An empty goal is the
    /// puzzle's first.
    Q_INVOKABLE void suggestFor(tansaku::Room* chosen, const QString& goalName);
    Q_INVOKABLE void suggest(int at, const QString& id) { suggestFor(rooms()[at], id); } // SHIM
    [[nodiscard]] int puzzle() const { return room->index(); }                           // SHIM
    Q_INVOKABLE void suggestSizes();
    /// Takes the source, and the kind of puzzle that it holds.
    Q_INVOKABLE void takeFrom(tansaku::Experiment::Source chosen);
    Q_INVOKABLE void start();
    /// Keeps the runs that have ended.
    Q_INVOKABLE void cancel();
    /// After a change of language.
    Q_INVOKABLE void retranslate();
    Q_INVOKABLE void retell() { retranslate(); } // SHIM

    Room* room = rooms().front();
    /// Ids, as on the command line.
    QString goal;
    QStringList engines;
    Source source = Sizes;
    int smallest = 4;
    int largest = 9;
    Shape shape = Only3D;
    /// Where both shapes are run, 3D ends here, and 2D at `largest`.
    int largest3D = 6;
    Workspace* workspace = nullptr;
    PuzzleList* list = nullptr;
    /// How many of the list's puzzles to take.
    int first = 100;
    int seeds = 1;
    /// In seconds, for each run.
    double timeLimit = 1;

signals:
    void planChanged();
    void advanced();
    void measuresChanged();

private:
    struct Inbox;

    [[nodiscard]] PuzzleKind kind() const { return room->kind(); }
    [[nodiscard]] Goal chosenGoal() const;
    [[nodiscard]] int dimensions() const;
    [[nodiscard]] experiment::Plan plan() const;
    [[nodiscard]] std::vector<experiment::Sample> samples() const;
    /// Returns whether any run had ended since the last time.
    bool collect();
    void finish(const QString& problem);

    std::optional<experiment::Results> results_;
    std::shared_ptr<Inbox> inbox_;
    QString problem_;
    QTimer collector_;
    BackgroundTask task_;
};

} // namespace tansaku
