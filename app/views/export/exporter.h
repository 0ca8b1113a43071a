#pragma once

#include "app/studio/background_task.h"
#include "app/views/painted_view.h"

#include <QImage>
#include <QUrl>

namespace tansaku {

/// Why a file cannot be made, in words for the person who asked.
struct ExportProblem : std::exception {
    explicit ExportProblem(QString words) : message(std::move(words)) {}

    QString message;
};

/// What the making of a file is told, and can tell, while it runs off the GUI thread.
struct ExportControl {
    std::stop_token stop;
    /// From 0 to 1.
    std::function<void(double)> progress;
};

/// A copy that no change of theme reaches, for painting on another thread.
std::shared_ptr<const Look> frozenCopy(const Look& look, qreal scale);

/// Whether this computer's country prints on US Letter, and not on A4.
bool usesLetterPaper();

/// Paints on a blank image of that size times `density`.
QImage paintedImage(QSizeF size, qreal density, const QColor& background,
                    const std::function<void(QPainter&)>& paint);

/// Wrapped text, in that font or a smaller one that fits. What is too long even then is cut.
void drawFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                QFont font);

/// Makes one kind of file, and a preview of it, off the GUI thread.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class.")
    Q_PROPERTY(tansaku::Look* look MEMBER look NOTIFY changed REQUIRED)
    Q_PROPERTY(QList<QString> formats READ formats NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY advanced)

    Q_PROPERTY(qreal progress MEMBER progress_ NOTIFY advanced)
    Q_PROPERTY(QString report MEMBER report_ NOTIFY advanced)
    Q_PROPERTY(bool failed MEMBER failed_ NOTIFY advanced)
    Q_PROPERTY(bool previewing READ previewing NOTIFY previewChanged)

public:
    explicit Exporter(QObject* parent = nullptr);
    ~Exporter() override;

    /// File name extensions. None while there is nothing to save.
    [[nodiscard]] virtual QStringList formats() const = 0;
    [[nodiscard]] bool busy() const { return saving_.busy(); }
    [[nodiscard]] bool previewing() const { return previewing_.busy(); }
    /// Pages, side by side.
    [[nodiscard]] const QList<QImage>& preview() const { return preview_; }

    /// A name that ends as another of the formats does gets that one instead.
    Q_INVOKABLE void save(const QUrl& file, const QString& format);
    Q_INVOKABLE void cancel();

    Look* look = nullptr;

signals:
    /// Any setting.
    void changed();
    void advanced();
    void previewChanged();

protected:
    /// These own all that they use, may throw `ExportProblem`, and may return anything once
    /// stopped.
    using SaveJob = std::function<QByteArray(const ExportControl&)>;
    using PreviewJob = std::function<QList<QImage>(const ExportControl&)>;
    /// Makes something and takes it where it is to go. Returns why it could not.
    using Delivery = std::function<std::optional<QString>(const ExportControl&)>;

    /// With progress and a way to cancel. `name` is what it is called if the window is closed
    /// meanwhile.
    void run(const QString& name, const QString& success, const Delivery& work);

    [[nodiscard]] virtual SaveJob saveJob(const QString& format) = 0;
    /// Empty when there is nothing to show.
    [[nodiscard]] virtual PreviewJob previewJob() = 0;

private:
    void updatePreview();
    void say(const QString& report, bool failed);
    void endSaving(bool saved);

    /// The file that is being made.
    QString fileName_;
    qreal progress_ = 0;
    QString report_;
    bool failed_ = false;
    bool previewDue_ = false;
    QList<QImage> preview_;
    BackgroundTask saving_;
    BackgroundTask previewing_;
};

/// Shows an exporter's preview as sheets of paper.
class ExportPreview : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::Exporter* exporter MEMBER exporter_ NOTIFY exporterChanged REQUIRED)

public:
    explicit ExportPreview(QQuickItem* parent = nullptr);

signals:
    void exporterChanged();

protected:
    void draw(QPainter& painter) override;

private:
    QPointer<Exporter> exporter_;
};

} // namespace tansaku
