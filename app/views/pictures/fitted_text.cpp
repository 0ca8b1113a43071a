#include "app/views/pictures/fitted_text.h"

#include "app/views/painted_view.h"

#include <QTextLayout>

namespace tansaku {

QStringList linesOf(const QString& text, const QFont& font, qreal width) {
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        if (QFontMetricsF(font).horizontalAdvance(paragraph) <= width) {
            lines << paragraph;
            continue;
        }
        QTextLayout layout(paragraph, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WordWrap);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Qt::AlignmentFlag side) {
    const QFont wanted = painter.font();
    QFont font = wanted;
    QStringList lines;
    qreal pitch = 0;
    for (int size = wanted.pixelSize(); size >= 1; --size) {
        font.setPixelSize(size);
        lines = linesOf(text, font, box.width());
        pitch = size * 1.22;
        const QFontMetricsF metrics(font);
        if (pitch * lines.size() <= box.height() + 1 &&
            std::ranges::all_of(lines, [&](const QString& line) {
                return metrics.horizontalAdvance(line) <= box.width();
            })) {
            break;
        }
    }
    painter.setFont(font);
    QPointF anchor(box.center().x(), box.center().y() - (pitch * (lines.size() - 1) / 2));
    Qt::Alignment reach = Qt::AlignCenter;
    if (side != Qt::AlignHCenter) {
        anchor.setX(side == Qt::AlignLeft ? box.left() : box.right());
        reach = side == Qt::AlignLeft ? Qt::AlignRight : Qt::AlignLeft;
    }
    for (const QString& line : lines) {
        drawLabel(painter, anchor, reach, line);
        anchor.ry() += pitch;
    }
    painter.setFont(wanted);
}

} // namespace tansaku
