#include "app/views/panels/picture_view.h"

#include "app/files/words.h"
#include "app/views/panels/chart.h"
#include "app/views/panels/graph_painter.h"

#include <QtMath>

#include <cmath>
#include <numeric>
#include <utility>

namespace tansaku {
namespace {

template <class Rows> std::vector<Tone> tonesOf(const Rows& rows) {
    std::vector<Tone> tones(rows.size());
    std::ranges::transform(rows, tones.begin(), [](const auto& row) { return row.tone; });
    return tones;
}

/// Lines too long for so many columns go on below, indented. A remark stays with the first part.
std::vector<Listing::Line> wrapped(const Listing& listing, int columns) {
    std::vector<Listing::Line> rows;
    for (Listing::Line line : listing.lines) {
        QString rest = QString::fromStdString(line.text);
        do {
            const qsizetype space =
                rest.size() > columns ? rest.lastIndexOf(' ', columns) : columns;
            const qsizetype cut = space > columns / 2 ? space : columns;
            rows.push_back(
                {rest.left(cut).toStdString(), line.tone, std::exchange(line.remark, {})});
            rest = rest.size() > cut ? "  " + rest.mid(cut).trimmed() : QString();
        } while (!rest.isEmpty());
    }
    return rows;
}

Axis scaleOf(const Bars& bars) {
    double low = bars.logarithmic ? 1 : bars.lowest;
    double high = bars.highest;
    for (const float height : bars.heights) {
        if (std::isfinite(height) && (!bars.logarithmic || height > 0)) {
            low = std::min<double>(low, height);
            high = std::max<double>(high, height);
        }
    }
    // On a logarithmic scale, the shortest bar must still rise from the floor.
    return {bars.logarithmic ? low / 2 : low, high, bars.logarithmic};
}

/// As many labels as there is room for, at an even and round spacing.
void labelBars(QPainter& painter, const Chart& chart, const Bars& bars) {
    const int count = static_cast<int>(bars.heights.size());
    const auto labelOf = [&](int index) {
        return bars.labels.empty() ? QString::number(index + 1)
                                   : QString::fromStdString(bars.labels.at(index));
    };
    if (count == 0) {
        return;
    }
    const qreal needed = labelBox(painter, {}, {}, labelOf(count - 1) + "00").width() * count /
                         std::max(chart.inner().width(), 1.0);
    const int stride = needed <= 2 ? qCeil(needed) : 5 * qCeil(needed / 5);
    for (int index = bars.labels.empty() ? stride - 1 : 0; index < count; index += stride) {
        drawLabel(painter, {chart.at(index + 0.5, 0).x(), chart.inner().bottom() + 2},
                  Qt::AlignBottom, labelOf(index));
    }
}

} // namespace

PictureView::PictureView(QQuickItem* parent) : RunView(parent) {
    connect(this, &PictureView::panelChanged, this, [this] {
        restart();
        invalidate();
    });
}

void PictureView::draw(QPainter& painter) {
    if (!ready()) {
        return;
    }
    const auto& pictures = run().frame().pictures;
    const int index = run().panels().value(panel_).picture;
    if (index >= 0 && index < std::ssize(pictures) && pictures[index]) {
        std::visit([&](const auto& content) { drawContent(painter, content); }, *pictures[index]);
        return;
    }
    painter.setFont(look().smallFont());
    painter.setPen(look().muted);
    painter.drawText(boundingRect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("This appears as the search runs."));
}

void PictureView::wheelEvent(QWheelEvent* event) {
    scrolled_ = std::max(0, firstRow_ - (event->angleDelta().y() / 40));
    invalidate();
}

void PictureView::drawRows(QPainter& painter, qreal top, qreal rowHeight,
                           const std::vector<Tone>& tones,
                           const std::function<void(int, const QRectF&)>& drawRow) {
    const int count = static_cast<int>(tones.size());
    const int fitting = std::max(1, static_cast<int>((height() - top) / rowHeight));
    const int active = static_cast<int>(std::ranges::find(tones, Tone::Active) - tones.begin());
    firstRow_ = std::clamp(scrolled_.value_or(active < count ? active - fitting + 2 : 0), 0,
                           std::max(0, count - fitting));
    const std::array<QColor, 5> backgrounds{Qt::transparent, Qt::transparent, look().activeSoft,
                                            look().goodSoft, look().badSoft};
    for (int row = firstRow_; row < std::min(count, firstRow_ + fitting); ++row) {
        const QRectF box(0, top + ((row - firstRow_) * rowHeight), width() - look().scaled(6),
                         rowHeight);
        painter.fillRect(box, backgrounds.at(static_cast<std::size_t>(tones[row])));
        painter.setPen(tones[row] == Tone::Faint ? look().muted : look().ink);
        drawRow(row, box.adjusted(look().scaled(5), 0, 0, 0));
    }
    if (count > fitting) {
        const qreal each = (height() - top) / count;
        painter.fillRect(QRectF(width() - look().scaled(3), top + (firstRow_ * each),
                                look().scaled(3), fitting * each),
                         look().faint);
    }
}

void PictureView::drawContent(QPainter& painter, const Table& table) {
    constexpr std::size_t mostRows = 200;
    std::vector<QStringList> rows(1);
    for (const Text column : table.columns) {
        rows[0] << files::words(column);
    }
    const std::span shown(table.rows.data(), std::min(table.rows.size(), mostRows));
    for (const Table::Row& row : shown) {
        rows.emplace_back();
        for (const Argument& cell : row.cells) {
            rows.back() << files::words({{"%1"}, {cell}}, run().namer());
        }
    }
    painter.setFont(look().font(look().scaled(13.5)));
    std::vector<qreal> widths(table.columns.size());
    for (const QStringList& row : rows) {
        for (int column = 0; column < std::min<qsizetype>(row.size(), std::ssize(widths));
             ++column) {
            widths[column] = std::max(
                widths[column], labelBox(painter, {}, {}, row[column]).width() + look().scaled(12));
        }
    }
    const qreal stretch =
        (width() - look().scaled(11)) / std::reduce(widths.begin(), widths.end(), 1.0);
    painter.setFont(look().font(look().scaled(13.5) * std::clamp(stretch, 0.75, 1.0)));
    const auto drawCells = [&](const QStringList& cells, QRectF box) {
        for (int column = 0; column < std::min<qsizetype>(cells.size(), std::ssize(widths));
             ++column) {
            box.setWidth(widths[column] * stretch);
            painter.drawText(box, Qt::AlignVCenter,
                             QFontMetricsF(painter.font())
                                 .elidedText(cells[column], Qt::ElideRight, box.width()));
            box.translate(box.width(), 0);
        }
    };
    const qreal rowHeight = look().scaled(21);
    painter.setPen(look().muted);
    drawCells(rows[0], QRectF(look().scaled(5), 0, 0, rowHeight));
    painter.fillRect(QRectF(0, rowHeight, width(), 1), look().line);
    drawRows(painter, rowHeight + 2, rowHeight, tonesOf(shown),
             [&](int row, const QRectF& box) { drawCells(rows[row + 1], box); });
}

void PictureView::drawContent(QPainter& painter, const Listing& listing) {
    const QFont remarkFont = look().font(look().scaled(12));
    const auto remarkWidth = [&](const Listing::Line& line) {
        return line.remark.empty()
                   ? 0
                   : QFontMetricsF(remarkFont).horizontalAdvance(files::words(line.remark)) +
                         look().scaled(8);
    };
    // The type is as large as fits. Below a legible size, lines wrap and scroll instead.
    constexpr qreal pitch = 1.4;
    QFont font = look().font(100);
    font.setFamily(look().codeFamily);
    const qreal aspect = QFontMetricsF(font).horizontalAdvance('0') / 100;
    const qreal room = width() - look().scaled(13);
    qreal size = height() / pitch / std::max(static_cast<qreal>(listing.lines.size()), 1.0);
    for (const Listing::Line& line : listing.lines) {
        const auto length = static_cast<qreal>(QString::fromStdString(line.text).size() + 1);
        size = std::min(size, (room - remarkWidth(line)) / aspect / length);
    }
    font.setPixelSize(static_cast<int>(std::clamp(size, look().scaled(12), look().scaled(16))));
    const QFontMetricsF metrics(font);
    const std::vector<Listing::Line> rows =
        wrapped(listing, std::max(8, static_cast<int>(room / metrics.horizontalAdvance('0'))));
    drawRows(painter, 0, std::floor(font.pixelSize() * pitch), tonesOf(rows),
             [&](int row, const QRectF& box) {
                 const QString text = QString::fromStdString(rows[row].text);
                 painter.setFont(font);
                 painter.drawText(box, Qt::AlignVCenter, text);
                 if (metrics.horizontalAdvance(text) + remarkWidth(rows[row]) <= room) {
                     painter.setFont(remarkFont);
                     painter.setPen(look().muted);
                     painter.drawText(box.adjusted(0, 0, -look().scaled(4), 0),
                                      Qt::AlignVCenter | Qt::AlignRight,
                                      files::words(rows[row].remark));
                 }
             });
}

void PictureView::drawContent(QPainter& painter, const Bars& bars) const {
    QRectF area = paintKey(painter, look(), boundingRect(), bars.key);
    painter.setFont(look().smallFont());
    painter.setPen(look().muted);
    area.setTop(drawLabel(painter, {0, 0}, Qt::AlignRight | Qt::AlignBottom, files::words(bars.up))
                    .bottom() +
                2);
    area.setBottom(
        drawLabel(painter, {width() / 2, area.bottom()}, Qt::AlignTop, files::words(bars.across))
            .top() -
        look().scaled(11));
    const auto count = static_cast<double>(bars.heights.size());
    const Chart chart(painter, look(), area, {0, count, false}, scaleOf(bars), false);
    labelBars(painter, chart, bars);
    // Plain bars go first, so that a marked one is never hidden where bars are thinner than a
    // pixel.
    for (const bool marked : {false, true}) {
        for (int index = 0; index < std::ssize(bars.heights); ++index) {
            const Tone tone = index < std::ssize(bars.tones) ? bars.tones[index] : Tone::Plain;
            if ((tone > Tone::Faint) == marked) {
                QRectF bar = QRectF(chart.at(index, bars.heights[index]), chart.at(index + 1, 0))
                                 .normalized();
                bar.setWidth(std::max(bar.width() > 4 ? bar.width() * 0.8 : bar.width(),
                                      marked ? 2.0 : 1.0));
                painter.fillRect(bar, look().colourOf(tone));
            }
        }
    }
    for (const Bars::Level& level : bars.levels) {
        const QLineF line(chart.at(0, level.height), chart.at(count, level.height));
        painter.setPen(QPen(look().ink, look().scaled(1.2), Qt::DashLine));
        painter.drawLine(line);
        drawLabel(painter, line.p2(), Qt::AlignLeft | Qt::AlignTop, files::words(level.name));
    }
}

void PictureView::drawContent(QPainter& painter, const Graph& graph) const {
    paintGraph(painter, look(), boundingRect(), graph, run().namer());
}

} // namespace tansaku
