#include "app/views/pictures/key_painter.h"

#include "app/files/words.h"
#include "app/views/painted_view.h"
#include "app/views/pictures/fitted_text.h"
#include "app/views/pictures/marks.h"

namespace tansaku {
namespace {

/// Entries side by side, or one below the other. One that is too long for a line takes several.
class KeyLayout {
public:
    KeyLayout(const Look& look, const std::vector<Legend>& key, qreal width, qreal unit,
              bool stacked)
        : look_(look), unit_(unit), font_(look.font(12 * unit)) {
        const QFontMetricsF metrics(font_);
        QPointF pen;
        for (const Legend& legend : key) {
            const qreal indent = sampleWidth(legend);
            const QStringList lines = linesOf(files::words(legend.meaning), font_, width - indent);
            const qreal length = lines.size() > 1 || stacked
                                     ? width
                                     : indent + metrics.horizontalAdvance(lines.front());
            if (pen.x() > 0 && pen.x() + length > width) {
                pen = {0, height_ + (stacked ? 5 * unit : 0)};
            }
            entries_.push_back({legend, lines, pen});
            height_ = pen.y() + (pitch() * lines.size());
            pen.rx() += length + (11 * unit);
        }
    }

    [[nodiscard]] qreal height() const { return height_; }

    void paint(QPainter& painter, QPointF corner) const {
        painter.setFont(font_);
        for (const auto& [legend, lines, place] : entries_) {
            QPointF left = corner + place + QPointF(0, pitch() / 2);
            paintSample(painter, left, legend);
            painter.setPen(look_.muted);
            for (const QString& line : lines) {
                drawLabel(painter, left + QPointF(sampleWidth(legend), 0), Qt::AlignRight, line);
                left.ry() += pitch();
            }
        }
    }

private:
    using Shape = Legend::Shape;
    using Style = Graph::Vertex::Style;

    struct Entry {
        Legend legend;
        QStringList lines;
        QPointF place;
    };

    static bool isLine(const Legend& legend) {
        return legend.shape == Shape::Line || legend.shape == Shape::Dashes;
    }

    [[nodiscard]] qreal pitch() const { return 16 * unit_; }

    [[nodiscard]] qreal sampleWidth(const Legend& legend) const {
        return legend.shape == Shape::None ? 0 : unit_ * (isLine(legend) ? 21 : 16);
    }

    void paintSample(QPainter& painter, QPointF left, const Legend& legend) const {
        const QRectF box = squareAbout(left + QPointF(6 * unit_, 0), 5 * unit_);
        if (isLine(legend)) {
            painter.setPen(linkPen(
                look_, {.tone = legend.tone, .dashed = legend.shape == Shape::Dashes}, unit_));
            painter.drawLine(left + QPointF(unit_, 0), left + QPointF(16 * unit_, 0));
        } else if (legend.shape == Shape::Shade) {
            painter.setPen(QPen(withAlpha(look_.colourOf(legend.tone), 0.5), unit_));
            painter.setBrush(shadeOf(look_, legend.tone));
            painter.drawRect(box);
        } else if (legend.shape != Shape::None) {
            Graph::Vertex sample{.tone = legend.tone, .square = legend.shape == Shape::Square};
            if (legend.shape >= Shape::Ring) {
                sample.style = legend.shape == Shape::Struck ? Style::Struck : Style::Hollow;
                sample.wedges = legend.shape == Shape::Wedges ? 0b111 : 0;
            }
            paintVertexShape(painter, look_, box, sample, 4, unit_);
        }
    }

    const Look& look_;
    qreal unit_;
    QFont font_;
    std::vector<Entry> entries_;
    qreal height_ = 0;
};

} // namespace

QRectF paintKey(QPainter& painter, const Look& look, const QRectF& area,
                const std::vector<Legend>& key) {
    if (key.empty()) {
        return area;
    }
    // It grows a little with a large picture, and gives way in a small one.
    qreal unit = look.scale * std::clamp(std::min(area.width() / look.scaled(450),
                                                  area.height() / look.scaled(310)),
                                         1.0, 1.25);
    while (unit > look.scaled(0.6) &&
           KeyLayout(look, key, area.width(), unit, false).height() > area.height() * 0.27) {
        unit *= 0.92;
    }
    const KeyLayout layout(look, key, area.width(), unit, false);
    layout.paint(painter, area.bottomLeft() - QPointF(0, layout.height()));
    return area.adjusted(0, 0, 0, -layout.height() - (2 * unit));
}

QRectF paintKeyBeside(QPainter& painter, const Look& look, const QRectF& area, qreal width,
                      const std::vector<Legend>& key) {
    const KeyLayout layout(look, key, width, look.scale, true);
    if (layout.height() > area.height()) {
        return paintKey(painter, look, area, key);
    }
    layout.paint(painter, {area.right() - width, area.center().y() - (layout.height() / 2)});
    return area.adjusted(0, 0, -width - look.scaled(12), 0);
}

} // namespace tansaku
