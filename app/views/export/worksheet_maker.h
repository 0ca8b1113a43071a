#pragma once

#include "app/studio/room.h"
#include "app/views/export/page_exporter.h"
#include "app/views/export/worksheet_settings.h"

#include <QQmlListProperty>

Q_MOC_INCLUDE("app/studio/documents/puzzle_list.h")
Q_MOC_INCLUDE("app/studio/workspace.h")

namespace tansaku {

class PuzzleList;
class Workspace;

/// Prints puzzles, on paper or to PDF, several to a page, with an answer key.
class WorksheetMaker : public tansaku::PageExporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::WorksheetMaker::Source source MEMBER source NOTIFY changed)
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY changed REQUIRED)
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list NOTIFY changed REQUIRED)
    Q_PROPERTY(int firstRow MEMBER firstRow NOTIFY changed)
    Q_PROPERTY(int count MEMBER count NOTIFY changed)
    Q_PROPERTY(int copies MEMBER copies NOTIFY changed)
    Q_PROPERTY(tansaku::Room* room MEMBER room NOTIFY changed)
    Q_PROPERTY(QQmlListProperty<tansaku::Room> generatingRooms READ generatingRooms CONSTANT)
    Q_PROPERTY(tansaku::Room* printedRoom READ printedRoom NOTIFY changed)
    Q_PROPERTY(int seed MEMBER seed NOTIFY changed)
    Q_PROPERTY(int perPage MEMBER perPage NOTIFY changed)

public:
    enum Source : std::uint8_t { Generated, OpenPuzzle, OpenList };
    Q_ENUM(Source)

    explicit WorksheetMaker(QObject* parent = nullptr);

    /// Those that `room` can be.
    [[nodiscard]] QQmlListProperty<Room> generatingRooms() { return {this, &generatingRooms_}; }
    /// That of the first exercise, whose form the dialog shows.
    [[nodiscard]] Room* printedRoom() const;
    /// It keeps them for every room, since a list may mix puzzles.
    Q_INVOKABLE tansaku::WorksheetSettings* settingsOf(tansaku::Room* whose) const {
        return settings_[whose->index()];
    }
    /// Starts from the open puzzle's room and goal.
    Q_INVOKABLE void suggest();

    Source source = Generated;
    Workspace* workspace = nullptr;
    PuzzleList* list = nullptr;
    /// Of the list, from 1.
    int firstRow = 1;
    /// How many to generate, or to take from the list.
    int count = 4;
    /// Of the open puzzle.
    int copies = 1;
    /// This and the seed are for generating.
    Room* room = nullptr;
    int seed = 1;
    /// 1, 2, 4 or 6.
    int perPage = 4;

protected:
    PagesJob pagesJob(bool preview) override;

private:
    class Job;

    [[nodiscard]] int total() const { return source == OpenPuzzle ? copies : count; }

    QList<Room*> generatingRooms_;
    /// For each room. They are its children.
    std::vector<WorksheetSettings*> settings_;
};

} // namespace tansaku
