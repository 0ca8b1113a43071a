#include "app/views/export/recorded.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <span>

namespace tansaku {
namespace {

/// A surface that draws nothing. It claims every feature, so that Qt hands each shape over as it
/// is.
class StrokeRecorder : public QPaintDevice, public QPaintEngine {
public:
    explicit StrokeRecorder(QSizeF size) : QPaintEngine(AllFeatures), size_(size.toSize()) {}

    std::vector<Recorded::Stroke> strokes;

    [[nodiscard]] QPaintEngine* paintEngine() const override {
        return const_cast<StrokeRecorder*>(this);
    }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }

    void updateState(const QPaintEngineState& changes) override {
        const QPainter& now = *painter();
        strokes.emplace_back([pen = now.pen(), brush = now.brush(), opacity = now.opacity(),
                              own = now.worldTransform()](QPainter& onto, const QTransform& base) {
            onto.setPen(pen);
            onto.setBrush(brush);
            onto.setOpacity(opacity);
            onto.setWorldTransform(own * base);
        });
        if (changes.state().testAnyFlags(DirtyClipEnabled | DirtyClipPath | DirtyClipRegion)) {
            add([clips = now.hasClipping(), box = now.clipBoundingRect()](QPainter& onto) {
                onto.setClipRect(box, clips ? Qt::ReplaceClip : Qt::NoClip);
            });
        }
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        add([start, font = item.font(), text = item.text()](QPainter& onto) {
            onto.setFont(font);
            onto.drawText(start, text);
        });
    }
    void drawPath(const QPainterPath& path) override {
        add([path](QPainter& onto) {
            // Drawing a path writes to a cache in it, which two threads must not share.
            QPainterPath own;
            own.addPath(path);
            own.setFillRule(path.fillRule());
            onto.drawPath(own);
        });
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        const std::span corners(points, count);
        add([polygon = QPolygonF(QList<QPointF>(corners.begin(), corners.end())),
             mode](QPainter& onto) {
            mode == PolylineMode ? onto.drawPolyline(polygon)
                                 : onto.drawPolygon(polygon, mode == OddEvenMode ? Qt::OddEvenFill
                                                                                 : Qt::WindingFill);
        });
    }
    void drawRects(const QRectF* boxes, int count) override {
        for (const QRectF& box : std::span(boxes, count)) {
            add([box](QPainter& onto) { onto.drawRect(box); });
        }
    }
    void drawEllipse(const QRectF& box) override {
        add([box](QPainter& onto) { onto.drawEllipse(box); });
    }
    void drawImage(const QRectF& to, const QImage& image, const QRectF& from,
                   Qt::ImageConversionFlags /*flags*/) override {
        add([=](QPainter& onto) { onto.drawImage(to, image, from); });
    }
    void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override {
        drawImage(to, pixmap.toImage(), from, {});
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric asked) const override {
        constexpr int dotsPerInch = 96;
        if (asked == PdmWidth || asked == PdmHeight) {
            return asked == PdmWidth ? size_.width() : size_.height();
        }
        if (asked == PdmDevicePixelRatioScaled) {
            return static_cast<int>(devicePixelRatioFScale());
        }
        return asked >= PdmDpiX && asked <= PdmPhysicalDpiY ? dotsPerInch : 1;
    }

private:
    template <class Draw> void add(const Draw& draw) {
        strokes.emplace_back([draw](QPainter& onto, const QTransform&) { draw(onto); });
    }

    QSize size_;
};

} // namespace

Recorded::Recorded(QSizeF size, const std::function<void(QPainter&)>& paint) : size_(size) {
    StrokeRecorder recorder(size);
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    strokes_ = std::make_shared<const std::vector<Stroke>>(std::move(recorder.strokes));
}

void Recorded::play(QPainter& painter) const {
    const QTransform base = painter.worldTransform();
    painter.save();
    for (const Stroke& stroke : *strokes_) {
        stroke(painter, base);
    }
    painter.restore();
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
