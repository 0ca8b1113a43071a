#pragma once

#include "app/studio/documents/puzzle_list.h"
#include "app/studio/games/shelf.h"

Q_MOC_INCLUDE("app/studio/studio.h")

namespace tansaku {

class Studio;

/// The shelf's games that are under way, or else those that are finished, the latest first.
class GameList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Studio* studio READ studio WRITE setStudio NOTIFY changed REQUIRED)
    Q_PROPERTY(bool finished READ finished WRITE setFinished NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* rows MEMBER rowsModel_ CONSTANT)
    Q_PROPERTY(tansaku::PuzzleList* boards READ boards CONSTANT)
    Q_PROPERTY(QString problems READ problems NOTIFY changed)

public:
    struct Row {
        QString name;
        QString details;
        QString time;
        /// Whether its room has it open, so that it cannot be removed.
        bool held = false;

        void listRoles(auto role) const {
            role("name", name);
            role("details", details);
            role("time", time);
            role("held", held);
        }
    };

    explicit GameList(QObject* parent = nullptr);

    [[nodiscard]] Studio* studio() const { return studio_; }
    void setStudio(Studio* studio);
    [[nodiscard]] bool finished() const { return finished_; }
    void setFinished(bool finished);
    [[nodiscard]] std::vector<Row> rows() const;
    /// In the same order, for thumbnails.
    [[nodiscard]] PuzzleList* boards() { return &boards_; }
    [[nodiscard]] QString problems() const { return problems_; }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void remove(int row);

signals:
    void changed();

private:
    Studio* studio_ = nullptr;
    bool finished_ = false;
    std::vector<Shelf::Entry> entries_;
    QString problems_;
    PuzzleList boards_;
    RowModel* rowsModel_ = nullptr;
};

} // namespace tansaku
