#include "app/sudoku/studio/sudoku_painter.h"

#include "app/sudoku/studio/sudoku_overlay.h"
#include "app/views/painted_view.h"
#include "engine/sudoku/checker.h"
#include "engine/sudoku/geometry.h"

#include <QPainterPath>

#include <cmath>

namespace tansaku {
namespace {

QString symbol(int digit) {
    return QChar(sudoku::symbolOf(digit));
}

class SudokuPainter : public BoardPainter {
public:
    explicit SudokuPainter(const BoardFrame& frame)
        : frame_(frame), scene_(frame.scene), look_(frame.look),
          puzzle_(std::get<sudoku::Puzzle>(*scene_.puzzle)), size_(puzzle_.size()),
          labelled_(scene_.use != Scene::Use::Still) {
        const qreal margin = labelled_ ? look_.scaled(20) : 2;
        const qreal room =
            std::min(frame.area.width() - (2 * margin), frame.area.height() - margin - 3);
        side_ = std::max(room / size_, 1.0);
        // Whole pixels keep the thin lines equally sharp.
        side_ = side_ > 12 ? std::floor(side_) : side_;
        const QPointF corner = frame.area.center() - (QPointF(1, 1) * side_ * size_ / 2) +
                               QPointF(0, (margin - 3) / 2);
        origin_ = QPointF(corner.toPoint()) + QPointF(0.5, 0.5);
    }

    void paint(QPainter& painter) const override {
        const std::vector<bool> clashing = clashingCells();
        paintBackgrounds(painter, clashing);
        paintOverlay(painter);
        paintGrid(painter);
        paintCrosshatch(painter);
        paintDigits(painter, clashing);
        paintCandidates(painter);
        paintSpots(painter);
        paintLinks(painter);
        paintPointer(painter);
    }

    [[nodiscard]] Target targetAt(QPointF point) const override {
        const QPointF place = (point - origin_) / side_;
        if (place.x() < 0 || place.y() < 0 || place.x() >= size_ || place.y() >= size_) {
            return {};
        }
        return {(static_cast<int>(place.y()) * size_) + static_cast<int>(place.x())};
    }

    [[nodiscard]] QPointF centreOf(Target target) const override {
        return box(target.index).center();
    }

    [[nodiscard]] Target beside(Target from, Qt::Key key) const override {
        const QPoint to = placeOf(from.index) + arrowStep(key) + QPoint(size_, size_);
        return {(to.y() % size_ * size_) + (to.x() % size_)};
    }

    [[nodiscard]] qreal crowding() const override {
        return look_.scaled(size_ > 9 ? 14 : 0) / candidateSide();
    }

    [[nodiscard]] QRectF bounds() const override {
        return QRectF(origin_, QSizeF(size_, size_) * side_) +
               (QMarginsF(20, 20, 3, 3) * look_.scale);
    }

private:
    [[nodiscard]] QPoint placeOf(int cell) const { return {cell % size_, cell / size_}; }

    [[nodiscard]] QRectF box(int cell) const {
        return {origin_ + (QPointF(placeOf(cell)) * side_), QSizeF(side_, side_)};
    }

    [[nodiscard]] qreal candidateSide() const { return side_ * 0.92 / puzzle_.boxColumns; }
    /// Below this, a candidate is a dot in its place.
    [[nodiscard]] bool candidatesLegible() const { return candidateSide() >= 7.5; }

    [[nodiscard]] QPointF candidateCentre(int cell, int digit) const {
        const int column = (digit - 1) % puzzle_.boxColumns;
        const int row = (digit - 1) / puzzle_.boxColumns;
        return box(cell).center() +
               QPointF((column - ((puzzle_.boxColumns - 1) / 2.0)) * candidateSide(),
                       (row - ((puzzle_.boxRows - 1) / 2.0)) * side_ * 0.9 / puzzle_.boxRows);
    }

    [[nodiscard]] bool onCandidate(const Highlight::Spot& spot) const {
        return spot.value > 0 && spot.value <= size_ && scene_.values[spot.variable] == 0;
    }

    [[nodiscard]] const Overlay* overlay() const {
        return std::get_if<Overlay>(scene_.overlay.get());
    }

    /// Whether digits are shown as colours.
    [[nodiscard]] bool coloured() const {
        return overlay() != nullptr && overlay()->kind == Overlay::Kind::Colours;
    }

    [[nodiscard]] std::vector<bool> clashingCells() const {
        std::vector<bool> clashing(scene_.values.size());
        for (const sudoku::Clash& clash : sudoku::findClashes(puzzle_, scene_.values)) {
            clashing[clash.first] = true;
            clashing[clash.second] = true;
        }
        return clashing;
    }

