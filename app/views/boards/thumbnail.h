#pragma once

#include "app/studio/documents/puzzle_list.h"
#include "app/views/painted_view.h"

namespace tansaku {

/// One puzzle of a list, small and still.
class Thumbnail : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::PuzzleList* list MEMBER list_ NOTIFY changed)
    Q_PROPERTY(int row MEMBER row_ NOTIFY changed)

public:
    explicit Thumbnail(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void draw(QPainter& painter) override;

private:
    PuzzleList* list_ = nullptr;
    int row_ = -1;
};

} // namespace tansaku
