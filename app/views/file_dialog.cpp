#include "app/views/file_dialog.h"

#include "app/studio/room.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QScreen>
#include <QSplitter>
#include <QTreeView>

namespace tansaku {
namespace {

QString openablePatterns() {
    QString patterns = "*.tansaku *.lesson *.txt *.csv *.tsv *.json *.xml *.html *.md";
    for (const Room* room : rooms()) {
        patterns += u' ' + room->filePatterns();
    }
    return patterns.simplified();
}

} // namespace

FileDialog::~FileDialog() {
    delete dialog_;
}

void FileDialog::open(const QString& folder, const QString& name) {
    if (dialog_ != nullptr && dialog_->isVisible()) {
        return;
    }
    auto* dialog = new QFileDialog(nullptr, title_, folder);
    dialog_ = dialog;
    const QString patterns = purpose_ == Open ? openablePatterns() : "*." + suffix_;
    const QStringList filters{filterName_ + " (" + patterns + u')', tr("All files") + " (*)"};
    dialog->setNameFilters(filters.mid(purpose_ == OpenAny ? 1 : 0));
    dialog->setOption(QFileDialog::HideNameFilterDetails, opens());
    dialog->setOption(QFileDialog::DontConfirmOverwrite, purpose_ == Append);
    dialog->setFileMode(opens() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setAcceptMode(opens() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    if (purpose_ == Append) {
        dialog->setLabelText(QFileDialog::Accept, tr("Add"));
    }
    if (!name.isEmpty()) {
        dialog->selectFile(name + u'.' + suffix_);
    }
    applyLook(*dialog);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        dialog->deleteLater();
        const QString path =
            result == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString();
        // Without a window manager, nothing else gives the keyboard back.
        window()->requestActivate();
        path.isEmpty() ? emit cancelled() : answer(path);
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(window());
    dialog->show();
    dialog->activateWindow();
}

/// Only Qt's own dialog heeds these. The platform's keeps the desktop's look.
void FileDialog::applyLook(QFileDialog& dialog) const {
    QPalette palette(look_->card, look_->paper);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, look_->ink);
        palette.setColor(QPalette::Disabled, role, look_->faint);
    }
    palette.setColor(QPalette::Base, look_->card);
    palette.setColor(QPalette::AlternateBase, look_->paper);
    palette.setColor(QPalette::Highlight, look_->accent);
    palette.setColor(QPalette::HighlightedText, look_->card);
    // For every widget, since the dialog opens windows of its own to ask and to warn.
    QApplication::setPalette(palette, "QWidget");
    QApplication::setFont(look_->font(look_->scaled(14)), "QWidget");
    dialog.resize((QSizeF(920, 520) * look_->scale)
                      .toSize()
                      .boundedTo(window()->screen()->availableSize() * 0.9));
    // Left alone, the columns and the places are too narrow for their words.
    const auto* details = dialog.findChild<QTreeView*>();
    auto* splitter = dialog.findChild<QSplitter*>();
    if (details != nullptr && splitter != nullptr) {
        details->header()->setStretchLastSection(false);
        details->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        details->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        splitter->setSizes({dialog.width() / 5, dialog.width() * 4 / 5});
    }
    dialog.move(window()->geometry().center() - dialog.rect().center());
}

void FileDialog::answer(const QString& path) {
    // Qt's default suffix would take the 2 of "week 1.2" for an extension.
    static const QRegularExpression extension(QStringLiteral(R"(\.[A-Za-z][A-Za-z\d]{1,6}$)"));
    const bool complete = opens() || path.contains(extension);
    const QUrl file = QUrl::fromLocalFile(complete ? path : path + u'.' + suffix_);
    if (!complete && purpose_ == Save && QFileInfo::exists(file.toLocalFile())) {
        emit wouldReplace(file);
    } else {
        emit chosen(file);
    }
}

} // namespace tansaku