    /// The digit under the cursor, whose equals stand out while drawing and playing.
    [[nodiscard]] int chosenDigit() const {
        const Target cursor = frame_.pointer.cursor;
        return cursor.valid() && scene_.use != Scene::Use::Watch && !scene_.solved
                   ? scene_.values[cursor.index]
                   : 0;
    }

    void paintBackgrounds(QPainter& painter, const std::vector<bool>& clashing) const {
        const sudoku::Geometry& geometry = sudoku::Geometry::of(puzzle_);
        std::vector<QColor> fills(scene_.values.size(),
                                  scene_.solved ? look_.goodSoft : look_.card);
        const auto fill = [&](const std::vector<int>& cells, const QColor& colour) {
            for (const int cell : cells) {
                fills[cell] = colour;
            }
        };
        const Target cursor = frame_.pointer.cursor;
        if (cursor.valid() && scene_.use != Scene::Use::Watch && !scene_.solved &&
            frame_.pointer.selection.empty() && scene_.highlight.spots.empty()) {
            fill(geometry.peers[cursor.index], look_.paper);
        }
        for (const Highlight::Spot& spot : scene_.highlight.spots) {
            if (spot.role == Role::Region && spot.variable < std::ssize(geometry.houses)) {
                fill(geometry.houses[spot.variable], look_.accentSoft);
            }
        }
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (chosenDigit() != 0 && scene_.values[cell] == chosenDigit()) {
                fills[cell] = look_.accentSoft;
            }
            if (clashing[cell]) {
                fills[cell] = look_.badSoft;
            }
        }
        for (const Highlight::Spot& spot : scene_.highlight.spots) {
            if (spot.role != Role::Region && spot.role != Role::Removed &&
                (!onCandidate(spot) || spot.role == Role::Focus || spot.role == Role::Conflict)) {
                fills[spot.variable] = softColour(look_, spot.role);
            }
        }
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            painter.fillRect(box(cell), fills[cell]);
            if (!scene_.colours.empty() && scene_.colours[cell] != 0) {
                painter.fillRect(box(cell),
                                 withAlpha(look_.distinctColour(scene_.colours[cell]), 0.28));
            }
        }
    }

    void paintOverlay(QPainter& painter) const {
        paintSudokuOverlay(painter, frame_,
                           {[this](int cell) { return box(cell); },
                            [this](int cell, int digit) { return candidateCentre(cell, digit); },
                            candidateSide()});
    }

    void paintGrid(QPainter& painter) const {
        const qreal length = side_ * size_;
        const qreal heavy =
            side_ < 14 ? 1 : (2 * std::floor(std::min(side_ / 36, look_.scale))) + 1;
        for (const bool boxes : {false, true}) {
            painter.setPen(boxes ? QPen(scene_.solved ? look_.good : look_.ink,
                                        std::max(heavy, side_ < 14 ? 1.0 : 2.0), Qt::SolidLine,
                                        Qt::SquareCap)
                                 : QPen(look_.line, std::max(1.0, std::floor(look_.scale))));
            for (int line = 0; line <= size_; ++line) {
                const qreal offset = line * side_;
                if ((line % puzzle_.boxColumns == 0) == boxes) {
                    painter.drawLine(origin_ + QPointF(offset, 0),
                                     origin_ + QPointF(offset, length));
                }
                if ((line % puzzle_.boxRows == 0) == boxes) {
                    painter.drawLine(origin_ + QPointF(0, offset),
                                     origin_ + QPointF(length, offset));
                }
            }
        }
        painter.setFont(look_.font(std::min(look_.scaled(12.5), side_ * 0.55)));
        painter.setPen(look_.muted);
        for (int line = 0; labelled_ && line < size_; ++line) {
            const qreal offset = (line + 0.5) * side_;
            drawLabel(painter, origin_ + QPointF(offset, -look_.scaled(4)), Qt::AlignTop,
                      QString::number(line + 1));
            drawLabel(painter, origin_ + QPointF(-look_.scaled(7), offset), Qt::AlignLeft,
                      QString::number(line + 1));
        }
    }

