#pragma once

#include "app/studio/figures.h"
#include "app/studio/solvers/program_run.h"
#include "app/studio/stage.h"
#include "engine/trace/worker.h"

namespace tansaku {

/// What it takes to show any step of a run, on any thread.
struct Recording {
    std::shared_ptr<const Worker> worker;
    std::shared_ptr<const Puzzle> puzzle;
    Goal goal = Goal::First;

    /// `answered` is for the last step of a run that has a solution.
    [[nodiscard]] Scene sceneAt(const Frame& frame, bool answered) const;
};

/// One engine searching one puzzle on a worker thread, and a cursor in its trace. As a stage it
/// shows the step at the cursor; a click on a cell asks to stop when that cell changes.
class Run : public tansaku::Stage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(tansaku::RowModel* code MEMBER codeModel_ CONSTANT)
    Q_PROPERTY(tansaku::ProgramRun* program READ program CONSTANT)
    Q_PROPERTY(qreal codeColumns READ codeColumns NOTIFY panelsChanged)
    Q_PROPERTY(QList<QString> panelKinds READ panelKinds NOTIFY panelsChanged)
    Q_PROPERTY(QList<QString> panelTitles READ panelTitles NOTIFY panelsChanged)
    Q_PROPERTY(bool ledByPicture READ ledByPicture NOTIFY panelsChanged)
    Q_PROPERTY(int line READ line NOTIFY moved)
    Q_PROPERTY(tansaku::RowModel* figures MEMBER figuresModel_ CONSTANT)
    Q_PROPERTY(bool showsHeat READ showsHeat WRITE setShowsHeat NOTIFY moved)
    Q_PROPERTY(bool heatShown READ heatShown NOTIFY moved)
    Q_PROPERTY(QString heatNote READ heatNote NOTIFY moved)
    Q_PROPERTY(QString progress READ progress NOTIFY advanced)
    Q_PROPERTY(QString foldNote READ foldNote NOTIFY advanced)
    Q_PROPERTY(QString estimate READ estimate NOTIFY estimated)
    Q_PROPERTY(qreal shareDone READ shareDone NOTIFY estimated)
    Q_PROPERTY(bool finished READ finished NOTIFY advanced)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY advanced)
    Q_PROPERTY(bool hasVerdict READ hasVerdict NOTIFY advanced)
    Q_PROPERTY(QString verdictTitle READ verdictTitle NOTIFY advanced)
    Q_PROPERTY(QString verdictText READ verdictText NOTIFY advanced)
    Q_PROPERTY(QList<QString> verdictNotes READ verdictNotes NOTIFY advanced)
    Q_PROPERTY(tansaku::Stage::Mood verdictMood READ verdictMood NOTIFY advanced)

