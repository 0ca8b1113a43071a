#include "app/views/manual_view.h"

#include "app/studio/language.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QFile>
#include <QPainter>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>

namespace tansaku {
namespace {

QString manualText(const QString& name) {
    QFile file(":/manual/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// In the order of the README's table.
std::vector<ManualView::Page> manualPages() {
    static const QRegularExpression link(QStringLiteral(R"(\(docs/([\w-]+\.md)\))"));
    std::vector<ManualView::Page> pages;
    for (const QRegularExpressionMatch& match :
         link.globalMatch(manualText("README.md").section("## Manual", 1))) {
        const QString file = match.captured(1);
        pages.push_back({manualText("docs/" + file).section(u'\n', 0, 0).mid(2), file});
    }
    return pages;
}

/// As GitHub makes it, for which the links were written.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w\- ])"));
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void styleBlock(const QTextBlock& block, const Look& look) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (cursor.currentTable() == nullptr && !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setTopMargin(look.scaled(format.headingLevel() > 0 ? 20 : 8));
        format.setBottomMargin(look.scaled(8));
    }
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat style = range.format;
        if (style.isAnchor()) {
            style.setForeground(look.accent);
        }
        if (style.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            QFont font(look.codeFamily);
            font.setPixelSize(qRound(look.scaled(13.5)));
            style.setFont(font);
        } else if (format.headingLevel() > 0) {
            style.clearProperty(QTextFormat::FontSizeAdjustment);
            style.setFont(
                look.font(look.scaled(30 - (4 * format.headingLevel())), QFont::DemiBold));
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(style);
    }
}

} // namespace

QString ManualView::Page::shownTitle() const {
    return QCoreApplication::translate("manual", title.toUtf8().constData());
}

ManualView::ManualView(QQuickItem* parent) : PaintedView(parent), pages_(manualPages()) {
    pagesModel_ = modelOf(this, &ManualView::pages_, &ManualView::turned);
    onLanguageChange(this, &ManualView::turned);
    document_.setUndoRedoEnabled(false);
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    connect(this, &PaintedView::lookChanged, this, [this] {
        connect(lookObject(), &Look::changed, this, &ManualView::restyle);
        restyle();
    });
}

void ManualView::restyle() {
    if (lookObject() == nullptr) {
        return;
    }
    document_.setDefaultFont(look().font(look().scaled(15)));
    document_.setMarkdown(manualText("docs/" + pages_.at(page_).file));
    // One edit, or the page would be laid out again after each change.
    QTextCursor edit(&document_);
    edit.beginEditBlock();
    for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, look());
    }
    for (QTextFrame* frame : document_.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0.5);
            format.setBorderBrush(look().line);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(false);
            format.setCellSpacing(0);
            format.setCellPadding(look().scaled(5));
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
    document_.setTextWidth(std::max(width(), look().scaled(300)));
    scrollTo(offset_);
}

void ManualView::turnTo(int page) {
    page_ = std::clamp(page, 0, static_cast<int>(pages_.size()) - 1);
    offset_ = 0;
    restyle();
    emit turned();
}

void ManualView::follow(const QString& link) {
    const QUrl url(link);
    if (!url.isRelative()) {
        QDesktopServices::openUrl(url);
        return;
    }
    if (const auto page = std::ranges::find(pages_, url.fileName(), &Page::file);
        page != pages_.end()) {
        turnTo(static_cast<int>(page - pages_.begin()));
    }
    for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == url.fragment()) {
            scrollTo(document_.documentLayout()->blockBoundingRect(block).top());
            return;
        }
    }
}

void ManualView::scrollTo(qreal offset) {
    offset_ = std::round(std::max(0.0, std::min(offset, length() - height())));
    emit scrolled();
    invalidate();
}

void ManualView::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    PaintedView::geometryChange(newGeometry, oldGeometry);
    document_.setTextWidth(width());
    scrollTo(offset_);
}

void ManualView::snapshot() {
    const qreal density = window()->effectiveDevicePixelRatio();
    picture_ = QImage((size() * density).toSize(), QImage::Format_RGB32);
    if (picture_.isNull()) {
        return;
    }
    picture_.setDevicePixelRatio(density);
    picture_.fill(look().card);
    QPainter painter(&picture_);
    painter.translate(0, -offset_);
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = boundingRect().translated(0, offset_);
    context.palette.setColor(QPalette::Text, look().ink);
    document_.documentLayout()->draw(&painter, context);
}

void ManualView::draw(QPainter& painter) {
    painter.drawImage(QPointF(), picture_);
}

QString ManualView::linkAt(QPointF point) const {
    return document_.documentLayout()->anchorAt(point + QPointF(0, offset_));
}

void ManualView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    if (const QString link = linkAt(event->position()); !link.isEmpty()) {
        follow(link);
    }
}

void ManualView::hoverMoveEvent(QHoverEvent* event) {
    setCursor(linkAt(event->position()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void ManualView::wheelEvent(QWheelEvent* event) {
    scrollTo(offset_ - look().scaled(event->angleDelta().y() * 0.6));
}

} // namespace tansaku
