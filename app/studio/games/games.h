#pragma once

#include "app/studio/background_task.h"
#include "app/studio/games/dealer.h"
#include "app/studio/games/shelf.h"

#include <QSettings>

namespace tansaku {

class Studio;

/// New games and the ladder, for the room on screen, and all that a player finds again at the next
/// launch.
class Games : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has them.")
    Q_PROPERTY(QList<QString> sizes READ sizeNames NOTIFY changed)
    Q_PROPERTY(QList<QString> grades READ gradeNames NOTIFY changed)
    Q_PROPERTY(int size READ size WRITE setSize NOTIFY changed)
    Q_PROPERTY(int grade READ grade WRITE setGrade NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* ladder MEMBER ladderModel_ CONSTANT)
    Q_PROPERTY(int nextRung READ nextRung NOTIFY changed)

public:
    struct Rung {
        QString name;
        /// The best time in which it was won. Empty until then.
        QString best;

        void listRoles(auto role) const {
            role("name", name);
            role("best", best);
        }
    };

    explicit Games(Studio& studio);

    /// Keeps games and settings in that folder from now on. With `resume`, it goes back to where
    /// the last launch left off.
    void start(const QString& folder, bool resume);
    [[nodiscard]] Shelf& shelf() { return shelf_; }

    [[nodiscard]] QStringList sizeNames() const;
    [[nodiscard]] QStringList gradeNames() const;
    /// Indices into those, for the next game.
    [[nodiscard]] int size() const;
    [[nodiscard]] int grade() const;
    void setSize(int index);
    void setGrade(int index);
    [[nodiscard]] bool busy() const { return task_.busy(); }
    [[nodiscard]] std::vector<Rung> ladder() const;
    /// The one after the game on screen, or -1.
    [[nodiscard]] int nextRung() const;

    /// With the chosen grade and size, and a fresh seed.
    Q_INVOKABLE void newGame();
    /// The same with a seed that someone passed on.
    Q_INVOKABLE void dealSeed(const QString& seed);
    /// With a fresh seed, and ids that need not be among the choices.
    Q_INVOKABLE void dealOther(const QString& grade, const QString& size);
    /// Takes up the challenge where it was left, if it is under way.
    Q_INVOKABLE void climb(int rung);
    Q_INVOKABLE void cancel() { task_.cancel(); }
    /// Goes on with a game from the shelf.
    void open(const Shelf::Entry& entry);

signals:
    void changed();

private:
    [[nodiscard]] const Dealer* dealer() const;
    [[nodiscard]] files::Deal chosen() const;
    void deal(const files::Deal& deal);
    void noteWin(const Workspace& workspace);
    void rememberSettingsOf(const Workspace& workspace);
    [[nodiscard]] QVariant recall(const Room& room, const QString& name) const;
    void remember(const Room& room, const QString& name, const QVariant& value);
    void remember(const QString& key, const QVariant& value);

    Studio& studio_;
    Shelf shelf_;
    BackgroundTask task_;
    QVariantMap memory_;
    /// Null until `start`.
    std::unique_ptr<QSettings> settings_;
    RowModel* ladderModel_ = nullptr;
};

} // namespace tansaku
