#include "app/maze/studio/maze_painter.h"

#include "app/maze/studio/maze_details.h"
#include "app/studio/figures.h"
#include "app/views/painted_view.h"
#include "engine/maze/board.h"

#include <QCoreApplication>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace tansaku {
namespace {

/// Junctions and roads lie on one lattice of half steps: a junction has two even coordinates, and
/// a road has one.
class MazePainter : public BoardPainter {
public:
    explicit MazePainter(const BoardFrame& frame)
        : frame_(frame), scene_(frame.scene), look_(frame.look),
          puzzle_(std::get<maze::Puzzle>(*scene_.puzzle)),
          details_(scene_.detailsAs<MazeDetails>()), route_(maze::routeOf(puzzle_, scene_.values)) {
        // A total may stand outside the last column.
        pitch_ = std::min({frame.area.width() / (puzzle_.width + (details_.totals ? 0.3 : -0.2)),
                           frame.area.height() / (puzzle_.height - 0.25), look_.scaled(170)});
        origin_ =
            frame.area.center() - (QPointF(puzzle_.width - 1, puzzle_.height - 1) * pitch_ / 2);
    }

    void paint(QPainter& painter) const override {
        paintRoads(painter);
        if (!scene_.comparison.empty()) {
            painter.strokePath(
                pathOf(maze::routeOf(puzzle_, scene_.comparison), 1),
                roadPen(withAlpha(look_.active, details_.totals ? 0.25 : 0.55), 0.19));
        }
        painter.strokePath(
            pathOf(route_, scene_.fresh.size() == 1 && !route_.empty() &&
                                   scene_.values[scene_.fresh[0]] == std::ssize(route_) - 1
                               ? frame_.arrival
                               : 1),
            roadPen(routeColour(), 0.085));
        for (int junction = 0; junction < puzzle_.junctionCount(); ++junction) {
            paintJunction(painter, junction);
        }
        paintDirections(painter);
        for (int road = 0; road < puzzle_.roadCount(); ++road) {
            paintLabel(painter, road);
        }
        paintPointer(painter);
        paintNumbers(painter);
        paintTotals(painter);
        paintQuestion(painter);
    }

    [[nodiscard]] Target targetAt(QPointF point) const override {
        return targetOf(((point - origin_) * 2 / pitch_).toPoint());
    }

    [[nodiscard]] QPointF centreOf(Target target) const override {
        return origin_ + (QPointF(latticeOf(target)) * pitch_ / 2);
    }

    [[nodiscard]] Target firstTarget() const override { return {0, true}; }

    [[nodiscard]] Target beside(Target from, Qt::Key key) const override {
        for (const int distance : {1, 2}) {
            if (const Target to = targetOf(latticeOf(from) + (arrowStep(key) * distance));
                to.valid()) {
                return to;
            }
        }
        return from;
    }

    [[nodiscard]] qreal crowding() const override { return look_.scaled(72) / pitch_; }

    [[nodiscard]] QRectF bounds() const override {
        return QRectF(origin_, junctionAt(puzzle_.junctionCount() - 1)) +
               (QMarginsF(1, 1, 1, 1) * pitch_ * 0.4);
    }

private:
    [[nodiscard]] QPoint latticeOf(Target target) const {
        const auto [low, high] =
            target.region ? std::pair{target.index, target.index} : puzzle_.endsOf(target.index);
        return {(low % puzzle_.width) + (high % puzzle_.width),
                (low / puzzle_.width) + (high / puzzle_.width)};
    }

    [[nodiscard]] Target targetOf(QPoint place) const {
        if (!QRect(0, 0, (2 * puzzle_.width) - 1, (2 * puzzle_.height) - 1).contains(place)) {
            return {};
        }
        const int low = (place.y() / 2 * puzzle_.width) + (place.x() / 2);
        const int high = ((place.y() + 1) / 2 * puzzle_.width) + ((place.x() + 1) / 2);
        if (place.x() % 2 == 1 && place.y() % 2 == 1) {
            return {};
        }
        return low == high ? Target{low, true} : Target{puzzle_.roadBetween(low, high)};
    }

    [[nodiscard]] QPointF junctionAt(int junction) const { return centreOf({junction, true}); }
    [[nodiscard]] QColor routeColour() const { return scene_.solved ? look_.good : look_.accent; }

