#pragma once

#include "app/studio/background_task.h"
#include "app/studio/exercises/questions.h"
#include "app/studio/watch/run.h"

#include <QTimer>

Q_MOC_INCLUDE("app/studio/workspace.h")

namespace tansaku {

class Workspace;

/// The setup that is most like the one on screen. An engine that is not taught, such as someone's
/// own program, gives way to the room's first.
exercises::Setup setupOnScreen(Workspace& workspace);
/// Says so if it did give way, and is otherwise empty.
QString substitutionNote(Workspace& workspace);

/// "You be the engine": asks for the steps of a real run, in rounds, and keeps the score.
class Quiz : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace_ NOTIFY changed REQUIRED)
    Q_PROPERTY(tansaku::Quiz::Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(tansaku::Run* run READ run CONSTANT)
    Q_PROPERTY(tansaku::Stage* board READ board CONSTANT)
    Q_PROPERTY(bool hasTree READ hasTree NOTIFY changed)
    Q_PROPERTY(QString subject READ subject NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QString premise READ premise NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QList<QString> options READ options NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(int rightOption READ rightOption NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    Q_PROPERTY(QList<int> marks READ marks NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(int answered READ answered NOTIFY changed)
    Q_PROPERTY(bool goesOn READ goesOn NOTIFY changed)
    Q_PROPERTY(int seed READ seed NOTIFY changed)

public:
    /// In `Empty` the run has nothing to ask about.
    enum Phase : std::uint8_t { Preparing, Asking, Explaining, Finished, Empty };
    Q_ENUM(Phase)
    enum Result : std::uint8_t { Unanswered, Right, Wrong };
    Q_ENUM(Result)

    static constexpr int roundLength = 10;

    explicit Quiz(QObject* parent = nullptr);

    /// On the small puzzle of that seed, or with 0 on the puzzle on screen.
    Q_INVOKABLE void start(int seed);
    Q_INVOKABLE void answer(int option);
    /// From an explanation to the next question or the score, and from that to the next round.
    Q_INVOKABLE void next();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] Run* run() const { return run_; }
    [[nodiscard]] Stage* board() const { return board_; }
    [[nodiscard]] bool hasTree() const { return setup_.method != nullptr && setup_.engine().tree; }
    /// The engine and the puzzle.
    [[nodiscard]] QString subject() const;
    /// Why the engine is not the one on screen, or why the run failed.
    [[nodiscard]] QString note() const;
    [[nodiscard]] QString rules() const;
    /// Null unless one is asked or explained.
    [[nodiscard]] const exercises::Question* question() const;
    [[nodiscard]] QString premise() const { return asked() ? question()->premise : QString(); }
    [[nodiscard]] QString prompt() const { return asked() ? question()->prompt : QString(); }
    [[nodiscard]] QStringList options() const {
        return asked() ? question()->options : QStringList();
    }
    /// These three tell nothing until the question is answered.
    [[nodiscard]] int chosen() const { return phase_ == Explaining ? given_.back() : -1; }
    [[nodiscard]] int rightOption() const { return phase_ == Explaining ? question()->right : -1; }
    [[nodiscard]] QString explanation() const;
    /// A `Result` for each question of this round.
    [[nodiscard]] QList<int> marks() const;
    /// These two count every round of this run.
    [[nodiscard]] int score() const;
    [[nodiscard]] int answered() const { return static_cast<int>(given_.size()); }
    [[nodiscard]] bool goesOn() const { return given_.size() < questions_.size(); }
    [[nodiscard]] int seed() const { return seed_; }

signals:
    void changed();

private:
    [[nodiscard]] bool asked() const { return phase_ == Asking || phase_ == Explaining; }
    [[nodiscard]] Result resultOf(std::size_t index) const;
    void prepare();
    void retranslate();
    void enter(Phase phase);
    void catchUp();

    Workspace* workspace_ = nullptr;
    exercises::Setup setup_;
    int seed_ = 0;
    Phase phase_ = Preparing;
    std::shared_ptr<const exercises::SearchLog> log_;
    std::vector<exercises::Question> questions_;
    /// The option that was chosen for each question so far.
    std::vector<int> given_;
    QString failure_;
    /// It feeds the tree and the pseudo-code. A question may need another board than its step's.
    Run* run_ = new Run(this);
    Stage* board_ = new Stage(this);
    StepNumber wanted_ = 0;
    QTimer poller_;
    BackgroundTask preparing_;
};

} // namespace tansaku
