#include "app/views/boards/thumbnail.h"

#include "app/views/boards/board_painter.h"

namespace tansaku {

Thumbnail::Thumbnail(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &Thumbnail::changed, this, &Thumbnail::invalidate);
}

void Thumbnail::draw(QPainter& painter) {
    if (const files::Document* document = list_ != nullptr ? list_->at(row_) : nullptr) {
        const Scene scene = Scene::of(document->puzzle);
        const Pointer pointer;
        BoardPainter::of({scene, pointer, look(), boundingRect()})->paint(painter);
    }
}

} // namespace tansaku