    void paintDigits(QPainter& painter, const std::vector<bool>& clashing) const {
        const qreal height = side_ * (overlay() != nullptr ? 0.42 : (side_ < 26 ? 0.7 : 0.58));
        for (const bool givens : {true, false}) {
            painter.setFont(look_.font(height, givens ? QFont::DemiBold : QFont::Normal));
            const QColor written = givens ? look_.ink : look_.accent;
            const QColor plain = coloured() ? look_.card : written;
            for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
                if (scene_.values[cell] == 0 || (puzzle_.givens[cell] != 0) != givens) {
                    continue;
                }
                const qreal arrival =
                    std::ranges::count(scene_.fresh, cell) != 0 ? frame_.arrival : 1;
                painter.setPen(withAlpha(clashing[cell] ? look_.bad : plain, arrival));
                const QRectF taken =
                    drawLabel(painter, box(cell).center() - QPointF(0, (1 - arrival) * side_ * 0.2),
                              Qt::AlignCenter, symbol(scene_.values[cell]));
                // An underline, so that a clash does not rest on colour alone.
                if (clashing[cell]) {
                    painter.fillRect(QRectF(taken.center().x() - (side_ * 0.2),
                                            taken.center().y() + (height * 0.48), side_ * 0.4,
                                            std::max(1.0, side_ * 0.04)),
                                     look_.bad);
                }
            }
        }
    }

    /// The digit that a hint places where no pencil marks compete for the room.
    [[nodiscard]] bool standsAlone(const Highlight::Spot& spot) const {
        return scene_.use == Scene::Use::Play && spot.role == Role::Focus && onCandidate(spot) &&
               scene_.candidates[spot.variable] == 0;
    }

    void paintCross(QPainter& painter, QPointF centre, const QColor& colour) const {
        painter.setPen(QPen(colour, side_ * 0.081, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(1, 1), QPointF(1, -1)}) {
            painter.drawLine(centre - (arm * side_ * 0.086), centre + (arm * side_ * 0.086));
        }
    }

    /// As on paper: a line from each equal digit, through the blanks of the house that it shuts.
    void paintCrosshatch(QPainter& painter) const {
        const std::vector<Highlight::Spot>& spots = scene_.highlight.spots;
        const auto house = std::ranges::find(spots, Role::Region, &Highlight::Spot::role);
        const auto focus = std::ranges::find(spots, Role::Focus, &Highlight::Spot::role);
        if (scene_.use != Scene::Use::Play || house == spots.end() || focus == spots.end() ||
            !onCandidate(*focus)) {
            return;
        }
        const sudoku::Geometry& geometry = sudoku::Geometry::of(puzzle_);
        for (const Highlight::Spot& cause : spots) {
            if (cause.role != Role::Cause || scene_.values[cause.variable] != focus->value) {
                continue;
            }
            for (const int cell : geometry.houses[house->variable]) {
                if (scene_.values[cell] == 0 &&
                    std::ranges::count(geometry.peers[cause.variable], cell) != 0) {
                    const QLineF sight(box(cause.variable).center(), box(cell).center());
                    const QColor colour = blend(look_.card, look_.cause, 0.45F);
                    painter.setPen(QPen(colour, side_ * 0.045, Qt::SolidLine, Qt::RoundCap));
                    painter.drawLine(sight.pointAt(side_ * 0.45 / sight.length()), sight.p2());
                    if (scene_.candidates[cell] == 0) {
                        paintCross(painter, sight.p2(), colour);
                    }
                }
            }
        }
    }

    void paintCandidate(QPainter& painter, int cell, int digit, const QColor& colour) const {
        const QPointF centre = candidateCentre(cell, digit);
        if (candidatesLegible()) {
            painter.setPen(colour);
            drawLabel(painter, centre, Qt::AlignCenter, symbol(digit));
        } else {
            const qreal side = candidateSide() * 0.5;
            painter.fillRect(QRectF(centre - (QPointF(side, side) / 2), QSizeF(side, side)),
                             colour);
        }
    }

    [[nodiscard]] QFont candidateFont(QFont::Weight weight) const {
        return look_.font(std::min(candidateSide() * 0.88, side_ * 0.27), weight);
    }

    void paintCandidates(QPainter& painter) const {
        painter.setFont(candidateFont(QFont::Normal));
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            const sudoku::Digits shown = scene_.candidates.empty() ? 0 : scene_.candidates[cell];
            for (int digit = 1; scene_.values[cell] == 0 && digit <= size_; ++digit) {
                if ((shown & sudoku::digitBit(digit)) != 0) {
                    const QColor plain = coloured() ? look_.distinctColour(digit) : look_.muted;
                    paintCandidate(painter, cell, digit,
                                   digit == chosenDigit() ? look_.accent : plain);
                }
            }
        }
    }

    void paintSpots(QPainter& painter) const {
        painter.setFont(candidateFont(QFont::Bold));
        for (const Highlight::Spot& spot : scene_.highlight.spots) {
            if (spot.role == Role::Region) {
                continue;
            }
            if (standsAlone(spot)) {
                painter.save();
                painter.setFont(look_.font(side_ * 0.58, QFont::DemiBold));
                painter.setPen(look_.active);
                drawLabel(painter, box(spot.variable).center(), Qt::AlignCenter,
                          symbol(spot.value));
                painter.restore();
            } else if (onCandidate(spot)) {
                paintCandidateSpot(painter, spot);
            } else if (spot.role != Role::Removed) {
                // Each role has its own outline as well as its own colour.
                const qreal width =
                    std::max(1.0, side_ * (spot.role == Role::Conflict ? 0.06 : 0.04));
                const Qt::PenStyle broken = spot.role == Role::Cause ? Qt::DashLine : Qt::DotLine;
                const bool solid = spot.role == Role::Focus || spot.role == Role::Conflict;
                painter.setPen(
                    QPen(strongColour(look_, spot.role), width, solid ? Qt::SolidLine : broken));
                painter.setBrush(Qt::NoBrush);
                const qreal inset = width * 1.3;
                painter.drawRoundedRect(box(spot.variable).adjusted(inset, inset, -inset, -inset),
                                        width, width);
            }
        }
    }

    void paintCandidateSpot(QPainter& painter, const Highlight::Spot& spot) const {
        const QPointF centre = candidateCentre(spot.variable, spot.value);
        const qreal radius = std::min(candidateSide(), side_ * 0.32) * 0.55;
        const QColor colour = strongColour(look_, spot.role);
        const bool struck = spot.role == Role::Removed || spot.role == Role::Conflict;
        painter.setPen(struck ? QPen(Qt::NoPen) : QPen(colour, radius * 0.16));
        painter.setBrush(softColour(look_, spot.role));
        painter.drawRoundedRect(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                                spot.role == Role::Cause ? 30 : 100,
                                spot.role == Role::Cause ? 30 : 100, Qt::RelativeSize);
        paintCandidate(painter, spot.variable, spot.value, colour);
        if (struck) {
            painter.setPen(QPen(colour, radius * 0.18, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre + (QPointF(-1, 1) * radius * 0.75),
                             centre + (QPointF(1, -1) * radius * 0.75));
        }
    }

    void paintLinks(QPainter& painter) const {
        const auto anchor = [&](Choice choice) {
            return choice.value > 0 ? candidateCentre(choice.variable, choice.value)
                                    : box(choice.variable).center();
        };
        for (const Highlight::Link& link : scene_.highlight.links) {
            const QLineF straight(anchor(link.from), anchor(link.to));
            const qreal gap = candidateSide() * 0.6;
            if (straight.length() <= 2 * gap) {
                continue;
            }
            // A slight bow keeps a link off the candidates that lie between its ends.
            const QPointF bend = straight.center() + (QPointF(-straight.dy(), straight.dx()) * 0.1);
            const auto nearEnd = [&](QPointF end) {
                const QLineF inwards(end, bend);
                return inwards.pointAt(gap / inwards.length());
            };
            QPainterPath path(nearEnd(straight.p1()));
            path.quadTo(bend, nearEnd(straight.p2()));
            painter.strokePath(
                path, QPen(look_.cause, side_ * 0.035, link.strong ? Qt::SolidLine : Qt::DashLine));
            drawArrowHead(painter, bend, nearEnd(straight.p2()), side_ * 0.13, look_.cause);
        }
    }

    void paintPointer(QPainter& painter) const {
        const Pointer& pointer = frame_.pointer;
        if (pointer.hover.valid()) {
            painter.fillRect(box(pointer.hover.index), withAlpha(look_.accent, 0.07));
        }
        for (const int cell : pointer.selection) {
            painter.fillRect(box(cell), withAlpha(look_.accent, 0.2));
        }
        if (pointer.cursor.valid() && (frame_.focused || scene_.use != Scene::Use::Watch)) {
            const qreal width = std::max(2.0, side_ * 0.055);
            painter.setPen(QPen(frame_.focused ? look_.accent : look_.faint, width));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box(pointer.cursor.index), width, width);
        }
        for (const int cell : scene_.watched) {
            drawStopDot(painter, look_, box(cell).topRight(), std::max(3.0, side_ * 0.11));
        }
    }

    BoardFrame frame_;
    const Scene& scene_;
    const Look& look_;
    const sudoku::Puzzle& puzzle_;
    int size_;
    bool labelled_;
    qreal side_ = 0;
    QPointF origin_;
};

} // namespace

std::unique_ptr<BoardPainter> sudokuPainter(const BoardFrame& frame) {
    return std::make_unique<SudokuPainter>(frame);
}

} // namespace tansaku
