#pragma once

#include "app/studio/row_model.h"
#include "engine/search/hint.h"

namespace tansaku {

/// Every step of a position, by technique. Only the technique of the step on show is unfolded.
class StepGroups : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sudoku's playing stage has them.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(tansaku::RowModel* rows MEMBER rowsModel_ CONSTANT)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)

public:
    struct Row {
        QString label;
        /// How many steps a technique has. 0 in the row of a step.
        int members = 0;
        /// The one that a click shows.
        int step = 0;
        bool current = false;

        void listRoles(auto role) const {
            role("label", label);
            role("members", members);
            role("step", step);
            role("current", current);
        }
    };

    explicit StepGroups(QObject* parent = nullptr);

    /// Steps of one technique must stand together. It shows the first.
    void assign(std::vector<Hint> steps, Namer namer);
    [[nodiscard]] int count() const { return static_cast<int>(steps_.size()); }
    [[nodiscard]] std::vector<Row> rows() const;
    [[nodiscard]] int currentRow() const;

    Q_INVOKABLE void show(int step);
    /// By 1 or -1.
    Q_INVOKABLE void moveByStep(int way) { show(shown_ + way); }
    Q_INVOKABLE void moveByTechnique(int way);

signals:
    void changed();
    void shown(const tansaku::Hint& step);

private:
    [[nodiscard]] int firstOfGroup(int step) const;

    std::vector<Hint> steps_;
    Namer namer_;
    int shown_ = 0;
    RowModel* rowsModel_ = nullptr;
};

} // namespace tansaku
