#pragma once

#include "app/views/export/exporter.h"

namespace tansaku {

/// Pages for a PDF or a printer, with an answer key that follows them or goes by itself.
class PageExporter : public tansaku::Exporter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class.")
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(bool letter MEMBER letter NOTIFY changed)
    Q_PROPERTY(bool withKey MEMBER withKey NOTIFY changed)
    Q_PROPERTY(bool keyApart MEMBER keyApart NOTIFY changed)

public:
    /// Paints in units of 1/96 inch.
    using Page = std::function<void(QPainter&)>;
    struct Pages {
        std::vector<Page> asked;
        std::vector<Page> key;
    };
    /// It owns all that it uses, may throw `ExportProblem`, and may return anything once stopped.
    using PagesJob = std::function<Pages(const ExportControl&)>;

    explicit PageExporter(QObject* parent = nullptr);
    ~PageExporter() override;

    [[nodiscard]] QStringList formats() const override { return {"pdf"}; }
    /// The key alone.
    Q_INVOKABLE void saveKey(const QUrl& file);
    /// Asks for a printer, over the window of that item. A key that goes apart is not printed.
    Q_INVOKABLE void print(QQuickItem* opener);

    QString title;
    /// Otherwise A4.
    bool letter = false;
    bool withKey = true;
    bool keyApart = false;

protected:
    [[nodiscard]] QSizeF paper() const;
    /// For a preview, it need make only what that shows.
    [[nodiscard]] virtual PagesJob pagesJob(bool preview) = 0;

    SaveJob saveJob(const QString& format) override;
    PreviewJob previewJob() override;

private:
    /// Those that go to one file or one printer.
    [[nodiscard]] std::function<std::vector<Page>(const ExportControl&)> selectionJob();

    QPointer<QObject> printDialog_;
    bool savingKey_ = false;
};

} // namespace tansaku
