#include "app/views/export/svg_writing.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace tansaku {

QByteArray svgOfPainting(QSizeF size, const Look& look,
                         const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Tansaku");
    generator.setDescription({});
    constexpr int dotsPerInch = 96;
    generator.setResolution(dotsPerInch);
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF({}, size));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // A computer without the fonts would fall back on one with serifs.
    QByteArray text = buffer.data();
    for (const auto& [family, generic] :
         {std::pair{look.fontFamily, ", sans-serif"}, {look.codeFamily, ", monospace"}}) {
        const QByteArray named = "font-family=\"" + family.toUtf8();
        text.replace(named, named + generic);
    }
    return text;
}

} // namespace tansaku
