#pragma once

#include "app/studio/solvers/bug_hunt.h"
#include "app/studio/solvers/solver_check.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace tansaku {

class Studio;

/// What the My solver menu does. This is the only way by which the window comes to run a program:
/// one that is remembered is listed in the gallery, and waits there to be chosen.
class Solvers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has them.")
    Q_PROPERTY(tansaku::RowModel* starters MEMBER startersModel_ CONSTANT)
    Q_PROPERTY(tansaku::RowModel* recent MEMBER recentModel_ CONSTANT)
    Q_PROPERTY(bool chosen READ chosen NOTIFY changed)
    Q_PROPERTY(bool outdated READ outdated NOTIFY changed)
    Q_PROPERTY(tansaku::BugHunt* hunt READ hunt CONSTANT)
    Q_PROPERTY(tansaku::SolverCheck* check READ check CONSTANT)

public:
    explicit Solvers(Studio& studio);

    /// Whether the open puzzle's engine is a program.
    [[nodiscard]] bool chosen() const { return chosenProgram() != nullptr; }
    /// Whether the watched program's file has been saved since its run began.
    [[nodiscard]] bool outdated() const { return outdated_; }
    [[nodiscard]] BugHunt* hunt() { return &hunt_; }
    [[nodiscard]] SolverCheck* check() { return &check_; }

    /// Lists the programs of earlier launches, whose files are still there.
    void listRemembered();
    /// Makes it the open puzzle's engine, and watches it.
    void choose(const programs::Program& program);

    /// Where a file dialog starts.
    Q_INVOKABLE QString usualFolder() const;
    /// For a new solver in that folder, without the extension.
    Q_INVOKABLE QString freeName() const;
    /// Saves that starter of the open puzzle, and watches it.
    Q_INVOKABLE void create(int starter, const QUrl& file);
    Q_INVOKABLE void open(const QUrl& file, bool plain);
    /// Returns what is wrong with the command, or nothing once it is taken.
    Q_INVOKABLE QString runCommand(const QString& typed, bool plain);
    /// One of `recent`.
    Q_INVOKABLE void reopen(const QString& engine);
    /// Takes the chosen program off the lists, and leaves its files alone.
    Q_INVOKABLE void forget();
    Q_INVOKABLE void runAgain();
    Q_INVOKABLE void startCheck();
    /// Opens the puzzle that the check found, and goes to the bug.
    Q_INVOKABLE void openFailure();

signals:
    void changed();

private:
    [[nodiscard]] const programs::Program* chosenProgram() const;
    void remember(const programs::Program& program);
    void watchFiles();
    void noteSave();

    Studio& studio_;
    BugHunt hunt_;
    SolverCheck check_;
    QFileSystemWatcher watcher_;
    /// The watched program's files, each with when it was last changed.
    std::map<QString, QDateTime> files_;
    bool outdated_ = false;
    RowModel* startersModel_;
    RowModel* recentModel_;
};

} // namespace tansaku
