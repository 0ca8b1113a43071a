#include "app/queens/studio/cube/cube_labels.h"

#include "app/queens/studio/queens_view_state.h"

namespace tansaku {
namespace {

/// Keeps the labels that have room, first come first served.
class Labels {
public:
    explicit Labels(const BoardFrame& frame) : frame_(frame) {}

    void add(const QString& text, QPointF centre, bool current = false) {
        QRectF box(0, 0, frame_.look.scaled((6.5 * text.size()) + 4), frame_.look.scaled(14));
        box.moveCenter(centre);
        if (frame_.area.contains(box) && std::ranges::none_of(taken_, [&](const QRectF& other) {
                return other.intersects(box);
            })) {
            taken_.push_back(box);
            list_.push_back({text, centre, current});
        }
    }
    [[nodiscard]] const std::vector<CubeLabel>& list() const { return list_; }

private:
    const BoardFrame& frame_;
    std::vector<QRectF> taken_;
    std::vector<CubeLabel> list_;
};

} // namespace

std::vector<CubeLabel> labelsOf(const BoardFrame& frame, const CubeSpace& space) {
    const int size = std::get<queens::Puzzle>(*frame.scene.puzzle).size;
    const int every = size > 10 ? 5 : 1;
    const int layer = cubeSettingsOf(frame).layer;
    Labels labels(frame);

    const auto addLayer = [&](int z) {
        const QVector3D corner = std::ranges::min(
            space.cornersOf(z), {}, [&](QVector3D at) { return space.project(at).x(); });
        const QString text = QStringLiteral("z=%1").arg(z);
        labels.add(text,
                   space.project(corner) - QPointF(frame.look.scaled((3.25 * text.size()) + 5), 0),
                   z == layer);
    };
    addLayer(layer);
    for (int z = 0; z < size; z += every) {
        addLayer(z);
    }

    // x and y run along the two edges of the lowest layer that are lowest in the view.
    for (const bool alongX : {true, false}) {
        const auto at = [&](float along, float across) {
            return space.project(alongX ? space.positionOf(along, across, 0)
                                        : space.positionOf(across, along, 0));
        };
        const float middle = (size - 1) / 2.0F;
        const float edge = at(middle, size).y() > at(middle, -1).y() ? size - 0.5F : -0.5F;
        QPointF outwards =
            QLineF(QPointF(), at(size, edge) - at(-1, edge)).normalVector().unitVector().p2();
        outwards *= outwards.y() < 0 ? -1 : 1;
        labels.add(alongX ? "x" : "y", at(middle, edge) + (outwards * frame.look.scaled(27)));
        for (int along = 0; along < size; along += every) {
            labels.add(QString::number(along),
                       at(along, edge) + (outwards * frame.look.scaled(10)));
        }
    }
    return labels.list();
}

} // namespace tansaku