    [[nodiscard]] QPen roadPen(const QColor& colour, qreal width) const {
        return {colour, pitch_ * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    [[nodiscard]] std::optional<Role> roleOf(Target target) const {
        std::optional<Role> role;
        for (const Highlight::Spot& spot : scene_.highlight.spots) {
            if (Target{spot.variable, spot.role == Role::Region} == target) {
                role = spot.role;
            }
        }
        return role;
    }

    [[nodiscard]] QPainterPath pathOf(const std::vector<int>& route, qreal lastPart) const {
        QPainterPath path(route.empty() ? QPointF() : junctionAt(route.front()));
        for (std::size_t place = 1; place < route.size(); ++place) {
            const QLineF road(junctionAt(route[place - 1]), junctionAt(route[place]));
            path.lineTo(road.pointAt(place + 1 == route.size() ? lastPart : 1));
        }
        return path;
    }

    void paintRoads(QPainter& painter) const {
        for (int road = 0; road < puzzle_.roadCount(); ++road) {
            const auto [low, high] = puzzle_.endsOf(road);
            const QLineF line(junctionAt(low), junctionAt(high));
            if (const float heat = scene_.heatOf(road); heat > 0) {
                painter.setPen(roadPen(withAlpha(look_.bad, heat * 0.6), 0.4));
                painter.drawLine(QLineF(line.pointAt(0.3), line.pointAt(0.7)));
            }
            if (const std::optional<Role> role = roleOf({road})) {
                painter.setPen(roadPen(withAlpha(strongColour(look_, *role), 0.3), 0.2));
                painter.drawLine(line);
            }
            if (puzzle_.roads[road].exists()) {
                painter.setPen(roadPen(
                    details_.pale ? blend(look_.card, look_.line, 0.35F) : look_.line, 0.075));
                painter.drawLine(line);
            } else if (scene_.use == Scene::Use::Draw) {
                painter.setPen(QPen(look_.faint, 1, Qt::DotLine));
                painter.drawLine(line);
            }
        }
    }

    /// Where a route crosses itself, only arrows tell which way it went.
    void paintDirections(QPainter& painter) const {
        for (std::size_t place = 1; labelGrowth() == 1 && place < route_.size(); ++place) {
            const QLineF road(junctionAt(route_[place - 1]), junctionAt(route_[place]));
            const bool level = road.dy() == 0;
            drawArrowHead(painter, road.p1(), road.pointAt(level ? 0.89 : 0.84), pitch_ * 0.16,
                          routeColour());
        }
    }

    [[nodiscard]] QString letterOf(int junction) const {
        // When every junction qualifies, marking them all would say nothing.
        const auto marks = [&](const std::vector<int>& set) {
            return (std::ssize(set) < puzzle_.junctionCount() || set.size() == 1) &&
                   std::ranges::binary_search(set, junction);
        };
        const bool begins =
            marks(puzzle_.starts) || (!route_.empty() && route_.front() == junction);
        return (begins ? start_ : QString()) + (marks(puzzle_.ends) ? goal_ : QString());
    }

    void paintJunction(QPainter& painter, int junction) const {
        const QPointF centre = junctionAt(junction);
        const QString letter = letterOf(junction);
        const bool visited = std::ranges::count(route_, junction) != 0;
        const bool head = !route_.empty() && route_.back() == junction &&
                          scene_.use != Scene::Use::Draw && scene_.use != Scene::Use::Still &&
                          !scene_.solved;
        const qreal radius = pitch_ * labelGrowth() * (letter.isEmpty() ? 0.07 : 0.145);
        painter.setPen(Qt::NoPen);
        if (head || roleOf({junction, true})) {
            painter.setBrush(withAlpha(head ? look_.active : look_.cause, 0.4));
            painter.drawEllipse(centre, radius + (pitch_ * 0.06), radius + (pitch_ * 0.06));
        }
        const QColor plain = visited ? routeColour() : look_.faint;
        painter.setBrush(letter.isEmpty() ? (head ? look_.active : plain) : look_.ink);
        painter.drawEllipse(centre, radius, radius);
        if (!letter.isEmpty()) {
            painter.setPen(look_.card);
            painter.setFont(look_.font(radius * (letter.size() > 1 ? 0.9 : 1.17), QFont::Bold));
            drawLabel(painter, centre, Qt::AlignCenter, letter);
        }
    }

    /// In the corner between two roads, clear of every halo, ring and band.
    void paintNumbers(QPainter& painter) const {
        if (labelGrowth() > 1 || scene_.use == Scene::Use::Still ||
            scene_.use == Scene::Use::Play) {
            return;
        }
        painter.setFont(look_.font(std::min(pitch_ * 0.15, look_.scaled(13))));
        for (int junction = 0; junction < puzzle_.junctionCount(); ++junction) {
            painter.setPen(roleOf({junction, true}) ? look_.ink : look_.muted);
            const qreal clearance = pitch_ * (letterOf(junction).isEmpty() ? 0.125 : 0.16);
            drawLabel(painter,
                      junctionAt(junction) - QPointF(clearance, clearance - (pitch_ * 0.02)),
                      Qt::AlignTop | Qt::AlignLeft, QString::number(junction));
        }
    }

    /// Under a level road's label, and to the right of an upright one's.
    void paintTotals(QPainter& painter) const {
        if (!details_.totals || route_.empty() || labelGrowth() > 1) {
            return;
        }
        const auto write = [&](QPointF anchor, Qt::Alignment side, const QString& text,
                               qreal room) {
            painter.setFont(
                look_.font(pitch_ * std::min(0.15, 1.7 * room / static_cast<qreal>(text.size())),
                           QFont::DemiBold));
            if (!labelBox(painter, anchor, side, text).intersects(questionBox())) {
                drawLabel(painter, anchor, side, text);
            }
        };
        painter.setPen(routeColour());
        std::int64_t total = maze::startingScore;
        write(junctionAt(route_.front()) - (QPointF(0.13, 0.11) * pitch_),
              Qt::AlignTop | Qt::AlignLeft, QCoreApplication::translate("Maze", "1 point"), 0.5);
        for (std::size_t place = 1; place < route_.size(); ++place) {
            const int road = puzzle_.roadBetween(route_[place - 1], route_[place]);
            total = puzzle_.roads[road].apply(total);
            const QRectF pill = pillOf(road);
            if (latticeOf({road}).y() % 2 == 0) {
                write({pill.center().x(), pill.bottom() + (pitch_ * 0.01)}, Qt::AlignBottom,
                      grouped(total), 0.7);
            } else {
                write({pill.right() + (pitch_ * 0.03), pill.center().y()}, Qt::AlignRight,
                      grouped(total), 0.42);
            }
        }
    }

    [[nodiscard]] QFont questionFont() const {
        return look_.font(std::clamp(pitch_ * 0.27, look_.scaled(26), look_.scaled(44)),
                          QFont::DemiBold);
    }

    /// How much a box there would hide. A road that was walked or is pointed at counts most.
    [[nodiscard]] int hiddenBy(const QRectF& box) const {
        int hidden = frame_.window.contains(box) ? 0 : 100;
        for (int road = 0; road < puzzle_.roadCount(); ++road) {
            if (puzzle_.roads[road].exists() && pillOf(road).intersects(box)) {
                hidden += roleOf({road}) ? 20 : 2 + std::min(scene_.values[road], 1);
            }
        }
        return hidden;
    }

    /// Beside the road that is asked about, where it hides least.
    [[nodiscard]] QRectF placeQuestion() const {
        if (details_.askedRoad < 0) {
            return {};
        }
        const QFontMetricsF metrics(questionFont());
        const QSizeF size(metrics.horizontalAdvance(details_.question) + metrics.height(),
                          metrics.height() * 1.35);
        const QRectF& view = frame_.window;
        const bool level = latticeOf({details_.askedRoad}).y() % 2 == 0;
        const QPointF away = level ? QPointF(0, (pitch_ * 0.16) + (size.height() / 2))
                                   : QPointF((pitch_ * 0.25) + (size.width() / 2), 0);
        // A box that is wider than a block of the maze may lean to either side of it.
        const QPointF along(level ? std::max(0.0, (size.width() / 2) - (pitch_ * 0.27)) : 0, 0);
        std::vector<QRectF> boxes;
        for (const int lean : {0, 1, -1}) {
            for (const int side : {1, -1}) {
                QRectF& box = boxes.emplace_back(QPointF(), size);
                box.moveCenter(centreOf({details_.askedRoad}) + (away * side) + (along * lean));
                box.moveLeft(std::max(view.left() + 2,
                                      std::min(box.left(), view.right() - box.width() - 2)));
            }
        }
        return std::ranges::min(boxes, {}, [&](const QRectF& box) { return hiddenBy(box); });
    }

    [[nodiscard]] QRectF questionBox() const {
        if (!questionBox_) {
            questionBox_ = placeQuestion();
        }
        return *questionBox_;
    }

    void paintQuestion(QPainter& painter) const {
        if (const QRectF box = questionBox(); !box.isNull()) {
            painter.setPen(QPen(details_.wrong ? look_.bad : look_.active, look_.scaled(3)));
            painter.setBrush(details_.wrong ? look_.badSoft : look_.card);
            painter.drawRoundedRect(box, look_.scaled(10), look_.scaled(10));
            painter.setFont(questionFont());
            painter.setPen(look_.ink);
            drawLabel(painter, box.center(), Qt::AlignCenter, details_.question);
        }
    }

    /// In a tight maze the roads' labels take the room of the junctions' numbers.
    [[nodiscard]] qreal labelGrowth() const {
        return std::clamp(look_.scaled(52) / pitch_, 1.0, 1.6);
    }

    [[nodiscard]] QRectF pillOf(int road) const {
        QRectF pill({}, QSizeF(0.42, 0.28) * pitch_ * labelGrowth());
        pill.moveCenter(centreOf({road}));
        return pill;
    }

    void paintLabel(QPainter& painter, int index) const {
        const maze::Road& road = puzzle_.roads[index];
        const bool typing =
            frame_.pointer.cursor.isVariable(index) && !frame_.pointer.typing.isEmpty();
        // Half a label beside the question would read as part of it.
        if ((!road.exists() && !typing) || pillOf(index).intersects(questionBox())) {
            return;
        }
        const QString text =
            typing ? frame_.pointer.typing : QString::fromStdString(maze::labelOf(road));
        const std::optional<Role> role = roleOf({index});
        const bool multiplies = road.operation == maze::Operation::Multiply;
        const QColor quiet = scene_.values[index] != 0 ? routeColour() : look_.line;
        painter.setPen(QPen(role ? strongColour(look_, *role) : quiet,
                            std::max(1.0, pitch_ * (role ? 0.03 : 0.018)),
                            role == Role::Cause ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(multiplies ? look_.activeSoft : look_.card);
        const QRectF pill = pillOf(index);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.setFont(look_.font(pitch_ * labelGrowth() *
                                       std::min(0.185, 0.6 / static_cast<qreal>(text.size())),
                                   QFont::DemiBold));
        painter.setPen(road.operation == maze::Operation::Subtract && !typing ? look_.bad
                                                                              : look_.ink);
        drawLabel(painter, pill.center(), Qt::AlignCenter, text);
        if (role == Role::Conflict || role == Role::Removed) {
            painter.setPen(QPen(look_.bad, pitch_ * 0.022, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(pill.bottomLeft(), pill.topRight());
        }
    }

    void paintPointer(QPainter& painter) const {
        const auto ring = [&](Target target, const QColor& colour) {
            const qreal gap = pitch_ * 0.035;
            const qreal radius = pitch_ * (letterOf(target.index).isEmpty() ? 0.1 : 0.16);
            const QRectF shape = target.region ? QRectF(centreOf(target), QSizeF(0, 0)) +
                                                     (QMarginsF(1, 1, 1, 1) * radius)
                                               : pillOf(target.index);
            const QRectF outline = shape.adjusted(-gap, -gap, gap, gap);
            painter.setPen(QPen(colour, std::max(2.0, pitch_ * 0.03)));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(outline, outline.height() / 2, outline.height() / 2);
        };
        if (frame_.pointer.hover.valid()) {
            ring(frame_.pointer.hover, withAlpha(look_.accent, 0.3));
        }
        if (frame_.pointer.cursor.valid() &&
            (scene_.use == Scene::Use::Draw ||
             (frame_.focused && (scene_.use == Scene::Use::Watch || route_.empty())))) {
            ring(frame_.pointer.cursor, frame_.focused ? look_.accent : look_.faint);
        }
        for (const int road : scene_.watched) {
            drawStopDot(painter, look_, pillOf(road).topRight(), std::max(3.0, pitch_ * 0.06));
        }
    }

    BoardFrame frame_;
    const Scene& scene_;
    const Look& look_;
    const maze::Puzzle& puzzle_;
    const MazeDetails& details_;
    std::vector<int> route_;
    QString start_ = QCoreApplication::translate("Maze", "S", "marks the start");
    QString goal_ = QCoreApplication::translate("Maze", "G", "marks the goal");
    qreal pitch_ = 0;
    QPointF origin_;
    mutable std::optional<QRectF> questionBox_;
};

} // namespace

std::unique_ptr<BoardPainter> mazePainter(const BoardFrame& frame) {
    return std::make_unique<MazePainter>(frame);
}

} // namespace tansaku
