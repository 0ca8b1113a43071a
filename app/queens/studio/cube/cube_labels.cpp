#include "app/queens/studio/cube/cube_labels.h"

#include "app/queens/studio/queens_view_state.h"

namespace tansaku {
namespace {

/// Keeps the labels that have room, first come first served.
class Labels {
public:
    explicit Labels(const BoardFrame& frame) : frame_(frame) {}

    [[nodiscard]] qreal widthOf(const QString& text) const {
        return frame_.look.scaled((text.size() > 2 ? 6.4 : 8) * text.size()) + 2;
    }

    bool add(const QString& text, QPointF centre, bool current = false) {
        QRectF box(0, 0, widthOf(text), frame_.look.scaled(14));
        box.moveCenter(centre);
        if (frame_.area.contains(box) && std::ranges::none_of(taken_, [&](const QRectF& other) {
                return other.intersects(box);
            })) {
            taken_.push_back(box);
            list_.push_back({text, centre, current});
            return true;
        }
        return false;
    }
    [[nodiscard]] const std::vector<CubeLabel>& list() const { return list_; }

private:
    const BoardFrame& frame_;
    std::vector<QRectF> taken_;
    std::vector<CubeLabel> list_;
};

/// Numbers the cells along one of the box's four edges in that direction: the leftmost if they
/// stand upright on screen, and else the lowest.
void labelAxis(Labels& labels, const BoardFrame& frame, const CubeSpace& space, int axis) {
    const int size = std::get<queens::Puzzle>(*frame.scene.puzzle).size;
    const CubeSettings settings = cubeSettingsOf(frame);
    const std::array ends = space.box();
    const auto at = [&](int edge, float along) {
        QVector3D point;
        point[axis] = along;
        point[(axis + 1) % 3] = ends.at(edge % 2)[(axis + 1) % 3];
        point[(axis + 2) % 3] = ends.at(edge / 2)[(axis + 2) % 3];
        return space.project(space.positionOf(point));
    };
    const QVector3D stride = space.strideAlong(axis).normalized();
    const float upwards = std::abs(QVector3D::dotProduct(stride, space.up()));
    const float sideways = std::abs(QVector3D::dotProduct(stride, space.right()));
    if (std::hypot(upwards, sideways) < 0.2F) {
        return;
    }
    const bool upright = upwards > 2 * sideways;
    const float middle = (size - 1) / 2.0F;
    const int edge = std::ranges::min(std::array{0, 1, 2, 3}, {}, [&](int tried) {
        return upright ? at(tried, middle).x() : -at(tried, middle).y();
    });
    QPointF outwards =
        QLineF(QPointF(), at(edge, size) - at(edge, -1)).normalVector().unitVector().p2();
    outwards *= (upright ? -outwards.x() : outwards.y()) < 0 ? -1 : 1;

    const QString letter(axisLetter(axis));
    const auto add = [&](int along) {
        const QString text =
            upright ? QString("%1 = %2").arg(letter).arg(along) : QString::number(along);
        const qreal away =
            frame.look.scaled(upright ? 6 : 10) + (upright ? labels.widthOf(text) / 2 : 0);
        labels.add(text, at(edge, along) + (outwards * away),
                   axis == settings.axis && along == settings.layer);
    };
    if (axis == settings.axis) {
        add(settings.layer);
    }
    for (int along = 0; along < size; along += size > 10 ? 5 : 1) {
        add(along);
    }
    // The letter stands beyond the numbers, or else in line with them.
    for (const auto& [along, away] :
         {std::pair{middle, 27}, {-0.9F, 14}, {-1.3F, 12}, {-2.0F, 14}}) {
        if (upright || labels.add(letter, at(edge, along) + (outwards * frame.look.scaled(away)))) {
            break;
        }
    }
}

} // namespace

std::vector<CubeLabel> labelsOf(const BoardFrame& frame, const CubeSpace& space) {
    const CubeSettings settings = cubeSettingsOf(frame);
    Labels labels(frame);
    // The layers are named first, since what comes later gives way.
    for (int turn = 0; turn < 3; ++turn) {
        labelAxis(labels, frame, space, (settings.axis + turn) % 3);
    }
    return labels.list();
}

} // namespace tansaku
