#include "app/views/export/worksheet_maker.h"

#include "app/studio/documents/puzzle_list.h"
#include "app/studio/workspace.h"
#include "engine/search/random.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QQuickWindow>

#include <algorithm>

namespace tansaku {
namespace {

/// Puzzles to try before giving up on one that is new and can be solved.
constexpr int mostAttempts = 200;
constexpr int dotsPerInch = 96;

} // namespace

/// A copy of the settings, from which another thread makes the worksheet.
class WorksheetMaker::Job {
public:
    /// It ends after `most` exercises.
    Job(const WorksheetMaker& maker, int most)
        : paper_(maker.letter ? QPageSize::Letter : QPageSize::A4),
          sheet_{maker.title, paper_.size(QPageSize::Inch) * dotsPerInch, maker.perPage,
                 frozenCopy(*maker.look, 1.5)},
          generator_(maker.settingsOf(maker.room)->generator()), seed_(maker.seed),
          toGenerate_(maker.source == Generated && generator_ ? std::min(maker.count, most) : 0),
          withKey_(maker.withKey) {
        const auto take = [&](const files::Document& document) {
            const Goal goal = maker.settingsOf(&roomOf(document.puzzle))->goal();
            sheet_.exercises.push_back({document.puzzle, goal, document.title});
        };
        if (maker.source == OpenPuzzle) {
            take(maker.workspace->document());
            sheet_.exercises.resize(std::min(maker.copies, most), sheet_.exercises.front());
            // A single copy has the page to itself.
            sheet_.perPage = maker.copies == 1 ? 1 : maker.perPage;
        }
        for (int row = 0; maker.source == OpenList && row < std::min(maker.count, most); ++row) {
            if (const files::Document* document = maker.list->at(maker.firstRow - 1 + row)) {
                take(*document);
            }
        }
    }

    [[nodiscard]] QList<QImage> firstPages(const ExportControl& control) const {
        const Worksheet sheet = filled(control);
        QList<QImage> pages;
        for (int key = 0; key <= static_cast<int>(withKey_) && !control.stop.stop_requested();
             ++key) {
            pages << paintedImage(sheet.paper, 1.5, sheet.look->card, [&](QPainter& painter) {
                sheet.paintPage(painter, 0, key == 1);
            });
        }
        return pages;
    }

    [[nodiscard]] QByteArray pdf(const ExportControl& control) const {
        const Worksheet sheet = filled(control);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setTitle(sheet.title);
        writer.setCreator("Tansaku");
        writer.setResolution(dotsPerInch);
        writer.setPageLayout(QPageLayout(paper_, QPageLayout::Portrait, {}));
        paintPages(writer, sheet, control.stop);
        return buffer.data();
    }

    void print(QPrinter& printer, const ExportControl& control) const {
        const Worksheet sheet = filled(control);
        printer.setFullPage(true);
        if (!control.stop.stop_requested() && !paintPages(printer, sheet, control.stop)) {
            throw ExportProblem(tr("The printer did not take the pages."));
        }
    }

private:
    /// They are fitted to the device's paper, which a printer may have of another size.
    bool paintPages(QPagedPaintDevice& device, const Worksheet& sheet,
                    const std::stop_token& stop) const {
        QPainter painter;
        if (!painter.begin(&device)) {
            return false;
        }
        const qreal scale =
            std::min(device.width() / sheet.paper.width(), device.height() / sheet.paper.height());
        painter.scale(scale, scale);
        const int pages = sheet.pageCount() * (withKey_ ? 2 : 1);
        for (int page = 0; page < pages && !stop.stop_requested(); ++page) {
            if (page > 0) {
                device.newPage();
            }
            sheet.paintPage(painter, page % sheet.pageCount(), page >= sheet.pageCount());
        }
        return painter.end();
    }

