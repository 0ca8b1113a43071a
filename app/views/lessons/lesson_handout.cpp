#include "app/views/lessons/lesson_handout.h"

#include "app/views/export/exporter.h"

#include <QTextLayout>

namespace tansaku {
namespace {

constexpr qreal handoutMargin = 52;
constexpr qreal panelGap = 14;

QFont codeFontOf(const Look& look) {
    QFont font(look.codeFamily);
    font.setPixelSize(11);
    return font;
}

} // namespace

LessonHandout::LessonHandout(QString title, const QString& summary, Choices choices,
                             std::shared_ptr<const Look> look)
    : title_(std::move(title)), choices_(choices), look_(std::move(look)) {
    constexpr int unitsPerInch = 96;
    const QPageSize paper(choices.letter ? QPageSize::Letter : QPageSize::A4);
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title_);
    writer_.setCreator("Tansaku");
    writer_.setResolution(unitsPerInch);
    writer_.setPageLayout(QPageLayout(paper, QPageLayout::Portrait, {}));
    painter_.begin(&writer_);
    body_ = QRectF({}, paper.size(QPageSize::Inch) * unitsPerInch)
                .adjusted(handoutMargin, handoutMargin - 14, -handoutMargin, -handoutMargin);
    y_ = body_.top();
    Strips head;
    addText(head, title_, {look_->font(24, QFont::Bold), look_->ink}, 0);
    addText(head, summary, {look_->font(13), look_->muted});
    place(head);
}

void LessonHandout::addText(Strips& strips, const QString& text, const Type& type, qreal gapAbove) {
    const qreal inset = type.wash.alpha() > 0 ? 6 : 0;
    for (const QString& paragraph : text.split('\n', Qt::SkipEmptyParts)) {
        strips.push_back({gapAbove});
        const auto layout = std::make_shared<QTextLayout>(paragraph, type.font, &writer_);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout->setTextOption(wrapping);
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(body_.width() - (2 * inset));
            const qreal height = type.font.pixelSize() * 1.4;
            strips.push_back({height, [=, this, index = line.lineNumber()] {
                                  painter_.fillRect(QRectF(0, 0, body_.width(), height + 0.3),
                                                    type.wash);
                                  painter_.setPen(type.ink);
                                  const QTextLine own = layout->lineAt(index);
                                  own.draw(&painter_, {inset, (height - own.height()) / 2});
                              }});
        }
        layout->endLayout();
    }
}

void LessonHandout::addPanels(Strips& strips, const std::vector<PanelShot>& panels, qreal tallest) {
    const auto aspectOf = [](const PanelShot& panel) {
        const QSizeF size = panel.angles.front().picture.size();
        return size.width() / size.height();
    };
    for (auto first = panels.begin(); first != panels.end();) {
        // A picture that is far wider than high has a row to itself.
        auto end = first + 1;
        qreal aspects = aspectOf(*first);
        for (; end != panels.end() && aspectOf(*end) < 2; ++end) {
            aspects += aspectOf(*end);
        }
        const std::vector row(first, end);
        const qreal gaps = panelGap * static_cast<qreal>(row.size() - 1);
        const qreal height = std::min(tallest, (body_.width() - gaps) / aspects);
        const bool noted =
            std::ranges::any_of(row, [](const auto& each) { return !each.note.isEmpty(); });
        strips.push_back({height + (noted ? 58 : 28), [=, this] {
                              qreal x = (body_.width() - gaps - (height * aspects)) / 2;
                              for (const PanelShot& panel : row) {
                                  const QRectF box(x, 26, height * aspectOf(panel), height);
                                  painter_.setPen(look_->muted);
                                  drawFitted(painter_, {x, 8, box.width(), 16}, Qt::AlignTop,
                                             panel.title, look_->font(11, QFont::DemiBold));
                                  drawFitted(painter_, {x, box.bottom() + 2, box.width(), 30},
                                             Qt::AlignTop, panel.note, look_->font(11));
                                  panel.angles.front().picture.playIn(painter_, box);
                                  x += box.width() + panelGap;
                              }
                          }});
        first = end;
    }
}

