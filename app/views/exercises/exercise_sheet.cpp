#include "app/views/exercises/exercise_sheet.h"

#include "app/files/words.h"
#include "app/studio/room.h"
#include "app/views/boards/board_painter.h"
#include "app/views/exercises/paper_tree_painter.h"

#include <QCoreApplication>
#include <QTextLayout>

#include <span>

namespace tansaku::exercises {
namespace {

constexpr qreal sheetMargin = 52;
constexpr qreal sheetHeadHeight = 58;
constexpr qreal rulePitch = 25;

/// A band of the page's width, which is never split. It paints from its own top left corner.
struct Band {
    qreal height = 0;
    PageExporter::Page paint = [](QPainter&) {};

    /// Lays another over it, and grows to hold that.
    void add(QPointF at, Band other) {
        height = std::max(height, at.y() + other.height);
        paint = [under = std::move(paint), over = std::move(other.paint), at](QPainter& painter) {
            under(painter);
            painter.save();
            painter.translate(at);
            over(painter);
            painter.restore();
        };
    }
    void append(Band other, qreal gap = 0) { add({0, height + gap}, std::move(other)); }
};

class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(Exercises)

public:
    SheetWriter(const Sheet& sheet, bool key, QSizeF paper, std::shared_ptr<const Look> look)
        : sheet_(sheet), key_(key), paper_(paper), look_(std::move(look)),
          width_(paper.width() - (2 * sheetMargin)),
          room_(paper.height() - (2 * sheetMargin) - sheetHeadHeight) {}

    [[nodiscard]] std::vector<PageExporter::Page> pages() {
        const bool searches = std::ranges::any_of(
            sheet_.tasks, [](const Task& task) { return task.kind != Kind::Own; });
        if (!key_ && searches) {
            place(method(), 0);
        }
        for (int number = 1; const Task& task : sheet_.tasks) {
            write(task, number++);
        }
        std::vector<PageExporter::Page> made;
        for (Band& body : bodies_) {
            Band page;
            page.add({sheetMargin, sheetMargin}, head(made.empty()));
            page.add({sheetMargin, sheetMargin + sheetHeadHeight}, std::move(body));
            page.add({sheetMargin, paper_.height() - sheetMargin}, foot(made.size() + 1));
            made.push_back(std::move(page.paint));
        }
        return made;
    }

private:
    void place(Band band, qreal gap) {
        if (bodies_.empty() || bodies_.back().height + gap + band.height > room_) {
            bodies_.emplace_back();
            gap = 0;
        }
        bodies_.back().append(std::move(band), gap);
    }

