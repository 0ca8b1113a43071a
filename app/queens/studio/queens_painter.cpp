#include "app/queens/studio/queens_painter.h"

#include "app/queens/studio/layer_layout.h"
#include "app/queens/studio/queens_shapes.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/views/painted_view.h"

#include <cmath>
#include <numbers>

namespace tansaku {
namespace {

using Beam = AttackMap::Beam;
using State = AttackMap::State;

/// In a smaller cell no glyph can be made out, so its colour fills the cell.
constexpr qreal smallestForGlyphs = 7;

QRectF boxIn(const Panel& panel, const queens::Point& point) {
    return {panel.origin + (QPointF(point[0], point[1]) * panel.side),
            QSizeF(panel.side, panel.side)};
}

QRectF boundsOf(const Panel& panel, int size) {
    return {panel.origin, QSizeF(size, size) * panel.side};
}

/// Draws one layer.
class PanelPainter {
public:
    PanelPainter(QPainter& painter, const BoardFrame& frame, const AttackMap& map,
                 const Panel& panel)
        : painter_(painter), frame_(frame), scene_(frame.scene), look_(frame.look),
          puzzle_(std::get<queens::Puzzle>(*scene_.puzzle)), map_(map), panel_(panel),
          side_(panel.side), first_(puzzle_.cellAt({0, 0, panel.layer})),
          end_(puzzle_.cellAt({0, 0, panel.layer + 1})) {
        // In either theme the free cells are the lighter ones.
        const bool dark = look_.card.lightness() < look_.ink.lightness();
        free_ = dark ? blend(look_.card, look_.ink, 0.24F) : look_.card;
        attacked_ = dark ? look_.card : blend(look_.card, look_.faint, 0.28F);
        attacked_ = scene_.solved ? look_.goodSoft : attacked_;
    }

    void paint() const {
        paintFills();
        paintGrid();
        if (scene_.use != Scene::Use::Still) {
            paintTitle();
            paintNumbers();
        }
        paintBeams();
        for (int cell = first_; cell < end_ && side_ >= smallestForGlyphs; ++cell) {
            paintDial(cell);
            paintContent(cell);
            paintRole(cell);
        }
        paintCrowns();
        paintPointer();
    }

private:
    [[nodiscard]] bool holds(int cell) const { return cell >= first_ && cell < end_; }
    [[nodiscard]] QRectF box(int cell) const { return boxIn(panel_, puzzle_.pointOf(cell)); }
    [[nodiscard]] bool current() const {
        return puzzle_.dimensions == 3 && scene_.use != Scene::Use::Still &&
               panel_.layer == cubeSettingsOf(frame_).layer;
    }

    [[nodiscard]] QColor fillOf(int index) const {
        const AttackMap::Cell& cell = map_.cells[index];
        const bool tiny = side_ < smallestForGlyphs;
        if (cell.role && !(tiny && cell.holdsQueen())) {
            return tiny ? strongColour(look_, *cell.role) : softColour(look_, *cell.role);
        }
        if (cell.clashing) {
            return look_.badSoft;
        }
        if (cell.state == State::Forbidden) {
            return blend(look_.card, look_.muted, tiny ? 0.8F : 0.55F);
        }
        QColor fill = cell.state == State::Free ? free_ : attacked_;
        if (cell.inRegion) {
            fill = blend(fill, look_.accent, 0.2F);
        }
        if (tiny && cell.ray) {
            return familyColour(look_, *cell.ray);
        }
        if (const std::optional<float> heat = heatAt(scene_, index)) {
            return blend(free_, look_.accent, std::clamp(*heat, 0.0F, 1.0F) * 0.7F);
        }
        return fill;
    }