void LessonHandout::addShot(Strips& strips, const SlideShots& slide, const Shot& shot,
                            qreal tallest) {
    addPanels(strips, shot.panels, tallest);
    if (slide.showsCode) {
        strips.push_back({6});
        for (const Run::Line& line : slide.code) {
            const bool current = line.number == shot.line;
            addText(strips, (current ? "▶ " : "  ") + QString(2 * line.indent, u' ') + line.words,
                    {codeFontOf(*look_), look_->ink, current ? look_->activeSoft : look_->paper},
                    0);
        }
    }
    addText(strips, shot.sentence, {look_->font(12), look_->ink});
    QStringList facts{slide.engine, shot.place};
    for (const Figure& figure : slide.showsFigures ? shot.figures : QList<Figure>()) {
        facts << tr("%1: %2").arg(figure.label, figure.value);
    }
    facts.removeAll(QString());
    addText(strips, facts.join(" · "), {look_->font(11), look_->muted}, 1);
}

void LessonHandout::add(const SlideShots& slide) {
    Strips strips{{14}};
    addText(strips, QString("%1. %2").arg(++slides_).arg(slide.title),
            {look_->font(16, QFont::Bold), look_->accent});
    addText(strips, slide.text, {look_->font(13), look_->ink});
    strips.push_back({slide.listing.isEmpty() ? 0.0 : 6.0});
    for (int line = 0; line < slide.listing.size(); ++line) {
        const bool fresh = slide.newLines.contains(line);
        addText(strips, (fresh ? "+ " : "  ") + slide.listing[line],
                {codeFontOf(*look_), look_->ink, fresh ? look_->goodSoft : look_->paper}, 0);
    }
    addShot(strips, slide, slide.shots.at(slide.opening),
            slide.listing.isEmpty() && !slide.showsCode ? 290 : 180);
    addText(strips, slide.remarks.join(' '), {look_->font(11), look_->muted}, 1);
    addText(strips, slide.question,
            {look_->font(13, QFont::DemiBold), look_->ink, look_->activeSoft});
    if (choices_.notes && !slide.notes.isEmpty()) {
        addText(strips, tr("Notes: %1").arg(slide.notes),
                {look_->font(12), look_->ink, look_->paper});
    }
    place(strips);
    if (choices_.answers && (!slide.answer.isEmpty() || slide.opening != slide.revealed)) {
        answered_.emplace_back(slides_, slide);
    }
}

void LessonHandout::place(const Strips& strips) {
    qreal whole = 0;
    for (const Strip& strip : strips) {
        whole += strip.height;
    }
    // A page is not left nearly empty for the sake of it.
    bool together = whole <= body_.height() && y_ > body_.top() + (body_.height() / 5);
    for (const Strip& strip : strips) {
        if (y_ + (std::exchange(together, false) ? whole : strip.height) > body_.bottom()) {
            endPage();
            writer_.newPage();
        }
        if (strip.paint) {
            painter_.save();
            painter_.translate(body_.left(), y_);
            strip.paint();
            painter_.restore();
        }
        y_ += strip.height;
    }
}

void LessonHandout::endPage() {
    const QRectF foot(body_.bottomLeft() + QPointF(0, 10), QSizeF(body_.width(), 16));
    painter_.setPen(look_->muted);
    drawFitted(painter_, foot.adjusted(0, 0, -60, 0), Qt::AlignLeft, title_, look_->font(11));
    drawFitted(painter_, foot, Qt::AlignRight, QString::number(page_++), look_->font(11));
    y_ = body_.top();
}

QByteArray LessonHandout::finish() {
    if (!answered_.empty()) {
        // On a page of their own, so that they can be held back.
        endPage();
        writer_.newPage();
        Strips head;
        addText(head, tr("Answers"), {look_->font(20, QFont::Bold), look_->ink}, 0);
        place(head);
    }
    for (const auto& [number, slide] : answered_) {
        Strips strips{{14}};
        addText(strips, QString("%1. %2").arg(number).arg(slide.question),
                {look_->font(13, QFont::DemiBold), look_->ink});
        addText(strips, slide.answer, {look_->font(13), look_->ink, look_->goodSoft});
        if (slide.opening != slide.revealed) {
            addShot(strips, slide, slide.shots.at(slide.revealed), 210);
        }
        place(strips);
    }
    endPage();
    painter_.end();
    return buffer_.data();
}

} // namespace tansaku
