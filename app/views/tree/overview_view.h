#pragma once

#include "app/views/panels/run_view.h"

namespace tansaku {

/// The whole run so far as pixels: its nodes from left to right, each at its depth.
class OverviewView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit OverviewView(QQuickItem* parent = nullptr);

signals:
    /// A moment was clicked, so playing should pause.
    void chosen();

protected:
    void snapshot() override;
    void draw(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Find {
        /// Of all the nodes, from 0 to 1.
        double share = 0;
        int depth = 0;
        bool record = false;
    };

    /// A row for each depth.
    QImage pixels_;
    std::vector<Find> finds_;
    /// The nodes that it shows.
    std::uint64_t nodes_ = 0;
    QRectF plot_;
};

} // namespace tansaku
