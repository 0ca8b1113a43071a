#pragma once

#include "app/studio/background_task.h"
#include "app/studio/stage.h"
#include "engine/sudoku/techniques/technique.h"

namespace tansaku {

/// A page for each technique. Its board shows the page's example.
class TechniqueBook : public tansaku::Stage {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::RowModel* pages MEMBER pagesModel_ CONSTANT)
    Q_PROPERTY(int page READ page WRITE turnTo NOTIFY turned)
    Q_PROPERTY(QString technique READ technique NOTIFY turned)
    Q_PROPERTY(QString name READ name NOTIFY turned)
    Q_PROPERTY(QString summary READ summary NOTIFY turned)
    Q_PROPERTY(QString remark READ remark NOTIFY turned)
    Q_PROPERTY(bool ready READ ready NOTIFY turned)

public:
    struct Page {
        QString title;

        void listRoles(auto role) const { role("title", title); }
    };

    explicit TechniqueBook(QObject* parent = nullptr);

    /// Simplest first.
    [[nodiscard]] std::vector<Page> pages() const;
    [[nodiscard]] int page() const { return static_cast<int>(technique_); }
    void turnTo(int page);
    /// For an id that it lacks, it stays where it is.
    Q_INVOKABLE void open(const QString& technique);

    /// Its id.
    [[nodiscard]] QString technique() const;
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString summary() const;
    /// How the example is rated, and whether anything simpler applies there.
    [[nodiscard]] QString remark() const;
    [[nodiscard]] bool ready() const { return example_.has_value(); }

    void moveCursor(Target /*target*/, bool /*extend*/) override {}
    void retranslate() override;

signals:
    void turned();

private:
    struct Example {
        Scene scene;
        Message idea;
        Message move;
        int difficulty = 0;
        bool simplest = false;
    };

    static Example exampleOf(sudoku::Technique technique, const std::stop_token& stop);

    sudoku::Technique technique_ = sudoku::Technique::FullHouse;
    std::optional<Example> example_;
    BackgroundTask task_;
    RowModel* pagesModel_ = nullptr;
};

} // namespace tansaku
