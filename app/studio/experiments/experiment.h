#pragma once

#include "app/studio/background_task.h"
#include "app/studio/engine_choice.h"
#include "app/studio/room.h"
#include "engine/catalogue/experiment.h"

#include <QTimer>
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
    Q_PROPERTY(QString goal MEMBER goal NOTIFY planChanged)
    Q_PROPERTY(Source source MEMBER source NOTIFY planChanged)
    Q_PROPERTY(int smallest MEMBER smallest NOTIFY planChanged)
    Q_PROPERTY(int largest MEMBER largest NOTIFY planChanged)
    Q_PROPERTY(Shape shape MEMBER shape NOTIFY planChanged)
    Q_PROPERTY(int largest3D MEMBER largest3D NOTIFY planChanged)
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY planChanged)
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list NOTIFY planChanged)
    Q_PROPERTY(int first MEMBER first NOTIFY planChanged)
    Q_PROPERTY(int seeds MEMBER seeds NOTIFY planChanged)
    Q_PROPERTY(double timeLimit MEMBER timeLimit NOTIFY planChanged)
    Q_PROPERTY(QList<QString> goalNames READ goalNames NOTIFY planChanged)
    Q_PROPERTY(int goalIndex READ goalIndex WRITE setGoalIndex NOTIFY planChanged)
    Q_PROPERTY(tansaku::RowModel* contenders MEMBER contendersModel_ CONSTANT)
    Q_PROPERTY(QList<QString> otherEngines READ otherEngineNames NOTIFY planChanged)
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY planChanged)
    Q_PROPERTY(QList<int> sizes3D READ sizes3D NOTIFY planChanged)
    Q_PROPERTY(bool running READ running NOTIFY advanced)
    Q_PROPERTY(int done READ done NOTIFY advanced)
    Q_PROPERTY(int total READ total NOTIFY advanced)
    Q_PROPERTY(QString problem READ problem NOTIFY advanced)
    Q_PROPERTY(tansaku::RowModel* summary MEMBER summaryModel_ CONSTANT)
    Q_PROPERTY(bool hasSettings READ hasSettings NOTIFY advanced)
    Q_PROPERTY(QList<QString> measures READ measures NOTIFY measuresChanged)

public:
    enum Source : std::uint8_t { Sizes, OpenPuzzle, OpenList };
    Q_ENUM(Source)
    /// Of a range of sizes, in a room that has dimensions.
    enum Shape : std::uint8_t { Only2D, Only3D, Both };
    Q_ENUM(Shape)

    struct NamedEngine {
        QString engine;
        QString name;
        /// The options that differ from the defaults, or from another entry of the engine.
        QString settings;
        /// Where its options are edited.
        EngineChoice* choice = nullptr;

        void listRoles(auto role) const {
            role("engine", engine);
            role("name", name);
            role("settings", settings);
            role("choice", choice);
        }
    };
    /// One line of the plot, over its runs at one size.
    struct SummaryLine {
        /// Its name, the runs that finished, the success rate, and the median nodes and time.
        QStringList cells;
        int line = 0;
        int size = 0;
        /// Whether it is the first row of its size.
        bool leads = false;
        QString settings = {};

        void listRoles(auto role) const {
            role("cells", cells);
            role("line", line);
            role("size", size);
            role("leads", leads);
            role("settings", settings);
        }
    };

    explicit Experiment(QObject* parent = nullptr);

    [[nodiscard]] QStringList goalNames() const;
    [[nodiscard]] int goalIndex() const;
    void setGoalIndex(int index);
    [[nodiscard]] QList<NamedEngine> contenders() const;
    /// Of those that take the goal, and are not yet entered or have options to differ in.
    [[nodiscard]] QStringList otherEngineNames() const;
    Q_INVOKABLE void addOtherEngine(int index);
    Q_INVOKABLE void removeContender(int index);
    [[nodiscard]] QList<int> sizes() const;
    [[nodiscard]] QList<int> sizes3D() const;

    [[nodiscard]] bool running() const { return task_.busy(); }
    [[nodiscard]] int done() const;
    [[nodiscard]] int total() const;
    /// Why the last start was refused, or the run broke off.
    [[nodiscard]] QString problem() const { return problem_; }
    [[nodiscard]] QList<SummaryLine> summary() const;
    /// Whether any row of the summary can have a note under it.
    [[nodiscard]] bool hasSettings() const;
    /// The names of what can be plotted, in the order of `ExperimentPlot.Measure`.
    [[nodiscard]] QStringList measures() const;
    /// Null until the first start.
    [[nodiscard]] const experiment::Results* results() const {
        return results_ ? &*results_ : nullptr;
    }

    /// Takes the room and the goal, with engines and sizes that suit them. An empty goal is the
    /// puzzle's first.
    Q_INVOKABLE void suggest(tansaku::Room* chosen, const QString& goalName);
    /// The same afresh, with only the view's engine and its options.
    void suggestAlone(Room* chosen, const files::View& view);
    Q_INVOKABLE void suggestSizes();
    /// Takes the source, and the kind of puzzle that it holds.
    Q_INVOKABLE void takeFrom(tansaku::Experiment::Source chosen);
    Q_INVOKABLE void start();
    /// Runs that plan, whatever the properties say.
    void startWith(const experiment::Plan& wanted);
    /// Keeps the runs that have ended.
    Q_INVOKABLE void cancel();

    Room* room = rooms().front();
    /// Its id, as on the command line.
    QString goal;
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
    [[nodiscard]] std::vector<const Description*> otherEngines() const;
    [[nodiscard]] EngineChoice* spareChoice();
    void enter(const Description& engine);
    [[nodiscard]] std::vector<experiment::Contender> entered() const;
    [[nodiscard]] experiment::Plan plan() const;
    [[nodiscard]] std::vector<experiment::Sample> samples() const;
    /// Returns whether any run had ended since the last time.
    bool collect();
    void finish(const QString& problem);

    /// An engine with its options for each contender.
    QList<EngineChoice*> choices_;
    /// One that is dropped is kept to be used again, since its row reads from it until Qt gets
    /// round to deleting that.
    std::map<PuzzleKind, QList<EngineChoice*>> madeChoices_;
    std::optional<experiment::Results> results_;
    std::shared_ptr<Inbox> inbox_;
    QString problem_;
    QTimer collector_;
    BackgroundTask task_;
    RowModel* contendersModel_ = nullptr;
    RowModel* summaryModel_ = nullptr;
};

} // namespace tansaku
