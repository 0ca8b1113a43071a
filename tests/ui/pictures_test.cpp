#include "app/studio/documents/library.h"
#include "app/views/painted_view.h"
#include "app/views/pictures/picture_painter.h"
#include "tests/support/recording.h"
#include "tests/ui/window_test.h"

#include <QPaintEngine>

namespace tansaku {
namespace {

/// Paints nothing, and notes where each piece of text would go.
class TextCatcher : public QPaintDevice, QPaintEngine {
public:
    struct Piece {
        QString text;
        QRectF box;
    };

    TextCatcher() : QPaintEngine(AllFeatures) {}

    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] QPaintEngine* paintEngine() const override {
        return const_cast<TextCatcher*>(this);
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled) {
            return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        }
        return metric == PdmWidth || metric == PdmHeight ? 4000 : 96;
    }

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const qreal size = painter()->font().pixelSize();
        pieces_.push_back({item.text(), QRectF(baseline.x(), baseline.y() - (0.75 * size),
                                               item.width(), 0.9 * size)
                                            .adjusted(0.6, 0, -0.6, 0)});
    }

    std::vector<Piece> pieces_;
};

/// What is wrong with the labels of a picture in a panel of that size, or nothing.
QString faultOf(const Picture& picture, const Look& look, QSizeF size, const Namer& namer) {
    TextCatcher catcher;
    QPainter painter(&catcher);
    RowScroll scroll;
    paintPicture(painter, look, size, picture, namer, scroll);
    const std::vector<TextCatcher::Piece>& pieces = catcher.pieces();
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        if (piece->box.isValid() && !QRectF({}, size).contains(piece->box)) {
            return piece->text + " is clipped";
        }
        for (auto other = pieces.begin(); other != piece; ++other) {
            if (piece->box.isValid() && other->box.isValid() && piece->box.intersects(other->box)) {
                return piece->text + " overlaps " + other->text;
            }
        }
    }
    return {};
}

struct Sample {
    std::string where;
    std::shared_ptr<const Picture> picture;
    Namer namer;
};

void addSamples(std::vector<Sample>& samples, const files::Document& document,
                const Description& engine) {
    const Goal goal = engine.supports(document.view->goal) ? document.view->goal : engine.goals[0];
    const testing::Recording recording(
        document.puzzle, engine.id,
        {.goal = goal, .nodeLimit = engine.id == "tensor" ? 9000U : 150U});
    const StepNumber last = recording.trace.lastStep();
    for (const StepNumber step : {StepNumber{2}, last / 3, (2 * last / 3) + 1, last}) {
        for (const auto& picture : recording.trace.frameAt(step).pictures) {
            if (picture) {
                samples.push_back({std::string(engine.id) + " on " + document.title.toStdString() +
                                       ", step " + std::to_string(step),
                                   picture, namerOf(document.puzzle)});
            }
        }
    }
}

using Pictures = WindowTest;

TEST_F(Pictures, NoLabelIsClippedOrLiesOnAnother) {
    std::vector<Sample> samples;
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Description* engine : enginesOf(kind)) {
            for (const BuiltIn& builtIn : roomOf(kind).builtIns()) {
                if (!engine->pictures.empty() &&
                    (builtIn.id == engine->showcase ||
                     builtIn.id == roomOf(kind).builtIns().front().id)) {
                    addSamples(samples, builtIn.document, *engine);
                }
            }
        }
    }
    // An axis with long numbers at both ends, as Grover's has on a large grid.
    samples.push_back({"small amplitudes",
                       std::make_shared<const Picture>(Bars{.across = {"across"},
                                                            .up = {"up"},
                                                            .heights = {0.00021F, -0.00025F},
                                                            .labels = {"1", "16,777,216"}}),
                       {}});
    const Look& look = *qobject_cast<PaintedView*>(find("board"))->lookObject();
    for (const char* language : {"ja", "ko", "en"}) {
        studio().preferences()->setProperty("language", language);
        for (const auto& [where, picture, namer] : samples) {
            // The two panels of this window, and one of two on a slide.
            for (const QSizeF size : {QSizeF(372, 250), QSizeF(256, 250), QSizeF(500, 160)}) {
                EXPECT_EQ(faultOf(*picture, look, size, namer), "")
                    << where << ", " << language << ", width " << size.width();
            }
        }
    }
}

} // namespace
} // namespace tansaku
