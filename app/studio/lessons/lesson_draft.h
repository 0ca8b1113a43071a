#pragma once

#include "app/files/lesson.h"
#include "app/studio/documents/document_manager.h"

#include <QFileSystemWatcher>

namespace tansaku {

/// The one lesson of the person's own that is open: its text, its history and its file. It is
/// always a sound lesson, or empty.
class LessonDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(bool outdated READ outdated NOTIFY changed)
    Q_PROPERTY(tansaku::Prompt prompt READ prompt NOTIFY changed)

public:
    explicit LessonDraft(Studio& studio);
    ~LessonDraft() override;

    [[nodiscard]] const files::LessonText& source() const { return source_; }
    [[nodiscard]] const files::Lesson& lesson() const { return source_.lesson; }
    [[nodiscard]] bool exists() const { return !lesson().slides.empty(); }
    [[nodiscard]] QString title() const { return lesson().title; }
    /// Empty until it is in a file.
    [[nodiscard]] QString path() const { return path_; }
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] bool modified() const { return source_.text != savedText_; }
    /// Whether the file has changed outside, while this has changes of its own.
    [[nodiscard]] bool outdated() const { return outside_.has_value(); }
    [[nodiscard]] Prompt prompt() const;

    /// Does that once unsaved changes have been answered for.
    void guard(std::function<void()> action);
    void open(const QString& path);
    /// Takes the place of the open lesson without asking. One with a problem is refused.
    void take(files::LessonText source, const QString& path = {}, bool unsaved = false);

    /// A change to that slide, after which `shown` is on screen. Changes in a row with the same
    /// `topic` are undone together.
    void change(files::LessonText source, int slide, int shown, const QString& topic = {});
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }
    [[nodiscard]] bool canRedo() const { return !later_.empty(); }
    void undo() { travel(earlier_, later_); }
    void redo() { travel(later_, earlier_); }

    Q_INVOKABLE void save();
    Q_INVOKABLE void askForPath();
    Q_INVOKABLE void saveAs(const QUrl& url);
    Q_INVOKABLE void answerSafely();
    Q_INVOKABLE void answerRiskily();
    Q_INVOKABLE void answerCancel();
    /// The two answers to being outdated. Undo takes back the first.
    Q_INVOKABLE void takeOutside();
    Q_INVOKABLE void keepOwn();

signals:
    void opened();
    /// With the slide to show, or -1 to stay. `typed` says that the form already has the words.
    void revised(int slide, bool typed);
    void changed();
    void needsPath(const QString& name);

private:
    enum class Question : std::uint8_t { None, Unsaved, ChangedOnDisk };

    struct Version {
        QString text;
        /// The slide to show on coming to this version, and on leaving it.
        int arriving = -1;
        int leaving = -1;
    };

    void travel(std::vector<Version>& from, std::vector<Version>& to);
    void saveTo(const QString& path, bool checked);
    void watch();
    void followFile(const files::LessonText& found);
    /// Runs `work` off the GUI thread, and then what it returns here, unless another lesson has
    /// been taken meanwhile.
    void onDisk(std::function<std::function<void()>()> work);

    Studio& studio_;
    files::LessonText source_;
    QString path_;
    /// What the file held when it was last read or written.
    QString savedText_;
    std::optional<files::LessonText> outside_;
    /// Why the file, as it now is, cannot be read.
    QString fileProblem_;
    std::vector<Version> earlier_;
    std::vector<Version> later_;
    QString topic_;
    Question question_ = Question::None;
    std::function<void()> pending_;
    int taken_ = 0;
    BackgroundTask opening_;
    QFileSystemWatcher watcher_;
    /// An editor saves in several steps, between which the file is missing or short.
    QTimer settling_;
    /// One thread, so that the file is never read back before it is written.
    QThreadPool disk_;
};

} // namespace tansaku
