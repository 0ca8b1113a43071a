#include "app/views/pictures/box_painter.h"

#include "app/files/words.h"
#include "app/views/pictures/fitted_text.h"
#include "app/views/pictures/marks.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

using BoxStyle = Graph::Box::Style;

class InsetPainter {
    Q_DECLARE_TR_FUNCTIONS(PictureView)

public:
    InsetPainter(QPainter& painter, const Look& look, const QRectF& area, const Graph::Inset& inset,
                 qreal unit, int headerLines)
        : painter_(painter), look_(look), area_(area), inset_(inset), unit_(unit),
          columnWidth_(area.width() / (static_cast<qreal>(inset.columns.size()) + valueShare)),
          headerTop_(area.top() + (20 * unit)),
          rowsTop_(headerTop_ + (((13 * headerLines) + 3) * unit)), rowHeight_(18 * unit) {}

    void paint() {
        const std::vector<const Graph::Inset::Row*> rows = rowsThatFit();
        const qreal bottom = rowsTop_ + (rowHeight_ * std::max<qreal>(rows.size(), 1));
        painter_.setFont(look_.font(13 * unit_, QFont::DemiBold));
        painter_.setPen(look_.ink);
        drawFitted(painter_, {area_.left(), area_.top(), area_.width(), 18 * unit_},
                   QString::fromStdString(inset_.title));
        paintColumns(bottom);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            paintRow(*rows[index], rowsTop_ + (rowHeight_ * static_cast<qreal>(index)));
        }
        painter_.setPen(QPen(look_.faint, unit_));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(QRectF(QPointF(area_.left(), headerTop_), QPointF(area_.right(), bottom))
                              .adjusted(unit_ / 2, 0, -unit_ / 2, 0));
        painter_.drawLine(QLineF(area_.left(), rowsTop_, area_.right(), rowsTop_));
        const qreal divide = leftOf(inset_.columns.size());
        painter_.drawLine(QLineF(divide, headerTop_, divide, bottom));
        painter_.setFont(look_.font(11.5 * unit_));
        painter_.setPen(look_.muted);
        const std::uint64_t hidden = inset_.omitted + inset_.rows.size() - rows.size();
        if (hidden > 0 || rows.empty()) {
            const std::string count = groupDigits(static_cast<std::int64_t>(hidden));
            drawFitted(painter_, {area_.left(), bottom + unit_, area_.width(), rowHeight_ - unit_},
                       hidden == 0 ? tr("all 0") : tr("%1 more").arg(files::textOf(count)));
        }
    }

private:
    static constexpr qreal valueShare = 1.3;

    [[nodiscard]] qreal leftOf(std::size_t column) const {
        return area_.left() + (columnWidth_ * static_cast<qreal>(column));
    }

    [[nodiscard]] std::vector<const Graph::Inset::Row*> rowsThatFit() const {
        std::vector<const Graph::Inset::Row*> rows(inset_.rows.size());
        std::ranges::transform(inset_.rows, rows.begin(), [](const auto& row) { return &row; });
        auto room =
            static_cast<std::size_t>(std::max((area_.bottom() - rowsTop_) / rowHeight_, 2.0));
        room -= rows.size() > room || inset_.omitted > 0 ? 1 : 0;
        std::ranges::stable_partition(rows, [](const auto* row) { return standsOut(row->tone); });
        rows.resize(std::min(rows.size(), room));
        std::ranges::sort(rows);
        return rows;
    }

    void paintColumns(qreal bottom) {
        painter_.setFont(look_.font(std::min(11 * unit_, columnWidth_ * 0.72)));
        for (std::size_t column = 0; column < inset_.columns.size(); ++column) {
            const auto& [name, tone] = inset_.columns[column];
            if (tone != Tone::Faint) {
                painter_.fillRect(
                    QRectF(leftOf(column), headerTop_, columnWidth_, bottom - headerTop_),
                    shadeOf(look_, tone));
            }
            painter_.setPen(tone == Tone::Faint ? look_.muted : look_.ink);
            const QStringList lines = QString::fromStdString(name).split('\n');
            qreal y = rowsTop_ - (((13 * lines.size()) + 1.5) * unit_);
            for (const QString& line : lines) {
                drawFitted(painter_, {leftOf(column), y, columnWidth_, 13 * unit_}, line);
                y += 13 * unit_;
            }
        }
    }

    void paintRow(const Graph::Inset::Row& row, qreal top) {
        const QRectF band(area_.left(), top, area_.width(), rowHeight_);
        if (standsOut(row.tone)) {
            painter_.setPen(QPen(look_.colourOf(row.tone), 1.6 * unit_));
            painter_.setBrush(shadeOf(look_, row.tone));
            painter_.drawRect(band - (QMarginsF(1.5, 1, 1.5, 1) * unit_));
        } else if (row.tone == Tone::Faint) {
            painter_.setPen(QPen(look_.faint, unit_));
            painter_.drawLine(QLineF(band.left() + (3 * unit_), band.center().y(),
                                     band.right() - (3 * unit_), band.center().y()));
        }
        painter_.setPen(row.tone == Tone::Faint ? look_.faint : look_.ink);
        painter_.setFont(look_.font(12.5 * unit_));
        for (std::size_t column = 0; column < std::min(row.cells.size(), inset_.columns.size());
             ++column) {
            drawFitted(painter_, {leftOf(column), top, columnWidth_, rowHeight_},
                       QString::fromStdString(row.cells[column]));
        }
        painter_.setFont(look_.font(12.5 * unit_, QFont::Bold));
        drawFitted(painter_,
                   {leftOf(inset_.columns.size()) + unit_, top,
                    (columnWidth_ * valueShare) - (2 * unit_), rowHeight_},
                   QString::fromStdString(row.value));
    }

    QPainter& painter_;
    const Look& look_;
    QRectF area_;
    const Graph::Inset& inset_;
    qreal unit_;
    qreal columnWidth_;
    qreal headerTop_;
    qreal rowsTop_;
    qreal rowHeight_;
};

