#pragma once

#include "app/files/lesson.h"
#include "app/studio/play.h"
#include "app/studio/watch/transport.h"

#include <QUrl>

Q_MOC_INCLUDE("app/studio/experiments/experiment.h")

namespace tansaku {

class Experiment;

/// Plays a lesson. It has a run and a game of its own, so that no open document is touched.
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
    Q_PROPERTY(bool valued READ valued NOTIFY turned)
    Q_PROPERTY(QList<QString> panels READ panels NOTIFY turned)
    Q_PROPERTY(tansaku::Play* play READ play NOTIFY turned)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(tansaku::Run* run READ run CONSTANT)
    Q_PROPERTY(tansaku::Transport* transport READ transport CONSTANT)

public:
    struct LessonCard {
        QString title;
        QString summary;
        int slides;

        void listRoles(auto role) const {
            role("title", title);
            role("summary", summary);
            role("slides", slides);
        }
    };

    explicit Classroom(QObject* parent = nullptr);

    /// Of the built-in lessons.
    [[nodiscard]] QList<LessonCard> lessonCards() const;
    /// From 0.
    Q_INVOKABLE void openBuiltIn(int number);
    Q_INVOKABLE void openFile(const QString& path);
    void openText(const QString& text, const QString& name);
    void take(files::Lesson lesson, bool builtIn = false);
    /// Lets go of the search, and keeps the place in the lesson.
    void leave();

    [[nodiscard]] QString title() const { return worded({lesson_.title}); }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] int count() const { return static_cast<int>(lesson_.slides.size()); }
    /// There must be a lesson.
    [[nodiscard]] const files::Slide& slide() const { return lesson_.slides[index_]; }
    [[nodiscard]] QString slideTitle() const {
        return count() > 0 ? worded({slide().title}) : QString();
    }
    [[nodiscard]] QString engineName() const;
    /// Whether the slide's goal is the best value.
    [[nodiscard]] bool valued() const {
        return count() > 0 && optimises(slide().document.view->goal);
    }
    /// Runs the slide's engine and goal over a range of sizes.
    Q_INVOKABLE void sweepSizes(tansaku::Experiment* experiment) const;
    [[nodiscard]] QStringList panels() const {
        return count() > 0 ? slide().panels : QStringList();
    }
    /// With the run's figures at the slide's anchor in place of {nodes} and its kin.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString question() const;
    /// Empty until it is revealed.
    [[nodiscard]] QString answer() const;
    /// Says that the run is still on its way to the anchor, or never gets there.
    [[nodiscard]] QString note() const;
    [[nodiscard]] bool asking() const { return phase_ == Phase::Asking; }
    [[nodiscard]] bool arrived() const { return phase_ >= Phase::Asking; }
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

private:
    enum class Phase : std::uint8_t { ToEvent, ToStep, Asking, Shown, Missed };

    void startRun(const files::Slide& slide);
    void arrive();
    [[nodiscard]] QString worded(const QStringList& paragraphs) const;

    files::Lesson lesson_;
    bool builtIn_ = false;
    int index_ = 0;
    Phase phase_ = Phase::Shown;
    StepNumber anchorStep_ = 0;
    std::map<QString, QString> figures_;
    /// What `run_` is searching.
    std::optional<files::Document> running_;
    Run run_;
    Transport transport_;
    Workspace* game_ = nullptr;
    Play* play_ = nullptr;
    BackgroundTask task_;
    RowModel* lessonsModel_ = nullptr;
};

} // namespace tansaku