    [[nodiscard]] Exercise generated(const Worksheet& sheet, Random& seeds,
                                     const std::stop_token& stop) const {
        for (int attempt = 0; attempt < mostAttempts && !stop.stop_requested(); ++attempt) {
            Exercise exercise = generator_(seeds.next(), stop);
            if (exercise.outcome && exercise.outcome->status == Status::Unknown) {
                break;
            }
            if ((!exercise.outcome || exercise.outcome->solution) &&
                std::ranges::count(sheet.exercises, exercise.puzzle, &Exercise::puzzle) == 0) {
                return exercise;
            }
        }
        throw ExportProblem(tr("Not enough different puzzles with a solution were found. Choose "
                               "another size or goal."));
    }

    [[nodiscard]] Worksheet filled(const ExportControl& control) const {
        Worksheet sheet = sheet_;
        const int total = std::max(toGenerate_, static_cast<int>(sheet.exercises.size()));
        if (total == 0) {
            throw ExportProblem(tr("There is no puzzle to print."));
        }
        Random seeds(seed_);
        for (int index = 0; index < total && !control.stop.stop_requested(); ++index) {
            control.progress(static_cast<double>(index) / total);
            if (toGenerate_ > 0) {
                sheet.exercises.push_back(generated(sheet, seeds, control.stop));
            }
            Exercise& exercise = sheet.exercises[index];
            if (index > 0 && exercise.puzzle == sheet.exercises[index - 1].puzzle) {
                exercise.outcome = sheet.exercises[index - 1].outcome;
            } else if ((withKey_ || roomOf(exercise.puzzle).printsTarget()) && !exercise.outcome) {
                exercise.solve(control.stop);
            }
        }
        return sheet;
    }

    QPageSize paper_;
    Worksheet sheet_;
    WorksheetSettings::Generator generator_;
    std::uint64_t seed_;
    int toGenerate_;
    bool withKey_;
};

WorksheetMaker::WorksheetMaker(QObject* parent)
    : Exporter(parent), letter(QLocale::system().territory() == QLocale::UnitedStates ||
                               QLocale::system().territory() == QLocale::Canada) {
    for (Room* each : rooms()) {
        settings_.push_back(each->makeWorksheetSettings().release());
        settings_.back()->setParent(this);
        connect(settings_.back(), &WorksheetSettings::changed, this, &Exporter::changed);
        if (!each->worksheetOptions().isEmpty()) {
            generatingRooms_ << each;
        }
    }
    room = generatingRooms_.front();
}

Room* WorksheetMaker::printedRoom() const {
    if (source == Generated || workspace == nullptr || list == nullptr) {
        return room;
    }
    const files::Document* first = source == OpenList ? list->at(0) : &workspace->document();
    return first != nullptr ? &roomOf(first->puzzle) : room;
}

void WorksheetMaker::suggest() {
    settingsOf(workspace->room())->suggestGoal(workspace->choice()->goal());
    room =
        generatingRooms_.contains(workspace->room()) ? workspace->room() : generatingRooms_.front();
    emit changed();
}

Exporter::SaveJob WorksheetMaker::saveJob(const QString& /*format*/) {
    return [job = Job(*this, total())](const ExportControl& control) { return job.pdf(control); };
}

WorksheetMaker::~WorksheetMaker() {
    delete printDialog_;
}

void WorksheetMaker::print(QQuickItem* opener) {
    if (printDialog_ != nullptr) {
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    printer->setDocName(title);
    auto* dialog = new QPrintDialog(printer.get());
    printDialog_ = dialog;
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::finished, this, [=, this, window = opener->window()](int result) {
        dialog->deleteLater();
        // Without a window manager, nothing else gives the keyboard back.
        window->requestActivate();
        if (result == QDialog::Accepted) {
            run(tr("Print job"), tr("Printed."),
                [printer, job = Job(*this, total())](const ExportControl& control) {
                    job.print(*printer, control);
                    return std::optional<QString>();
                });
        }
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(opener->window());
    dialog->show();
    dialog->activateWindow();
}

Exporter::PreviewJob WorksheetMaker::previewJob() {
    return [job = Job(*this, perPage)](const ExportControl& control) {
        return job.firstPages(control);
    };
}

} // namespace tansaku
