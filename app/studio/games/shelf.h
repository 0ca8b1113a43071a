#pragma once

#include "app/studio/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QThreadPool>
#include <QTimer>

namespace tansaku {

/// Keeps every game in a file of its own, as it is played, so that nobody need save one.
class Shelf : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::shared_ptr<ShelfPlace> place;
        files::Document document;
        QDateTime played;
        bool unwritten = false;
    };

    explicit Shelf(std::vector<Workspace*> workspaces, QObject* parent = nullptr);
    ~Shelf() override;

    /// Until then no game is kept. With `resume`, each workspace gets the game that it last held.
    void start(const QString& folder, bool resume);
    /// Returns once all is on disk, or has failed.
    void flush();

    /// The latest first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Why some files in the folder could not be read.
    [[nodiscard]] QStringList problems() const { return problems_; }
    void remove(const std::shared_ptr<ShelfPlace>& place);

signals:
    /// Games have come or gone, other than by being played.
    void listed();
    void failed(const QString& message);

private:
    struct Found {
        std::vector<Entry> entries;
        QStringList problems;
    };

    static Found read(const QStringList& paths);
    [[nodiscard]] QString newPath() const;
    /// The file that names each workspace's game.
    [[nodiscard]] QString indexPath() const { return folder_.filePath("open.ini"); }
    void readTheRest();
    void follow(Workspace& workspace, bool moved);
    void followTotals(const Workspace& workspace);
    void letGo(const std::shared_ptr<ShelfPlace>& place);
    void write();
    /// On the writer's thread.
    [[nodiscard]] std::optional<QString> store(const Entry& entry) const;

    std::vector<Workspace*> workspaces_;
    QDir folder_;
    std::vector<Entry> entries_;
    QStringList problems_;
    /// Each workspace's game, by the id of its kind, and those that the index has yet to be told
    /// of.
    std::map<QString, std::shared_ptr<ShelfPlace>> held_;
    std::map<QString, std::shared_ptr<ShelfPlace>> unindexed_;
    QTimer soon_;
    /// For the clock alone, which is not worth a write every second.
    QTimer later_;
    std::atomic<bool> failing_ = false;
    /// One thread, so that files are written in order and a slow disk never stalls the window.
    QThreadPool writer_;
};

} // namespace tansaku
