#pragma once

#include "app/files/lesson.h"
#include "app/studio/play.h"
#include "app/studio/watch/transport.h"

#include <QUrl>

Q_MOC_INCLUDE("app/studio/experiments/experiment.h")
Q_MOC_INCLUDE("app/studio/race/race.h")

namespace tansaku {

class Experiment;
class Race;

/// Plays a lesson. It has a run and a game of its own, so that no open document is touched.
/// While a slide is shown, the next one that needs a search of its own is prepared.
class Classroom : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(tansaku::RowModel* lessons MEMBER lessonsModel_ CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int index READ index NOTIFY turned)
    Q_PROPERTY(int count READ count NOTIFY turned)
    Q_PROPERTY(QString slideTitle READ slideTitle NOTIFY changed)
    Q_PROPERTY(QString engineName READ engineName NOTIFY changed)
    Q_PROPERTY(bool own READ own NOTIFY turned)
    Q_PROPERTY(Display display READ display NOTIFY turned)
    Q_PROPERTY(int measure READ measure NOTIFY turned)
    Q_PROPERTY(int axis READ axis NOTIFY turned)
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    Q_PROPERTY(QList<QString> panels READ panels NOTIFY turned)
    Q_PROPERTY(QList<QString> listing READ listing NOTIFY turned)
    Q_PROPERTY(QList<int> newLines READ newLines NOTIFY turned)
    Q_PROPERTY(tansaku::Play* play READ play NOTIFY turned)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(QString comingAnswer READ comingAnswer NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(bool strayed READ strayed NOTIFY moved)
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(tansaku::Run* run READ run CONSTANT)
    Q_PROPERTY(tansaku::Transport* transport READ transport CONSTANT)
    Q_PROPERTY(tansaku::Experiment* study READ study CONSTANT)
    Q_PROPERTY(tansaku::Race* race READ race CONSTANT)

public:
    /// What a slide shows beside its words.
    enum Display : std::uint8_t { Searched, Played, Raced, Studied };
    Q_ENUM(Display)

    struct LessonCard {
        QString title;
        QString summary;
        int slides;
        /// Empty for a built-in lesson.
        QString path = {};

        void listRoles(auto role) const {
            role("title", title);
            role("summary", summary);
            role("slides", slides);
            role("path", path);
        }
    };

    explicit Classroom(QObject* parent = nullptr);

    /// Of the built-in lessons.
    [[nodiscard]] QList<LessonCard> lessonCards() const;
    /// From 0.
    Q_INVOKABLE void openBuiltIn(int number);
    void openText(const QString& text, const QString& name);
    void take(files::Lesson lesson, bool builtIn = false);
    /// Takes the editor's lesson, at that slide.
    void takeOwn(files::Lesson lesson, int index, bool previewing);
    /// The same lesson after a change. If only its words or panels differ, nothing else moves.
    void revise(files::Lesson lesson, int index);
    /// In a preview a slide opens with its answer, and looks as it would if it came first.
    void setPreviewing(bool previewing);
    /// Lets go of the search, and keeps the place in the lesson.
    void leave();
    /// Comes back to that place, with its game and its answer as they were.
    void resume();

    [[nodiscard]] const files::Lesson& lesson() const { return lesson_; }
    [[nodiscard]] bool builtIn() const { return builtIn_; }
    /// Whether it is the editor's.
    [[nodiscard]] bool own() const { return own_; }
    [[nodiscard]] QString title() const { return worded({lesson_.title}); }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] int count() const { return static_cast<int>(lesson_.slides.size()); }
    /// There must be a lesson.
    [[nodiscard]] const files::Slide& slide() const { return lesson_.slides[index_]; }
    [[nodiscard]] QString slideTitle() const { return titleOf(index_); }
    [[nodiscard]] QString nextTitle() const { return titleOf(index_ + 1); }
    /// Empty for a race or an experiment.
    [[nodiscard]] QString engineName() const;
    [[nodiscard]] static Display displayOf(const files::Slide& slide);
    [[nodiscard]] Display display() const { return count() > 0 ? displayOf(slide()) : Searched; }
    /// For the study's plot: an `ExperimentPlot::Measure`, and its `Scale`.
    [[nodiscard]] int measure() const;
    [[nodiscard]] int axis() const;
    [[nodiscard]] QStringList listing() const {
        return count() > 0 ? slide().listing : QStringList();
    }
    /// The places of the listing's lines that the slide before did not have.
    [[nodiscard]] QList<int> newLines() const;
    [[nodiscard]] QStringList panels() const {
        return count() > 0 ? slide().panels : QStringList();
    }
    /// With the run's figures at the slide's anchor in place of {nodes} and its kin.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString question() const;
    /// Empty until it is revealed.
    [[nodiscard]] QString answer() const;
    /// Revealed or not, so that room can be kept for it.
    [[nodiscard]] QString comingAnswer() const;
    [[nodiscard]] QString notes() const;
    /// Says that the run is still on its way to the anchor, or never gets there.
    [[nodiscard]] QString note() const;
    [[nodiscard]] bool asking() const { return phase_ == Phase::Asking; }
    [[nodiscard]] bool arrived() const { return phase_ >= Phase::Asking; }
    /// Whether the run, the game or the race has been taken on from where the slide put it.
    [[nodiscard]] bool strayed() const;
    /// Whether all that the slide shows has been computed.
    [[nodiscard]] bool ready() const;
    /// The search of a later slide, if one is being prepared.
    [[nodiscard]] Run* runAhead() { return &ahead_; }
    [[nodiscard]] Race* race() const { return race_; }
    /// A slide's experiment, or its engine and goal over a range of sizes.
    [[nodiscard]] Experiment* study() const { return study_; }
    [[nodiscard]] Run* run() { return &run_; }
    [[nodiscard]] Transport* transport() { return &transport_; }
    /// Null unless the slide is played by hand.
    [[nodiscard]] Play* play() const { return play_; }
    [[nodiscard]] Workspace* game() const { return game_; }
    /// The slide's puzzle and engine at the step on screen.
    [[nodiscard]] files::Document snapshot() const;