public:
    struct Line {
        int number;
        int indent;
        QString words;
        bool stepped;

        void listRoles(auto role) const {
            role("number", number);
            role("indent", indent);
            role("words", words);
            role("stepped", stepped);
        }
    };
    struct Panel {
        /// tree, plots, picture or prints.
        QString kind;
        QString title;
        /// Its place among the engine's pictures.
        int picture = -1;
    };

    explicit Run(QObject* parent = nullptr);
    ~Run() override;

    void start(const Puzzle& puzzle, const Description& engine, const Request& request,
               std::size_t budget = Worker::defaultBudget);
    /// Starts with the search that `other` has begun, whose cursor must not have moved.
    void takeOver(Run& other);
    /// Runs the same search from its start, which brings folded steps back. A program is replayed.
    void startAgain();
    /// Lets go of the search at once, however long it takes to wind down.
    void clear();
    /// Ends the search early, and keeps its trace.
    void requestStop();

    /// Takes note of how far the worker has come. Called once a frame while that can change.
    void poll();
    /// Goes to the nearest viewable step at or before that one.
    void seek(StepNumber step);
    /// Shows the step at the cursor. There must be a search.
    void present(bool easeIn);
    /// Calls `use(trace)` under the worker's lock. There must be a search.
    template <class Use> auto read(const Use& use) const { return worker_->read(use); }

    [[nodiscard]] bool exists() const { return worker_ != nullptr; }
    [[nodiscard]] Recording recording() const { return {worker_, puzzle_, request_.goal}; }
    [[nodiscard]] const Description& engine() const { return *engine_; }
    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] ProgramRun* program() const { return program_; }
    [[nodiscard]] const Namer& namer() const { return namer_; }
    [[nodiscard]] const Miniature& miniature() const { return miniature_; }
    /// A depth of the tree as it is told: without the levels that hold no choice.
    [[nodiscard]] int toldDepth(int depth) const {
        return std::max(depth - engine_->headingLevels, 0);
    }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] StepNumber step() const { return frame_.step; }
    [[nodiscard]] StepNumber lastStep() const { return lastStep_; }
    [[nodiscard]] StepNumber firstKeptStep() const { return firstKeptStep_; }
    [[nodiscard]] const Outcome* outcome() const { return state_.outcome.get(); }
    /// Whether the trace will grow without the cursor moving.
    [[nodiscard]] bool searching() const { return exists() && !state_.finished && !state_.waiting; }
    [[nodiscard]] bool finished() const { return state_.finished; }
    [[nodiscard]] bool atEnd() const { return state_.finished && step() == lastStep_; }

    [[nodiscard]] const std::vector<int>& watched() const { return watched_; }
    void setWatched(std::vector<int> variables);

    /// Whether the board is tinted by where the search has failed, if the engine grows a tree.
    [[nodiscard]] bool showsHeat() const { return showsHeat_; }
    void setShowsHeat(bool shows);
    [[nodiscard]] bool heatShown() const { return showsHeat_ && exists() && engine_->tree; }
    /// What the deepest tint stands for. Empty when there is no tint.
    [[nodiscard]] QString heatNote() const;

    [[nodiscard]] QList<Line> code() const;
    /// The longest line, in widths of a Latin letter.
    [[nodiscard]] qreal codeColumns() const;
    [[nodiscard]] QList<Panel> panels() const;
    [[nodiscard]] QStringList panelKinds() const { return ofEachPanel(&Panel::kind); }
    [[nodiscard]] QStringList panelTitles() const { return ofEachPanel(&Panel::title); }
    /// The places among those of the first two that a slide's `show:` line asks for.
    Q_INVOKABLE [[nodiscard]] QList<int> panelsNamed(const QList<QString>& names) const;
    /// The view of the tree that such a line asks for, if any.
    Q_INVOKABLE [[nodiscard]] static QString treeViewNamed(const QList<QString>& names);
    /// Whether the method's own picture has more to say than the board, which has few cells.
    [[nodiscard]] bool ledByPicture() const;
    [[nodiscard]] int line() const { return program_->line(frame_.line); }
    [[nodiscard]] QList<Figure> figures() const;
    [[nodiscard]] QString progress() const;
    [[nodiscard]] QString foldNote() const;
    /// How far the search itself seems to have come, wherever the cursor is. Empty if unknown.
    [[nodiscard]] QString estimate() const;
    [[nodiscard]] qreal shareDone() const { return estimate_ ? estimate_->share : 0; }
    /// An engine's verdict waits for the last step. A program's author wants it at once.
    [[nodiscard]] bool hasVerdict() const { return program_->active() ? finished() : atEnd(); }
    /// Until there is a verdict, these say what the method could prove.
    [[nodiscard]] QString verdictTitle() const;
    [[nodiscard]] QString verdictText() const;
    /// What the engine added to its verdict, such as a restriction on what it searched.
    [[nodiscard]] QStringList verdictNotes() const;
    [[nodiscard]] Mood verdictMood() const;

    void press(Target target, Qt::MouseButton button) override;
    bool key(const QKeyEvent& event) override;
    void retranslate() override;

signals:
    void started();
    void panelsChanged();
    /// The cursor has moved.
    void moved();
    /// The cursor has moved, or the trace has grown.
    void advanced();
    void watchedChanged();
    void estimated();

private:
    /// Where the searching thread leaves its latest estimate.
    struct Mailbox {
        std::mutex mutex;
        std::optional<Estimate> estimate;
    };

    void setEstimate(const std::optional<Estimate>& estimate);
    void narrate();
    void showMistake(Scene& scene) const;
    [[nodiscard]] QString programVerdictText() const;
    /// What the first figure counts.
    [[nodiscard]] QString workName() const;
    /// Fills the figures up from the engine's series.
    void addMeasures(QList<Figure>& list) const;
    void findPanels(const Frame& frame);
    [[nodiscard]] QStringList ofEachPanel(QString Panel::* member) const;

    std::shared_ptr<const Puzzle> puzzle_;
    const Description* engine_ = nullptr;
    Request request_;
    std::size_t budget_ = 0;
    Namer namer_;
    Miniature miniature_;
    std::shared_ptr<Worker> worker_;
    /// Set only while `takeOver` starts.
    std::shared_ptr<Worker> begun_;
    Worker::State state_;
    std::shared_ptr<Mailbox> mailbox_;
    std::optional<Estimate> estimate_;
    StepNumber lastStep_ = 0;
    StepNumber firstKeptStep_ = 0;
    Frame frame_;
    std::vector<int> watched_;
    bool showsHeat_ = false;
    /// Pictures that go in a panel. An engine's list does not say which go over the board instead.
    std::vector<int> panelPictures_;
    ProgramRun* program_ = new ProgramRun(this);
    RowModel* codeModel_ = nullptr;
    RowModel* figuresModel_ = nullptr;
};

} // namespace tansaku
