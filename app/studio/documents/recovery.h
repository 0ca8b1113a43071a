#pragma once

#include "app/files/lesson.h"
#include "app/studio/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace tansaku {

class LessonDraft;

/// A copy of unsaved work whose window is gone, or is on another computer.
struct Orphan {
    QString path;
    QDateTime written;
    /// Nothing when the copy cannot be read, for the reason in `problem`.
    std::optional<files::Document> document = {};
    QString problem = {};
    /// The file that the work was a change to.
    QString fileName = {};
    /// Empty for this one. Whether a window on another is still open cannot be told.
    QString computer = {};
    /// Keeps other windows from offering it too.
    std::shared_ptr<QLockFile> lock = {};
    /// In the place of the document.
    std::optional<files::LessonText> lesson = {};

    [[nodiscard]] bool sound() const { return document || lesson; }
    /// Says which puzzle it is, and whose.
    [[nodiscard]] QString description() const;
};

/// Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind. Each window
/// has a folder with a lock in it, and holds the lock for as long as it lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(std::vector<Workspace*> workspaces, const LessonDraft* draft = nullptr);
    /// Leaves the copies where they are unless `finish` was called.
    ~Recovery() override;

    /// Starts copying, and looks for orphans.
    void start(const QString& root);
    /// The person has saved or given up all of the work, so the copies can go.
    void finish();

    /// The newest first.
    [[nodiscard]] const std::vector<Orphan>& orphans() const { return orphans_; }
    /// Deletes that copy, but only once ours are written if its work is now among them.
    void drop(const QString& path, bool restored);
    /// Leaves them all on disk, for the next launch to offer.
    void postpone();

signals:
    void orphansChanged();
    void failed(const QString& message);

private:
    void write();
    void findOrphans();

    std::vector<Workspace*> workspaces_;
    const LessonDraft* draft_;
    QDir root_;
    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    std::vector<Orphan> orphans_;
    QTimer timer_;
    /// Writes the copies again if another computer has taken them for orphans.
    QTimer watchdog_;
    std::atomic<bool> failing_ = false;
    /// One thread, so that copies are written in order and a slow disk never stalls the window.
    QThreadPool writer_;
};

} // namespace tansaku
