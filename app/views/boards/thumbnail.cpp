#include "app/views/boards/thumbnail.h"

#include "app/views/boards/board_painter.h"

namespace tansaku {

Thumbnail::Thumbnail(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &Thumbnail::changed, this, &Thumbnail::invalidate);
    connect(this, &Thumbnail::changed, this, [this] {
        if (list_ != nullptr) {
            connect(list_, &PuzzleList::assigned, this, &Thumbnail::invalidate,
                    Qt::UniqueConnection);
        }
    });
}

void Thumbnail::draw(QPainter& painter) {
    if (const files::Document* document = list_ != nullptr ? list_->at(row_) : nullptr) {
        Scene scene = Scene::of(document->puzzle);
        scene.values = positionOf(document->puzzle, document->game).values;
        scene.goal = document->view ? std::optional(document->view->goal) : std::nullopt;
        const Pointer pointer;
        BoardPainter::of({scene, pointer, look(), boundingRect()})->paint(painter);
    }
}

} // namespace tansaku
