#pragma once

#include "app/views/panels/run_view.h"

namespace tansaku {

/// The nodes at each depth so far, and how many of them were dead ends.
class DepthsView : public tansaku::RunView {
    Q_OBJECT
    QML_ELEMENT

public:
    using RunView::RunView;

protected:
    void draw(QPainter& painter) override;
};

} // namespace tansaku
