#include "tests/tour/text_recorder.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QQuickPaintedItem>

#include <span>

namespace tansaku {
namespace {

/// From the start of the baseline. Shaping is slow, and a board repeats a few digits many times.
QRectF inkOf(const QTextItem& item) {
    static QHash<std::pair<QFont, QString>, QRectF> known;
    const std::pair key(item.font(), item.text());
    if (!known.contains(key)) {
        known.insert(key, QFontMetricsF(key.first).tightBoundingRect(key.second));
    }
    const QRectF ink = known.value(key);
    return {0, ink.top(), item.width(), ink.height()};
}

/// A surface that draws nothing. It claims every feature, so that Qt hands text over as text.
class TextRecorder : public QPaintDevice, public QPaintEngine {
public:
    explicit TextRecorder(QSizeF size) : QPaintEngine(AllFeatures), size_(size) {}

    std::vector<PaintedText> texts;

    [[nodiscard]] QPaintEngine* paintEngine() const override {
        return const_cast<TextRecorder*>(this);
    }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform transform = painter()->combinedTransform();
        // A text comes in a piece for each script and font, each from where the last one ended.
        const bool continues = QLineF(transform.map(start), pen_).length() < 0.02;
        pen_ = transform.map(start + QPointF(item.width(), 0));
        const QRectF box = item.text().trimmed().isEmpty()
                               ? QRectF()
                               : transform.mapRect(inkOf(item).translated(start));
        if (continues && !texts.empty()) {
            texts.back().text += item.text();
            texts.back().box |= box;
            return;
        }
        QRectF clip({}, size_);
        if (painter()->hasClipping()) {
            clip &= transform.mapRect(painter()->clipBoundingRect());
        }
        texts.push_back({item.text(), box, clip});
    }

    void drawRects(const QRectF* boxes, int count) override {
        for (const QRectF& box : std::span(boxes, count)) {
            if (mayHideText(box)) {
                QPainterPath path;
                path.addRect(box);
                hideUnder(path);
            }
        }
    }
    void drawPath(const QPainterPath& path) override {
        if (mayHideText(path.controlPointRect())) {
            hideUnder(path);
        }
    }

    void drawLines(const QLineF* /*lines*/, int /*count*/) override {}
    void drawEllipse(const QRectF& /*box*/) override {}
    void drawPoints(const QPointF* /*points*/, int /*count*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return qCeil(size_.width());
        case PdmHeight:
            return qCeil(size_.height());
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return QImage(1, 1, QImage::Format_RGB32).logicalDpiY();
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    /// Only something as large as a card is put over words on purpose.
    [[nodiscard]] bool mayHideText(const QRectF& box) const {
        return !texts.empty() && box.width() > 80 && box.height() > 30 &&
               painter()->brush().isOpaque() && painter()->opacity() == 1;
    }

    void hideUnder(const QPainterPath& path) {
        const QPainterPath cover = painter()->combinedTransform().map(path);
        std::erase_if(texts, [&](const PaintedText& text) { return cover.contains(text.box); });
    }

    QSizeF size_;
    QPointF pen_{-1e9, 0};
};

} // namespace

std::vector<PaintedText> textsPaintedBy(QQuickPaintedItem& view) {
    TextRecorder recorder(view.size());
    QPainter painter(&recorder);
    view.paint(&painter);
    painter.end();
    return std::move(recorder.texts);
}

} // namespace tansaku