    void paintFills() const {
        // Smoothed edges would leave seams between cells of a fractional size.
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.fillRect(boundsOf(panel_, puzzle_.size), attacked_);
        for (int cell = first_; cell < end_; ++cell) {
            if (const QColor fill = fillOf(cell); fill != attacked_) {
                painter_.fillRect(box(cell), fill);
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paintGrid() const {
        const qreal thin = std::max(1.0, std::floor(look_.scale));
        const QRectF bounds = boundsOf(panel_, puzzle_.size).translated(0.5, 0.5);
        painter_.setPen(QPen(withAlpha(look_.muted, 0.45), thin));
        for (int line = 1; line < puzzle_.size && side_ >= smallestForGlyphs; ++line) {
            const QPointF across(std::round(line * side_), 0);
            painter_.drawLine(bounds.topLeft() + across, bounds.bottomLeft() + across);
            painter_.drawLine(bounds.topLeft() + across.transposed(),
                              bounds.topRight() + across.transposed());
        }
        const QColor plain = current() ? look_.accent : look_.faint;
        painter_.setPen(QPen(scene_.solved ? look_.good : plain, current() ? 2 * thin : thin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(bounds);
    }

    void paintTitle() const {
        if (puzzle_.dimensions == 3) {
            const QFont::Weight weight = current() ? QFont::DemiBold : QFont::Normal;
            painter_.setFont(panel_.miniature ? look_.font(look_.scaled(10), weight)
                                              : look_.smallFont(weight));
            painter_.setPen(current() ? look_.accent : look_.muted);
            drawLabel(painter_, panel_.origin - QPointF(0, look_.scaled(panel_.miniature ? 1 : 2)),
                      Qt::AlignTop | Qt::AlignRight,
                      QString(panel_.miniature ? "%1" : "z = %1").arg(panel_.layer));
        }
    }

    void paintNumbers() const {
        int every = 1;
        for (const int wider : {2, 5, 10, 20}) {
            every = every * side_ < look_.scaled(puzzle_.size > 10 ? 17 : 11) ? wider : every;
        }
        const QRectF bounds = boundsOf(panel_, puzzle_.size);
        painter_.setFont(look_.font(look_.scaled(puzzle_.dimensions == 3 ? 11 : 12.5)));
        painter_.setPen(look_.muted);
        for (int line = 0; line < puzzle_.size; line += every) {
            const qreal offset = (line + 0.5) * side_;
            if (panel_.numbersX) {
                drawLabel(painter_, bounds.bottomLeft() + QPointF(offset, look_.scaled(3)),
                          Qt::AlignBottom, QString::number(line));
            }
            if (panel_.numbersY) {
                drawLabel(painter_, bounds.topLeft() + QPointF(-look_.scaled(4), offset),
                          Qt::AlignLeft, QString::number(line));
            }
        }
    }

    void paintBeams() const {
        for (const Beam& beam : map_.beams) {
            if (holds(beam.from) && holds(beam.to) && !panel_.miniature) {
                const bool ray = beam.kind == Beam::Kind::Ray;
                painter_.setPen(QPen(withAlpha(beamColour(look_, beam), ray ? 0.3 : 0.75),
                                     std::max(1.0, side_ * (ray ? 0.04 : 0.07)), Qt::SolidLine,
                                     Qt::RoundCap));
                painter_.drawLine(box(beam.from).center(), box(beam.to).center());
            }
        }
    }

    void paintDial(int cell) const {
        if (const std::optional<float> turns = dialAt(scene_, cell)) {
            const qreal angle = *turns * 2 * std::numbers::pi;
            const QPointF centre = box(cell).center();
            painter_.setPen(QPen(look_.active, side_ * 0.08, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(centre,
                              centre + (QPointF(std::sin(angle), -std::cos(angle)) * side_ * 0.4));
        }
    }

    void paintContent(int index) const {
        const AttackMap::Cell& cell = map_.cells[index];
        const auto draw = [&](Glyph glyph, qreal share, const QColor& colour) {
            drawGlyph(painter_, glyph, box(index).center(), side_ * share, colour);
        };
        if (cell.holdsQueen()) {
            return;
        }
        if (map_.source.isVariable(index)) {
            draw(Glyph::Crown, 0.74, withAlpha(look_.active, 0.5));
        } else if (cell.state == State::Forbidden) {
            draw(Glyph::Barred, 0.6, look_.card);
        } else if (cell.ray) {
            draw(glyphOf(*cell.ray), side_ < 24 ? 0.52 : 0.4, familyColour(look_, *cell.ray));
        } else if (cell.state == State::RuledOut || cell.role == Role::Removed) {
            draw(Glyph::Minus, 0.42, cell.role == Role::Removed ? look_.bad : look_.muted);
        } else if (cell.state == State::Attacked && side_ >= 12) {
            draw(Glyph::Dot, 0.13, look_.faint);
        }
    }

    void outline(int cell, const QColor& colour, qreal width, Qt::PenStyle style) const {
        painter_.setPen(QPen(colour, width, style));
        painter_.setBrush(Qt::NoBrush);
        const qreal inset = width * 0.8;
        painter_.drawRoundedRect(
            box(cell).translated(0.5, 0.5).adjusted(inset, inset, -inset, -inset), width, width);
    }

    void paintRole(int index) const {
        const AttackMap::Cell& cell = map_.cells[index];
        const qreal width = std::max(1.5, side_ * 0.05);
        if (cell.clashing || cell.role == Role::Conflict) {
            outline(index, look_.bad, width * 1.3, Qt::SolidLine);
        } else if (cell.role && cell.role != Role::Removed) {
            // Each role has its own outline as well as its own colour.
            const Qt::PenStyle broken = cell.role == Role::Cause ? Qt::DashLine : Qt::DotLine;
            outline(index, strongColour(look_, *cell.role), width,
                    cell.role == Role::Focus ? Qt::SolidLine : broken);
        } else if (cell.holdsQueen() && cell.ray) {
            outline(index, familyColour(look_, *cell.ray), width, Qt::SolidLine);
        }
    }

    void paintCrowns() const {
        for (auto queen = std::ranges::lower_bound(map_.queens, first_);
             queen != map_.queens.end() && *queen < end_; ++queen) {
            const QColor colour = crownColour(look_, scene_, map_, *queen);
            const QPointF centre = box(*queen).center();
            if (side_ < smallestForGlyphs) {
                const qreal side = std::max(side_, 2.5);
                painter_.fillRect(QRectF(centre - (QPointF(side, side) / 2), QSizeF(side, side)),
                                  colour);
                continue;
            }
            const qreal arrival = arrivalOf(frame_, *queen);
            drawGlyph(painter_, crownOf(map_.cells[*queen]),
                      centre - QPointF(0, (1 - arrival) * side_ * 0.3),
                      side_ * (side_ < 20 ? 0.88 : 0.76), withAlpha(colour, arrival));
        }
    }

    void paintPointer() const {
        const Pointer& pointer = frame_.pointer;
        if (holds(pointer.hover.index)) {
            outline(pointer.hover.index, look_.muted, std::max(1.0, side_ * 0.04), Qt::SolidLine);
        }
        for (const int cell : pointer.selection) {
            if (holds(cell)) {
                painter_.fillRect(box(cell), withAlpha(look_.accent, 0.2));
            }
        }
        if (holds(pointer.cursor.index) && !panel_.miniature &&
            (frame_.focused || scene_.use != Scene::Use::Watch)) {
            const qreal width = std::max(2.0, side_ * 0.055);
            painter_.setPen(QPen(frame_.focused ? look_.accent : look_.faint, width));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRoundedRect(box(pointer.cursor.index).translated(0.5, 0.5), width, width);
        }
        for (const int cell : scene_.watched) {
            if (holds(cell)) {
                drawStopDot(painter_, look_, box(cell).topRight(), std::max(3.0, side_ * 0.14));
            }
        }
    }

    QPainter& painter_;
    const BoardFrame& frame_;
    const Scene& scene_;
    const Look& look_;
    const queens::Puzzle& puzzle_;
    const AttackMap& map_;
    const Panel& panel_;
    qreal side_;
    int first_;
    int end_;
    QColor free_;
    QColor attacked_;
};

class QueensPainter : public BoardPainter {
public:
    explicit QueensPainter(const BoardFrame& frame)
        : frame_(frame), puzzle_(std::get<queens::Puzzle>(*frame.scene.puzzle)),
          panels_(layOutLayers(frame)) {}

    void paint(QPainter& painter) const override {
        const AttackMap map(frame_.scene, frame_.pointer, cubeSettingsOf(frame_).rayFamilies,
                            frame_.focused);
        for (const Panel& panel : panels_) {
            PanelPainter(painter, frame_, map, panel).paint();
        }
    }

    [[nodiscard]] Target targetAt(QPointF point) const override {
        for (const Panel& panel : panels_) {
            const QPointF place = (point - panel.origin) / panel.side;
            const queens::Point cell{qFloor(place.x()), qFloor(place.y()), panel.layer};
            // The large layer's own miniature only shows where it lies among the others.
            const bool marker = panel.miniature && panel.layer == panels_.front().layer;
            if (puzzle_.contains(cell) && !marker) {
                return {puzzle_.cellAt(cell)};
            }
        }
        return {};
    }

    [[nodiscard]] QPointF centreOf(Target target) const override {
        const queens::Point point = puzzle_.pointOf(target.index);
        return boxIn(*std::ranges::find(panels_, point[2], &Panel::layer), point).center();
    }

    [[nodiscard]] bool movesCursor(Qt::Key key) const override {
        // Only a cube has layers to page through. Elsewhere those keys are a clicker's.
        const bool pages = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return BoardPainter::movesCursor(key) || (pages && puzzle_.dimensions == 3);
    }

    [[nodiscard]] Target beside(Target from, Qt::Key key) const override {
        const auto [x, y, z] = puzzle_.pointOf(from.index);
        const QPoint step = arrowStep(key);
        const int climb =
            static_cast<int>(key == Qt::Key_PageUp) - static_cast<int>(key == Qt::Key_PageDown);
        const auto wrapped = [](int at, int length) { return (at + length) % length; };
        return {puzzle_.cellAt({wrapped(x + step.x(), puzzle_.size),
                                wrapped(y + step.y(), puzzle_.size),
                                wrapped(z + climb, puzzle_.layers())})};
    }

    [[nodiscard]] qreal crowding() const override {
        return puzzle_.dimensions == 3 ? 1 : frame_.look.scaled(24) / panels_.front().side;
    }

    [[nodiscard]] QRectF bounds() const override {
        return boundsOf(panels_.front(), puzzle_.size) +
               (QMarginsF(20, 3, 3, 20) * frame_.look.scale);
    }

private:
    BoardFrame frame_;
    const queens::Puzzle& puzzle_;
    std::vector<Panel> panels_;
};

} // namespace

std::unique_ptr<BoardPainter> queensPainter(const BoardFrame& frame) {
    return std::make_unique<QueensPainter>(frame);
}

} // namespace tansaku
