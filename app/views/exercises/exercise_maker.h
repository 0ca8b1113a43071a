#pragma once

#include "app/studio/exercises/search_task.h"
#include "app/studio/room.h"
#include "app/views/export/page_exporter.h"

Q_MOC_INCLUDE("app/studio/workspace.h")

namespace tansaku {

class Workspace;

/// Prints exercises about one engine's search: another sheet for each student, and a worked key.
class ExerciseMaker : public tansaku::PageExporter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Workspace* workspace MEMBER workspace NOTIFY changed REQUIRED)
    Q_PROPERTY(int roomIndex READ roomIndex WRITE setRoomIndex NOTIFY changed)
    Q_PROPERTY(QList<QString> methods READ methods NOTIFY wordsChanged)
    Q_PROPERTY(int methodIndex READ methodIndex WRITE setMethodIndex NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY wordsChanged)
    Q_PROPERTY(tansaku::RowModel* kinds MEMBER kindsModel_ CONSTANT)
    Q_PROPERTY(int students MEMBER students NOTIFY changed)
    Q_PROPERTY(bool twoSided MEMBER twoSided NOTIFY changed)
    Q_PROPERTY(int seed MEMBER seed NOTIFY changed)

public:
    explicit ExerciseMaker(QObject* parent = nullptr);

    /// Starts from the puzzle, the engine and the options on screen.
    Q_INVOKABLE void suggest();
    /// Of an `exercises::Kind`: whether the sheets have it.
    Q_INVOKABLE void toggle(int kind);

    [[nodiscard]] int roomIndex() const { return static_cast<int>(setup_.kind); }
    void setRoomIndex(int index);
    [[nodiscard]] QStringList methods() const;
    [[nodiscard]] int methodIndex() const;
    void setMethodIndex(int index);
    /// Why it did not open on the engine on screen, until another is chosen.
    [[nodiscard]] QString note() const;

    Workspace* workspace = nullptr;
    int students = 1;
    int seed = 1;
    /// Whether each sheet is filled up to an even number of pages, so that no two share a leaf.
    bool twoSided = false;

signals:
    /// With `changed`, and with the language.
    void wordsChanged();

protected:
    PagesJob pagesJob(bool preview) override;

private:
    struct KindRow {
        int kind = 0;
        QString name;
        bool included = false;

        void listRoles(auto role) const {
            role("kind", kind);
            role("name", name);
            role("included", included);
        }
    };

    [[nodiscard]] std::vector<KindRow> kindRows() const;

    exercises::Setup setup_;
    bool suggested_ = false;
    std::set<exercises::Kind> leftOut_;
    RowModel* kindsModel_ = modelOf(this, &ExerciseMaker::kindRows, &ExerciseMaker::wordsChanged);
};

} // namespace tansaku
