#include "app/views/export/picture_maker.h"

#include "app/reports/experiment_report.h"
#include "app/views/boards/board_view.h"
#include "app/views/export/recorded.h"
#include "app/views/export/svg_writing.h"
#include "app/views/export/tree_export.h"
#include "app/views/panels/experiment_plot.h"

#include <QAccessible>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItemGrabResult>
#include <QQuickWindow>
#include <QSvgRenderer>

namespace tansaku {
namespace {

using Paint = std::function<void(QPainter&)>;

constexpr qreal border = 16;
/// Of a PNG's longer side, unless the picture needs more to be read.
constexpr qreal printablePixels = 2400;
constexpr qreal previewPixels = 1600;

struct Painting {
    QSizeF size;
    QColor background;
    Paint paint;

    /// The same, with an even border round whatever it draws.
    [[nodiscard]] Painting trimmed() const {
        const QImage ink = paintedImage(size, 1, Qt::transparent, paint);
        QRect used;
        for (int y = 0; y < ink.height(); ++y) {
            for (int x = 0; x < ink.width(); ++x) {
                if (ink.pixel(x, y) != 0) {
                    used |= QRect(x, y, 1, 1);
                }
            }
        }
        const QRectF kept = QRectF(used).adjusted(-border, -border, border, border);
        return {kept.size(), background, [kept, whole = paint](QPainter& painter) {
                    painter.translate(-kept.topLeft());
                    whole(painter);
                }};
    }

    [[nodiscard]] QImage image() const {
        const qreal longer = std::max(size.width(), size.height());
        return paintedImage(size, std::max(1.5, printablePixels / longer), background, paint);
    }

    [[nodiscard]] QList<QImage> preview() const {
        const qreal longer = std::max(size.width(), size.height());
        return {paintedImage(size, previewPixels / longer, background, paint)};
    }

