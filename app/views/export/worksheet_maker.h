#pragma once

#include "app/views/export/exporter.h"

Q_MOC_INCLUDE("app/studio/documents/puzzle_list.h")
Q_MOC_INCLUDE("app/studio/workspace.h")

namespace tansaku {

class PuzzleList;
class Workspace;

/// Prints puzzles to PDF, several to a page, with an answer key.
class WorksheetMaker : public tansaku::Exporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::WorksheetMaker::Source source MEMBER source NOTIFY changed)
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY changed REQUIRED)
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list NOTIFY changed REQUIRED)
    Q_PROPERTY(int firstRow MEMBER firstRow NOTIFY changed)
    Q_PROPERTY(int count MEMBER count NOTIFY changed)
    Q_PROPERTY(int puzzle MEMBER puzzle NOTIFY changed)
    Q_PROPERTY(int size MEMBER size NOTIFY changed)
    Q_PROPERTY(bool cube MEMBER cube NOTIFY changed)
    Q_PROPERTY(int grade MEMBER grade NOTIFY changed)
    Q_PROPERTY(int queensGoal MEMBER queensGoal NOTIFY changed)
    Q_PROPERTY(int seed MEMBER seed NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(int perPage MEMBER perPage NOTIFY changed)
    Q_PROPERTY(bool letter MEMBER letter NOTIFY changed)
    Q_PROPERTY(bool withKey MEMBER withKey NOTIFY changed)
    Q_PROPERTY(QStringList grades READ grades CONSTANT)
    Q_PROPERTY(QStringList queensGoals READ queensGoals CONSTANT)
    Q_PROPERTY(bool showsQueens READ showsQueens NOTIFY changed)

public:
    enum Source : std::uint8_t { Generated, OpenPuzzle, OpenList };
    Q_ENUM(Source)

    explicit WorksheetMaker(QObject* parent = nullptr);

    [[nodiscard]] QStringList formats() const override { return {"pdf"}; }
    [[nodiscard]] static QStringList grades();
    [[nodiscard]] static QStringList queensGoals();
    [[nodiscard]] bool showsQueens() const;

    Source source = Generated;
    Workspace* workspace = nullptr;
    PuzzleList* list = nullptr;
    /// Of the list, from 1.
    int firstRow = 1;
    /// How many to generate, or to take from the list. The open puzzle fills one page.
    int count = 4;
    /// A `Studio.Kind`. This, the size, the shape, the grade and the seed are for generating.
    int puzzle = 0;
    int size = 9;
    bool cube = false;
    int grade = 1;
    int queensGoal = 0;
    int seed = 1;
    QString title;
    /// 1, 2, 4 or 6.
    int perPage = 4;
    /// Otherwise A4.
    bool letter = false;
    bool withKey = true;

protected:
    SaveJob saveJob(const QString& format) override;
    PreviewJob previewJob() override;

private:
    class Job;
};

} // namespace tansaku
