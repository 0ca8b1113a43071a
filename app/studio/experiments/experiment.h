#pragma once

#include "app/studio/background_task.h"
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
    Q_PROPERTY(int puzzle MEMBER puzzle NOTIFY planChanged)
    Q_PROPERTY(QString goal MEMBER goal NOTIFY planChanged)
    Q_PROPERTY(QStringList engines MEMBER engines NOTIFY planChanged)
    Q_PROPERTY(Source source MEMBER source NOTIFY planChanged)
    Q_PROPERTY(int smallest MEMBER smallest NOTIFY planChanged)
    Q_PROPERTY(int largest MEMBER largest NOTIFY planChanged)
    Q_PROPERTY(Shape shape MEMBER shape NOTIFY planChanged)
    Q_PROPERTY(int largestCube MEMBER largestCube NOTIFY planChanged)
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY planChanged)
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list NOTIFY planChanged)
    Q_PROPERTY(int first MEMBER first NOTIFY planChanged)
    Q_PROPERTY(int seeds MEMBER seeds NOTIFY planChanged)
    Q_PROPERTY(double timeLimit MEMBER timeLimit NOTIFY planChanged)
    Q_PROPERTY(QVariantList goals READ goals NOTIFY planChanged)
    Q_PROPERTY(QVariantList offered READ offered NOTIFY planChanged)
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY planChanged)
    Q_PROPERTY(QList<int> cubeSizes READ cubeSizes CONSTANT)
    Q_PROPERTY(bool running READ running NOTIFY advanced)
    Q_PROPERTY(int done READ done NOTIFY advanced)
    Q_PROPERTY(int total READ total NOTIFY advanced)
    Q_PROPERTY(QString problem READ problem NOTIFY advanced)
    Q_PROPERTY(QVariantList summary READ summary NOTIFY advanced)
    Q_PROPERTY(QStringList measures READ measures NOTIFY measuresChanged)

public:
    enum Source : std::uint8_t { Sizes, OpenPuzzle, OpenList };
    Q_ENUM(Source)
    /// Of a range of queens puzzles.
    enum Shape : std::uint8_t { Boards, Cubes, Both };
    Q_ENUM(Shape)

    explicit Experiment(QObject* parent = nullptr);

    /// Each has an `id` and a `name`.
    [[nodiscard]] QVariantList goals() const;
    /// The engines that take the goal, each with an `id` and a `name`.
    [[nodiscard]] QVariantList offered() const;
    [[nodiscard]] QList<int> sizes() const;
    [[nodiscard]] static QList<int> cubeSizes();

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

    /// Takes the puzzle and the goal, with engines and sizes that suit them. An empty goal is the
    /// puzzle's first.
    Q_INVOKABLE void suggest(int kindNumber, const QString& goalName);
    Q_INVOKABLE void suggestSizes();
    /// Takes the source, and the kind of puzzle that it holds.
    Q_INVOKABLE void takeFrom(tansaku::Experiment::Source chosen);
    Q_INVOKABLE void start();
    /// Keeps the runs that have ended.
    Q_INVOKABLE void cancel();
    /// After a change of language.
    Q_INVOKABLE void retranslate();

    /// A `Studio.Kind`.
    int puzzle = 0;
    /// Ids, as on the command line.
    QString goal;
    QStringList engines;
    Source source = Sizes;
    int smallest = 4;
    int largest = 9;
    Shape shape = Cubes;
    /// Where both shapes are run, cubes end here, and boards at `largest`.
    int largestCube = 6;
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

    [[nodiscard]] PuzzleKind kind() const { return puzzleKinds.at(puzzle); }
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