    [[nodiscard]] QByteArray svg(const Look& look) const {
        return svgOfPainting(size, look, [&](QPainter& painter) {
            painter.fillRect(QRectF({}, size), background);
            paint(painter);
        });
    }
};

Painting paintingOf(const Stage& stage, const Look& look) {
    // A legend stands beside its board.
    const bool wide = stage.wide() || !stage.portrait().highlight.legend.empty();
    const QSizeF size = wide ? QSizeF(960, 640) : QSizeF(720, 720);
    return {
        size, look.card,
        [scene = stage.portrait(), settings = stage.viewState()->settings(), size,
         style = frozenCopy(look, 1.2)](QPainter& painter) {
            const Pointer pointer;
            BoardPainter::of({scene, pointer, *style, QRectF({}, size), settings})->paint(painter);
        }};
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    if (!image.convertedTo(QImage::Format_RGB32).save(&buffer, "PNG")) {
        throw ExportProblem(PictureMaker::tr("The picture could not be made."));
    }
    return buffer.data();
}

/// A room's 3D view, which has a `pictureName`, and can be drawn more finely than on screen.
bool isScene3D(const QQuickItem& item) {
    return item.property("sharpness").isValid();
}

/// Empty for an item that is no picture.
QString nameOf(QQuickItem& item) {
    if (isScene3D(item)) {
        return item.property("pictureName").toString();
    }
    if (const auto* board = qobject_cast<BoardView*>(&item)) {
        if (board->stage() == nullptr || !board->stage()->scene().puzzle) {
            return {};
        }
        return board->stage()->room()->board(*board->stage()->scene().puzzle).name;
    }
    if (const auto* tree = qobject_cast<TreeCanvas*>(&item)) {
        return tree->picture().shapes.empty() ? QString() : PictureMaker::tr("Search tree");
    }
    if (const auto* plot = qobject_cast<ExperimentPlot*>(&item)) {
        return plot->results() == nullptr ? QString() : PictureMaker::tr("Experiment");
    }
    const QAccessibleInterface* described = qobject_cast<PaintedView*>(&item) != nullptr
                                                ? QAccessible::queryAccessibleInterface(&item)
                                                : nullptr;
    return described != nullptr && (described->role() == QAccessible::Chart ||
                                    described->role() == QAccessible::Graphic)
               ? described->text(QAccessible::Name)
               : QString();
}

} // namespace

void PictureMaker::gather(QQuickItem* item) {
    if (!item->isVisible()) {
        return;
    }
    if (const QString name = nameOf(*item); !name.isEmpty()) {
        items_ << item;
        names_ << name;
    }
    for (QQuickItem* child : item->childItems()) {
        gather(child);
    }
}

void PictureMaker::survey(QQuickItem* root) {
    items_.clear();
    names_.clear();
    gather(root);
    // The lanes of a race have a board each.
    const QStringList plain = names_;
    for (int index = 0; index < plain.size(); ++index) {
        if (plain.count(plain[index]) > 1) {
            names_[index] = tr("%1 (%2)").arg(
                plain[index], QString::number(plain.first(index + 1).count(plain[index])));
        }
    }
    choose(0);
}

void PictureMaker::choose(int index) {
    subject_ = index;
    saveJobs_.clear();
    previewJob_ = {};
    grab_.reset();
    QQuickItem* item = items_.value(index);
    if (const auto* board = qobject_cast<BoardView*>(item)) {
        takeBoard(*board);
    } else if (const auto* tree = qobject_cast<TreeCanvas*>(item)) {
        takeTree(*tree);
    } else if (const auto* plot = qobject_cast<ExperimentPlot*>(item)) {
        takeExperiment(*plot);
    } else if (auto* view = qobject_cast<PaintedView*>(item)) {
        takePaintedView(*view);
    } else if (item != nullptr) {
        takeScene3D(*item);
    }
    emit changed();
}

void PictureMaker::takePainting(QSizeF size, const Paint& paint) {
    const Painting painting{size, look->card, paint};
    saveJobs_["png"] = [painting](const ExportControl&) {
        return pngOf(painting.trimmed().image());
    };
    saveJobs_["svg"] = [painting, style = frozenCopy(*look, 1)](const ExportControl&) {
        return painting.trimmed().svg(*style);
    };
    previewJob_ = [painting](const ExportControl&) { return painting.trimmed().preview(); };
}

void PictureMaker::takeBoard(const BoardView& board) {
    const Painting painting = paintingOf(*board.stage(), *look);
    takePainting(painting.size, painting.paint);
}

void BoardCopier::copy(Stage* stage, Look* look) {
    if (stage == nullptr || !stage->scene().puzzle) {
        return;
    }
    task_.start([painting = paintingOf(*stage, *look)](
                    const std::stop_token&) { return painting.trimmed().preview().front(); },
                [this](const QImage& image) {
                    QGuiApplication::clipboard()->setImage(image.convertedTo(QImage::Format_RGB32));
                    emit copied();
                });
}

void PictureMaker::takeTree(const TreeCanvas& tree) {
    const std::shared_ptr<const Look> style = frozenCopy(*look, 1);
    const TreePrint print(tree, *style);
    takePainting(print.size, [print, style](QPainter& painter) { print.paint(painter, *style); });
    if (tree.runObject() == nullptr || !tree.runObject()->exists()) {
        return;
    }
    const Run& run = *tree.runObject();
    TreePicture whole;
    whole.current = run.frame().node;
    whole.shapes =
        run.read([&](const Trace& trace) { return everyNode(trace.tree(), run.frame()); });
    saveJobs_["dot"] = [whole, style, namer = run.namer()](const ExportControl&) {
        return graphvizOf(whole, *style, namer);
    };
}

void PictureMaker::takeExperiment(const ExperimentPlot& plot) {
    constexpr QSizeF size(880, 540);
    const Painting painting{size, look->card,
                            [svg = plot.svg(size, false), size](QPainter& painter) {
                                QSvgRenderer(svg).render(&painter, QRectF({}, size));
                            }};
    saveJobs_["png"] = [painting](const ExportControl&) {
        return pngOf(painting.trimmed().image());
    };
    saveJobs_["svg"] = [svg = plot.svg(size, true)](const ExportControl&) { return svg; };
    // Without a byte order mark, Excel reads the titles in the system's old encoding.
    saveJobs_["csv"] = [results = *plot.results()](const ExportControl&) {
        return QByteArray("\xef\xbb\xbf" + reports::csvOf(results));
    };
    previewJob_ = [painting](const ExportControl&) { return painting.preview(); };
}

void PictureMaker::takePaintedView(PaintedView& view) {
    const Recorded recorded(view.size(), [&](QPainter& painter) { view.paint(&painter); });
    takePainting(view.size(), [recorded](QPainter& painter) { recorded.play(painter); });
}

void PictureMaker::takeScene3D(QQuickItem& scene) {
    const qreal sharpness = std::max(1.0, 1600 / std::max(scene.width(), scene.height()));
    scene.setProperty("sharpness", sharpness);
    const QSharedPointer<QQuickItemGrabResult> grab =
        scene.grabToImage((scene.size() * sharpness).toSize());
    grab_ = std::make_unique<QObject>();
    connect(grab_.get(), &QObject::destroyed, &scene,
            [&scene] { scene.setProperty("sharpness", 1); });
    if (grab.isNull()) {
        return;
    }
    // The render thread works on a grab until it is ready, even if it is no longer wanted.
    auto* keeper = new QObject(scene.window());
    keeper->setProperty("grab", QVariant::fromValue(grab));
    connect(grab.get(), &QQuickItemGrabResult::ready, keeper, &QObject::deleteLater);
    const auto take = [this, result = grab.get()] {
        const QImage image = result->image();
        const Painting painting{image.size(), look->card, [image](QPainter& painter) {
                                    painter.drawImage(image.rect(), image);
                                }};
        const auto flat = [painting] {
            const Painting kept = painting.trimmed();
            return paintedImage(kept.size, 1, kept.background, kept.paint);
        };
        saveJobs_["png"] = [flat](const ExportControl&) { return pngOf(flat()); };
        previewJob_ = [flat](const ExportControl&) { return QList{flat()}; };
        emit changed();
    };
    connect(grab.get(), &QQuickItemGrabResult::ready, grab_.get(), take);
}

} // namespace tansaku