    /// It is broken into lines once, so that a preview, a PDF and a printer all agree.
    static Band text(QString words, qreal width, QFont font, const QColor& colour) {
        font.setHintingPreference(QFont::PreferNoHinting);
        QTextLayout layout(words.replace('\n', QChar::LineSeparator), font);
        QTextOption option;
        option.setUseDesignMetrics(true);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << words.mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator);
        }
        layout.endLayout();
        const qreal pitch = font.pixelSize() * 1.35;
        return {pitch * static_cast<qreal>(lines.size()), [=](QPainter& painter) {
                    painter.setFont(font);
                    painter.setPen(colour);
                    for (int row = 0; row < lines.size(); ++row) {
                        painter.drawText(QPointF(0, (row + 0.76) * pitch), lines[row]);
                    }
                }};
    }
    [[nodiscard]] Band body(const QString& words, qreal width) const {
        return text(words, width, look_->font(key_ ? 12 : 13), look_->ink);
    }
    [[nodiscard]] Band heading(const QString& words) const {
        return text(words, width_, look_->font(16, QFont::Bold), look_->ink);
    }
    [[nodiscard]] Band blanks(int count, qreal width) const {
        return {count * rulePitch, [count, width, colour = look_->line](QPainter& painter) {
                    painter.setPen(QPen(colour, 0.8));
                    for (int row = 1; row <= count; ++row) {
                        painter.drawLine(QLineF(0, row * rulePitch, width, row * rulePitch));
                    }
                }};
    }

    [[nodiscard]] Band head(bool first) const {
        const QString corner = key_ ? tr("Answer key") : (first ? tr("Name") : QString());
        return {0, [look = look_, width = width_, title = sheet_.title, label = sheet_.label,
                    corner, key = key_](QPainter& painter) {
                    const qreal blank = key || corner.isEmpty() ? 0 : 170;
                    painter.setPen(QPen(look->faint, 0.8));
                    if (blank > 0) {
                        painter.drawLine(QLineF(width - blank + 6, 28, width, 28));
                    }
                    painter.setPen(key ? look->accent : look->muted);
                    painter.setFont(key ? look->font(16, QFont::DemiBold) : look->font(12));
                    const qreal end =
                        drawLabel(painter, {width - blank, 21}, Qt::AlignLeft, corner).left() - 18;
                    painter.setPen(look->ink);
                    painter.setFont(look->font(13, QFont::DemiBold));
                    const qreal start = drawLabel(painter, {end, 21}, Qt::AlignLeft, label).left();
                    drawFitted(painter, QRectF(0, 0, start - 18, 36), Qt::AlignVCenter, title,
                               look->font(22, QFont::Bold));
                    painter.setPen(QPen(look->ink, 1.5));
                    painter.drawLine(QLineF(0, 42, width, 42));
                }};
    }

    [[nodiscard]] Band foot(std::size_t page) const {
        return {0, [look = look_, width = width_,
                    name = "Tansaku · " + files::words(sheet_.setup.engine().name),
                    number = QString("%1 / %2").arg(page).arg(bodies_.size())](QPainter& painter) {
                    painter.setPen(look->muted);
                    painter.setFont(look->font(11));
                    drawLabel(painter, {0, 4}, Qt::AlignBottom | Qt::AlignRight, name);
                    drawLabel(painter, {width, 4}, Qt::AlignBottom | Qt::AlignLeft, number);
                }};
    }

    /// The rules beside the pseudo-code.
    [[nodiscard]] Band method() const {
        constexpr qreal codeWidth = 290;
        const Description& engine = sheet_.setup.engine();
        Band rules;
        for (const QString& rule : sheet_.setup.rules()) {
            rules.append(text(rule, width_ - codeWidth - 18, look_->font(12), look_->ink), 3);
        }
        QFont font = look_->font(11);
        font.setFamily(look_->codeFamily);
        Band code;
        for (const CodeLine& line : engine.code) {
            const qreal indent = 10 + (line.indent * 12);
            code.add({indent, std::max(code.height, 7.0)},
                     text(files::words(line.text), codeWidth - indent - 4, font, look_->ink));
        }
        Band band = heading(files::words(engine.name));
        const QPointF corner(width_ - codeWidth, 0);
        const QSizeF box(codeWidth, code.height + 7);
        band.append(std::move(rules), 2);
        band.add(corner, {box.height(), [box, colour = look_->line](QPainter& painter) {
                              painter.setPen(QPen(colour, 0.8));
                              painter.setBrush(Qt::NoBrush);
                              painter.drawRoundedRect(QRectF({}, box), 5, 5);
                          }});
        band.add(corner, std::move(code));
        return band;
    }

    [[nodiscard]] Band board(const Diagram& diagram, QSizeF size) const {
        return {size.height(), [diagram, size, look = look_](QPainter& painter) {
                    // The painters round to whole pixels and leave small details out, so they are
                    // given a board of a size that they know from the screen.
                    constexpr qreal zoom = 0.52;
                    const Pointer pointer;
                    painter.scale(zoom, zoom);
                    BoardPainter::of(
                        {diagram.scene, pointer, *look, QRectF({}, size / zoom), diagram.settings})
                        ->paint(painter);
                }};
    }

    [[nodiscard]] Band opening(const Passage& passage) const {
        Band band;
        QPointF corner;
        if (passage.board) {
            const Puzzle& puzzle = *passage.board->scene.puzzle;
            const bool wide = roomOf(puzzle).board(puzzle).wide;
            const QSizeF size =
                wide ? QSizeF(width_, 190) : sheet_.setup.tutor().diagramSize(puzzle);
            band.append(board(*passage.board, size));
            corner = wide ? QPointF(0, size.height()) : QPointF(size.width() + 22, 0);
        }
        Band words;
        for (const QString& paragraph : passage.words) {
            words.append(body(paragraph, width_ - corner.x()), 4);
        }
        words.append(blanks(passage.blanks, width_ - corner.x()));
        band.add(corner, std::move(words));
        return band;
    }

    [[nodiscard]] Band tree(const Passage& passage) const {
        const qreal pitch = levelPitchOf(passage.tree);
        Band band{(passage.tree.levelCount() + passage.levelsToDraw) * pitch - 14};
        if (!passage.tree.nodes.empty()) {
            band.paint = [drawn = passage.tree, look = look_, width = width_](QPainter& painter) {
                paintPaperTree(painter, *look, drawn, QRectF(0, 0, width, 0));
            };
        }
        return band;
    }

    [[nodiscard]] Band line(const Passage::Line& given) const {
        constexpr qreal indent = 28;
        Band band =
            text(given.label, indent, look_->font(key_ ? 12 : 13, QFont::DemiBold), look_->ink);
        band.add({indent, 0}, body(given.words, width_ - indent));
        band.add({indent, band.height - 3}, blanks(given.blanks, width_ - indent));
        return band;
    }

    void write(const Task& task, int number) {
        Band band =
            heading(QString("%1  %2").arg(number).arg(titleOf(task.kind, sheet_.setup.tutor())));
        qreal gap = 20;
        for (const Passage& passage : key_ ? task.worked : task.asked) {
            band.append(opening(passage), 6);
            if (!passage.tree.nodes.empty() || passage.levelsToDraw > 0) {
                band.append(tree(passage), 8);
            }
            // The first lines stay on the page of their picture, if it holds them.
            const qreal spacing = key_ ? 3 : 7;
            const std::span lines(passage.lines);
            std::size_t kept = 0;
            for (; kept < std::min<std::size_t>(lines.size(), 6); ++kept) {
                Band next = line(lines[kept]);
                if (band.height + spacing + next.height > room_) {
                    break;
                }
                band.append(std::move(next), spacing);
            }
            place(std::exchange(band, {}), std::exchange(gap, 8));
            for (const Passage::Line& given : lines.subspan(kept)) {
                place(line(given), spacing);
            }
        }
    }

    const Sheet& sheet_;
    bool key_;
    QSizeF paper_;
    std::shared_ptr<const Look> look_;
    qreal width_;
    /// The height of a page's body.
    qreal room_;
    std::vector<Band> bodies_;
};

} // namespace

std::vector<PageExporter::Page> pagesOf(const Sheet& sheet, bool key, QSizeF paper,
                                        const std::shared_ptr<const Look>& look) {
    return SheetWriter(sheet, key, paper, look).pages();
}

} // namespace tansaku::exercises