    Q_INVOKABLE void turnTo(int index);
    /// Reveals the answer if one is awaited, and else turns the page.
    Q_INVOKABLE void next();
    Q_INVOKABLE void previous();

signals:
    void opened();
    void refused(const QString& problem);
    void turned();
    void changed();
    void moved();

private:
    enum class Phase : std::uint8_t { ToEvent, ToStep, Asking, Shown, Missed };

    [[nodiscard]] bool contested() const {
        return count() > 0 && slide().contest.kind != files::Contest::Kind::None;
    }
    [[nodiscard]] QString titleOf(int index) const;
    void goToAnchor(bool answered);
    void startContest();
    void sendRaceOn();
    void reveal();
    void startRun(const files::Slide& slide);
    void startStudy(const files::Slide& slide);
    void prepareAhead();
    void arrive();
    [[nodiscard]] QString worded(const QStringList& paragraphs) const;

    files::Lesson lesson_;
    bool builtIn_ = false;
    bool own_ = false;
    bool previewing_ = false;
    /// Nothing is shown. A slide that changes meanwhile is `stale_`, and is set up on coming back.
    bool left_ = false;
    bool stale_ = false;
    /// A slide has set how the run's board is looked at, which the next must not inherit.
    bool lookSet_ = false;
    int index_ = 0;
    Phase phase_ = Phase::Shown;
    /// The slide's question was answered before the lesson was left.
    bool answered_ = false;
    StepNumber anchorStep_ = 0;
    std::map<QString, QString> figures_;
    /// What `run_`, `ahead_` and `study_` are at work on.
    std::optional<files::Document> running_, prepared_;
    std::optional<files::Slide> studied_;
    Run run_;
    Transport transport_;
    Run ahead_;
    Experiment* study_;
    Race* race_;
    Workspace* game_ = nullptr;
    Play* play_ = nullptr;
    RowModel* lessonsModel_ = nullptr;
};

} // namespace tansaku
