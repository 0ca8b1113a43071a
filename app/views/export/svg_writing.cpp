#include "app/views/export/svg_writing.h"

#include <QBuffer>
#include <QPicture>
#include <QSvgGenerator>

namespace tansaku {

QByteArray svgOfPainting(QSizeF size, const Look& look,
                         const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Tansaku");
    generator.setDescription({});
    generator.setResolution(Recorded::dotsPerInch());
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

Recorded::Recorded(QSizeF size, const std::function<void(QPainter&)>& paint) : size_(size) {
    QPicture picture;
    QPainter recorder(&picture);
    recorder.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paint(recorder);
    recorder.end();
    bytes_ = QByteArray(picture.data(), picture.size());
}

int Recorded::dotsPerInch() {
    return QPicture().logicalDpiX();
}

void Recorded::play(QPainter& painter) const {
    // Playing a picture moves its place in a buffer that copies share, so each use gets its own.
    QPicture picture;
    picture.setData(bytes_.constData(), bytes_.size());
    picture.play(&painter);
}

void Recorded::playIn(QPainter& painter, const QRectF& box) const {
    const qreal zoom = std::min(box.width() / size_.width(), box.height() / size_.height());
    painter.save();
    painter.translate(box.center());
    painter.scale(zoom, zoom);
    painter.translate(-size_.width() / 2, -size_.height() / 2);
    play(painter);
    painter.restore();
}

} // namespace tansaku
