#include "app/views/export/page_exporter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QQuickWindow>
#include <QScopedValueRollback>

namespace tansaku {
namespace {

constexpr int dotsPerInch = 96;

QPageSize pageSizeOf(bool letter) {
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

/// They are fitted to the device's paper, which a printer may have of another size.
bool paintPages(QPagedPaintDevice& device, QSizeF paper,
                const std::vector<PageExporter::Page>& pages, const std::stop_token& stop) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const qreal scale = std::min(device.width() / paper.width(), device.height() / paper.height());
    painter.scale(scale, scale);
    for (std::size_t page = 0; page < pages.size() && !stop.stop_requested(); ++page) {
        if (page > 0) {
            device.newPage();
        }
        pages[page](painter);
    }
    return painter.end();
}

} // namespace

PageExporter::PageExporter(QObject* parent) : Exporter(parent), letter(usesLetterPaper()) {}

PageExporter::~PageExporter() {
    delete printDialog_;
}

QSizeF PageExporter::paper() const {
    return pageSizeOf(letter).size(QPageSize::Inch) * dotsPerInch;
}

std::function<std::vector<PageExporter::Page>(const ExportControl&)> PageExporter::selectionJob() {
    return [job = pagesJob(false), keyAlone = savingKey_,
            keyFollows = withKey && !keyApart](const ExportControl& control) {
        Pages pages = job(control);
        if (keyFollows) {
            pages.asked.insert(pages.asked.end(), pages.key.begin(), pages.key.end());
        }
        return keyAlone ? pages.key : pages.asked;
    };
}

void PageExporter::saveKey(const QUrl& file) {
    const QScopedValueRollback saving(savingKey_, true);
    save(file, "pdf");
}

Exporter::SaveJob PageExporter::saveJob(const QString& /*format*/) {
    return [job = selectionJob(), name = title, size = pageSizeOf(letter),
            sheet = paper()](const ExportControl& control) {
        const std::vector<Page> pages = job(control);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setTitle(name);
        writer.setCreator("Tansaku");
        writer.setResolution(dotsPerInch);
        writer.setPageLayout(QPageLayout(size, QPageLayout::Portrait, {}));
        paintPages(writer, sheet, pages, control.stop);
        return buffer.data();
    };
}

Exporter::PreviewJob PageExporter::previewJob() {
    return [job = pagesJob(true), sheet = paper(), ground = look->card,
            keyed = withKey](const ExportControl& control) {
        Pages pages = job(control);
        pages.asked.resize(std::min<std::size_t>(pages.asked.size(), 1));
        if (keyed && !pages.key.empty()) {
            pages.asked.push_back(pages.key.front());
        }
        QList<QImage> images;
        for (const Page& page : pages.asked) {
            if (!control.stop.stop_requested()) {
                images << paintedImage(sheet, 1.5, ground, page);
            }
        }
        return images;
    };
}

void PageExporter::print(QQuickItem* opener) {
    if (printDialog_ != nullptr) {
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(pageSizeOf(letter));
    printer->setDocName(title);
    auto* dialog = new QPrintDialog(printer.get());
    printDialog_ = dialog;
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::finished, this, [=, this, window = opener->window()](int result) {
        dialog->deleteLater();
        // Without a window manager, nothing else gives the keyboard back.
        window->requestActivate();
        if (result != QDialog::Accepted) {
            return;
        }
        run(tr("Print job"), tr("Printed."),
            [printer, job = selectionJob(), sheet = paper()](const ExportControl& control) {
                const std::vector<Page> pages = job(control);
                printer->setFullPage(true);
                if (!control.stop.stop_requested() &&
                    !paintPages(*printer, sheet, pages, control.stop)) {
                    throw ExportProblem(tr("The printer did not take the pages."));
                }
                return std::optional<QString>();
            });
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(opener->window());
    dialog->show();
    dialog->activateWindow();
}

} // namespace tansaku