QColor inkOf(const Look& look, const Graph::Box& box) {
    if (box.style == BoxStyle::Solid) {
        return look.card;
    }
    if (box.colour != 0) {
        return look.distinctColour(box.colour);
    }
    if (box.style != BoxStyle::Bare || box.tone == Tone::Plain) {
        return look.ink;
    }
    return box.tone == Tone::Faint ? look.muted : look.colourOf(box.tone);
}

} // namespace

QRectF placeIn(const QRectF& sheet, const Graph::Area& area) {
    return {sheet.left() + (area.x * sheet.width()), sheet.top() + (area.y * sheet.height()),
            area.width * sheet.width(), area.height * sheet.height()};
}

void paintBoxShape(QPainter& painter, const Look& look, const QRectF& area, const Graph::Box& box,
                   qreal unit) {
    if (box.style == BoxStyle::Bare) {
        return;
    }
    const QColor colour = look.colourOf(box.tone);
    painter.setPen(box.style == BoxStyle::Outline ? QPen(colour, 1.2 * unit) : QPen(Qt::NoPen));
    painter.setBrush(box.style == BoxStyle::Solid ? colour : shadeOf(look, box.tone));
    painter.drawRoundedRect(area - (QMarginsF(0.6, 0.6, 0.6, 0.6) * unit), 4 * unit, 4 * unit);
    if (box.style == BoxStyle::Struck) {
        paintStrike(painter, area - (QMarginsF(3, 3, 3, 3) * unit), withAlpha(colour, 0.6), unit);
    }
}

void paintBoxText(QPainter& painter, const Look& look, const QRectF& area, const Graph::Box& box,
                  qreal unit, const Namer& namer) {
    QStringList parts{QString::fromStdString(box.label),
                      box.words.empty() ? QString() : files::words(box.words, namer)};
    parts.removeAll(QString());
    if (parts.isEmpty()) {
        return;
    }
    constexpr std::array sides{Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight};
    const qreal padding = box.style == BoxStyle::Bare ? 0 : 2 * unit;
    const bool strong = box.style == BoxStyle::Solid || box.size > 1;
    painter.setFont(look.font(12 * unit * box.size, strong ? QFont::DemiBold : QFont::Normal));
    painter.setPen(inkOf(look, box));
    drawFitted(painter, area.adjusted(padding, 0, -padding, 0), parts.join('\n'),
               sides.at(static_cast<std::size_t>(box.side)));
}

void paintInsets(QPainter& painter, const Look& look, const QRectF& sheet,
                 const std::vector<Graph::Inset>& insets, qreal unit) {
    int headerLines = 1;
    for (const Graph::Inset& inset : insets) {
        for (const Graph::Inset::Column& column : inset.columns) {
            headerLines = std::max<int>(headerLines, 1 + std::ranges::count(column.name, '\n'));
        }
    }
    for (const Graph::Inset& inset : insets) {
        InsetPainter(painter, look, placeIn(sheet, inset.area), inset, unit, headerLines).paint();
    }
}

} // namespace tansaku
