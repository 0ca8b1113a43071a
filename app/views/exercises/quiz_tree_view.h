#pragma once

#include "app/views/tree/tree_view.h"

namespace tansaku {

/// The tree without its untried alternatives, which would tell what the engine does next.
class QuizTreeView : public tansaku::TreeView {
    Q_OBJECT
    QML_ELEMENT

public:
    using TreeView::TreeView;

    [[nodiscard]] TreePicture take(TreeCamera& camera, const QRectF& area,
                                   qreal scale) const override;
    [[nodiscard]] std::vector<KeyRow::Entry> key(const Look& look) const override;
};

} // namespace tansaku
