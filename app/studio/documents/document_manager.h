#pragma once

#include "app/files/writing.h"
#include "app/studio/background_task.h"
#include "app/studio/documents/puzzle_list.h"
#include "app/studio/documents/recovery.h"
#include "app/studio/row_model.h"

#include <QUrl>

namespace tansaku {

class Studio;

/// A question with a safe answer and a risky one. Its text is empty when there is none.
struct Prompt {
    Q_GADGET
    QML_VALUE_TYPE(prompt)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString risky MEMBER risky CONSTANT)
    Q_PROPERTY(QString safe MEMBER safe CONSTANT)

public:
    QString title;
    QString text;
    QString risky;
    QString safe;
};

/// Everything that brings a document in or takes one out. Whatever would replace unsaved work
/// waits here until the person has answered for it.
class DocumentManager : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(tansaku::PuzzleList* list READ list CONSTANT)
    Q_PROPERTY(tansaku::PuzzleList* library READ library CONSTANT)
    Q_PROPERTY(tansaku::RowModel* formats MEMBER formatsModel_ CONSTANT)
    Q_PROPERTY(tansaku::RowModel* links MEMBER linksModel_ CONSTANT)
    Q_PROPERTY(tansaku::RowModel* encodings MEMBER encodingsModel_ CONSTANT)
    Q_PROPERTY(tansaku::Prompt prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QList<QString> recoverable READ recoverable NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)

public:
    explicit DocumentManager(Studio& studio);

    [[nodiscard]] PuzzleList* list() { return &list_; }
    [[nodiscard]] PuzzleList* library() { return &library_; }
    [[nodiscard]] Recovery& recovery() { return recovery_; }
    /// What waits for `answerSafely`, `answerRiskily` or `answerCancel`.
    [[nodiscard]] Prompt prompt() const;
    /// A sentence for each copy that a crash left behind.
    [[nodiscard]] QStringList recoverable() const;
    [[nodiscard]] bool busy() const { return task_.busy(); }

    /// Opens one puzzle, or offers the list of several. `path` is where Save may write back.
    void take(std::shared_ptr<const files::Reading> reading, const QString& name,
              const QString& path = {});
    /// Asks first if that would lose work.
    void replace(files::Document document, Origin origin = {}, std::function<void()> then = {});
    void fillLibrary();

    Q_INVOKABLE void open(const QUrl& url);
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void openText(const QString& text);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void choose(tansaku::PuzzleList* from, int row);
    /// The row at which the list opens: in the library, the first puzzle of the room on screen.
    Q_INVOKABLE int firstOfRoom(tansaku::PuzzleList* list) const;

    /// Where a file dialog starts: beside the document's file, or else the latest.
    Q_INVOKABLE QString usualFolder() const;

    /// Saving, copying and exporting return at once, and finish in the order of their calls.
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs(const QUrl& url);
    Q_INVOKABLE void copy(const QString& format);
    /// In the puzzle's usual plain-text format.
    Q_INVOKABLE void copyUsual();
    Q_INVOKABLE void exportTo(const QUrl& url, const QString& format);

    /// Emits `mayClose` once all unsaved work, and any export under way, has been answered for.
    Q_INVOKABLE void requestClose();
    Q_INVOKABLE void answerSafely();
    Q_INVOKABLE void answerRiskily();
    Q_INVOKABLE void answerCancel();

    /// These take a place in `recoverable`.
    Q_INVOKABLE bool canRecover(int index) const;
    Q_INVOKABLE void recover(int index);
    Q_INVOKABLE void discardRecoverable(int index);
    Q_INVOKABLE void postponeRecovery() { recovery_.postpone(); }

signals:
    void changed();
    void listOpened();
    /// With a name to suggest. The answer is `saveAs` or `answerCancel`.
    void needsPath(const QString& name);
    void mayClose();

private:
    /// What stands in the way of a save or of closing, besides unsaved work.
    enum class Obstacle : std::uint8_t {
        None,
        ChangedOnDisk,
        GameInFile,
        Export,
        AwaitingExport,
        ChoosingPath
    };

    void askForPath(const QString& name);
    /// With `checked`, it asks first if the file is no longer the one that was opened or saved.
    void saveTo(const QString& path, bool checked);
    void guard(std::vector<PuzzleKind> kinds, std::function<void()> action);
    void proceed();
    void closeOnceAnswered();
    void read(std::function<files::Reading()> reader, const QString& name, const QString& path);
    /// Runs `work` off the GUI thread, and then `done` here. What `work` returns, or throws, is
    /// announced as a failure.
    void inBackground(std::function<std::optional<QString>()> work, std::function<void(bool)> done);
    void writeAs(const QString& format, const QString& path,
                 std::function<void(const files::Written&)> done);

    Studio& studio_;
    PuzzleList list_;
    PuzzleList library_;
    Recovery recovery_;
    BackgroundTask task_;
    /// The workspaces still to be answered for, and what happens then.
    std::vector<PuzzleKind> unanswered_;
    std::function<void()> pending_;
    /// A lesson made way for the work in question, and comes back if the question is cancelled.
    bool lessonInterrupted_ = false;
    Obstacle obstacle_ = Obstacle::None;
    int writing_ = 0;
    /// One thread, so that a later save is never overtaken by an earlier one.
    QThreadPool writer_;
    /// The formats for people and their programs, for web sites, and for solvers.
    RowModel* formatsModel_ = nullptr;
    RowModel* linksModel_ = nullptr;
    RowModel* encodingsModel_ = nullptr;
};

} // namespace tansaku
