#include "app/views/export/exporter.h"

#include "app/files/saving.h"
#include "app/studio/documents/exports_under_way.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>

namespace tansaku {

std::shared_ptr<const Look> frozenCopy(const Look& look, qreal scale) {
    auto copy = std::make_shared<Look>();
    copy->adopt(look);
    copy->scale = scale;
    // It belongs to no thread, so whichever lets go of it last may destroy it.
    copy->moveToThread(nullptr);
    return copy;
}

bool usesLetterPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada;
}

QImage paintedImage(QSizeF size, qreal density, const QColor& background,
                    const std::function<void(QPainter&)>& paint) {
    QImage image((size * density).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(background);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(density, density);
    paint(painter);
    return image;
}

void drawFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                QFont font) {
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const int smallest = font.pixelSize() * 6 / 10;
    QString shown = text;
    for (qsizetype kept = text.size(); kept > 0;) {
        painter.setFont(font);
        const QRectF needed = painter.boundingRect(box, flags, shown);
        if (needed.width() <= box.width() + 1 && needed.height() <= box.height() + 1) {
            break;
        }
        if (font.pixelSize() > smallest) {
            font.setPixelSize(font.pixelSize() - 1);
        } else {
            kept = std::min<qsizetype>(kept * 9 / 10, 1000);
            shown = text.left(kept - static_cast<int>(text[kept].isLowSurrogate())) + u'…';
        }
    }
    painter.drawText(box, flags | Qt::TextDontClip, shown);
}

Exporter::Exporter(QObject* parent) : QObject(parent) {
    // Settings often change several at a time, and one preview serves them all.
    connect(this, &Exporter::changed, this, [this] {
        if (!std::exchange(previewDue_, true)) {
            QMetaObject::invokeMethod(this, &Exporter::updatePreview, Qt::QueuedConnection);
        }
    });
    connect(&previewing_, &BackgroundTask::busyChanged, this, &Exporter::previewChanged);
    for (const BackgroundTask* task : {&saving_, &previewing_}) {
        connect(task, &BackgroundTask::failed, this,
                [this](const QString& message) { say(message, true); });
    }
    connect(&saving_, &BackgroundTask::failed, this, [this] { endSaving(false); });
}

Exporter::~Exporter() {
    endSaving(false);
}

void Exporter::endSaving(bool saved) {
    ExportsUnderWay::instance().end(std::exchange(fileName_, {}), saved);
}

void Exporter::say(const QString& report, bool failed) {
    report_ = report;
    failed_ = failed;
    emit advanced();
}

void Exporter::updatePreview() {
    previewDue_ = false;
    say({}, false);
    using Result = std::pair<QList<QImage>, QString>;
    previewing_.start(
        [work = previewJob()](const std::stop_token& stop) -> Result {
            try {
                return {work ? work({stop, [](double) {}}) : QList<QImage>(), {}};
            } catch (const ExportProblem& problem) {
                return {{}, problem.message};
            }
        },
        [this](const Result& result) {
            preview_ = result.first;
            emit previewChanged();
            if (!result.second.isEmpty()) {
                say(result.second, true);
            }
        });
}

void Exporter::save(const QUrl& file, const QString& format) {
    const QString ending = QFileInfo(file.fileName()).suffix().toLower();
    if (!formats().contains(format)) {
        return;
    }
    run(file.fileName(), tr("Saved as %1.").arg(file.fileName()),
        [work = saveJob(formats().contains(ending) ? ending : format),
         path = file.toLocalFile()](const ExportControl& control) {
            const QByteArray bytes = work(control);
            return control.stop.stop_requested() ? std::nullopt
                                                 : files::saveAtomically(path, bytes);
        });
}

void Exporter::run(const QString& name, const QString& success, const Delivery& work) {
    endSaving(false);
    fileName_ = name;
    ExportsUnderWay::instance().begin(fileName_);
    progress_ = 0;
    saving_.start(
        [this, work](const std::stop_token& stop) -> std::optional<QString> {
            // The task is stopped on the GUI thread before this object goes, so there the test is
            // safe.
            const auto progress = [&](double share) {
                QMetaObject::invokeMethod(QCoreApplication::instance(), [this, stop, share] {
                    if (!stop.stop_requested()) {
                        progress_ = share;
                        emit advanced();
                    }
                });
            };
            try {
                return work({stop, progress});
            } catch (const ExportProblem& problem) {
                return problem.message;
            }
        },
        [this, success](const std::optional<QString>& problem) {
            say(problem.value_or(success), problem.has_value());
            endSaving(!problem);
        });
    say({}, false);
}

void Exporter::cancel() {
    saving_.cancel();
    endSaving(false);
    say({}, false);
}

ExportPreview::ExportPreview(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &ExportPreview::exporterChanged, this, [this] {
        connect(exporter_, &Exporter::previewChanged, this, &ExportPreview::invalidate);
    });
}

void ExportPreview::draw(QPainter& painter) {
    if (exporter_ == nullptr || exporter_->preview().isEmpty()) {
        return;
    }
    const QList<QImage>& pages = exporter_->preview();
    const qreal gap = look().scaled(12);
    const auto count = static_cast<qreal>(pages.size());
    const QSize each =
        pages.front().size().scaled(static_cast<int>((width() - gap) / count - gap),
                                    static_cast<int>(height() - (2 * gap)), Qt::KeepAspectRatio);
    const QPointF extent((each.width() + gap) * count - gap, each.height());
    QRect place((boundingRect().center() - (extent / 2)).toPoint(), each);
    for (const QImage& page : pages) {
        painter.fillRect(place.adjusted(-1, -1, 1, 1), look().line);
        // The painter's own scaling skips pixels, and thin lines with them.
        painter.drawImage(place, page.scaled(each * painter.device()->devicePixelRatio(),
                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        place.translate(each.width() + qRound(gap), 0);
    }
}

} // namespace tansaku
