#include "app/views/pictures/shelves_painter.h"

#include "app/files/words.h"
#include "app/reports/axis.h"
#include "app/views/painted_view.h"
#include "app/views/pictures/fitted_text.h"

#include <QPainter>

namespace tansaku {
namespace {

/// A card is a column: its board or its title, and then its numbers, whose names stand once at the
/// left. The first shelf matters most, so the last gives up its numbers where height is short.
class ShelvesPainter {
public:
    ShelvesPainter(QPainter& painter, const Look& look, QSizeF size, const Table& table,
                   const Namer& namer, const Miniature& miniature)
        : painter_(painter), look_(look), size_(size), table_(table), namer_(namer),
          miniature_(miniature) {
        chooseHeights();
        painter.setFont(font_);
        for (int column = 1; column <= numbers_; ++column) {
            names_ =
                std::max(names_, widthOf(files::words(table.columns[column])) + look.scaled(8));
        }
        card_ = std::max(board_.width(), line_ * 1.5);
        for (const Table::Row& row : table.rows) {
            for (int cell = board_.isEmpty() ? 0 : 1; cell < std::ssize(row.cells); ++cell) {
                card_ = std::max(card_, widthOf(wordsOf(row.cells[cell])));
            }
        }
        card_ += 2 * padding_;
    }

    void paint() const {
        qreal top = 0;
        std::span rows(table_.rows);
        for (const Table::Shelf& shelf : table_.shelves) {
            if (top + line_ > size_.height()) {
                return;
            }
            painter_.setFont(look_.font(font_.pixelSize(), QFont::DemiBold));
            painter_.setPen(look_.ink);
            drawFitted(painter_, {0, top, size_.width(), line_},
                       files::words(shelf.heading, namer_), Qt::AlignLeft);
            top = paintShelf(shelf, rows.first(shelf.rows), top + line_ + padding_);
            rows = rows.subspan(shelf.rows);
        }
    }

private:
    void chooseHeights() {
        const auto shelves = static_cast<qreal>(table_.shelves.size());
        const qreal type = std::clamp(std::min(size_.height() / 22, size_.width() / 24),
                                      look_.scaled(12.5), look_.scaled(18));
        font_ = look_.font(type);
        line_ = std::ceil(type * 1.3);
        for (const int last : {numbers_, std::min(numbers_, 1), 0}) {
            lastNumbers_ = last;
            const qreal lines = shelves + ((shelves - 1) * numbers_) + last;
            const qreal spare =
                (size_.height() - (lines * line_) - (((5 * shelves) - 1) * padding_)) / shelves;
            // Five cards to a line if they can be read, and else four.
            board_ = miniature_.within({size_.width() / 6.6, spare}, look_.scale, 2.6);
            if (board_.isEmpty()) {
                board_ = miniature_.within({size_.width() / 5.5, spare}, look_.scale, 2.6);
            }
            if (!board_.isEmpty() || (!miniature_.paint && spare >= line_)) {
                return;
            }
        }
    }

    [[nodiscard]] qreal head() const { return board_.isEmpty() ? line_ : board_.height(); }
    [[nodiscard]] qreal widthOf(const QString& text) const {
        return labelBox(painter_, {}, {}, text).width();
    }
    [[nodiscard]] QString wordsOf(const Argument& cell) const {
        return files::words({{"%1"}, {cell}}, namer_);
    }
    /// The middle of a card's line of that number, from 0.
    [[nodiscard]] qreal lineAt(const QRectF& box, int number) const {
        return box.top() + (2 * padding_) + head() + ((number + 0.5) * line_);
    }
    /// A shelf with room for one number shows the last, which ranks the node.
    [[nodiscard]] int columnOf(int number, int numbers) const {
        return numbers_ - numbers + number + 1;
    }

    [[nodiscard]] qreal heightOf(int numbers) const {
        return head() + (numbers * line_) + (3 * padding_);
    }

    /// Spare height goes to the frontiers. It does not depend on what they hold, so nothing jumps.
    [[nodiscard]] int linesOf(const Table::Shelf& shelf) const {
        const auto others = static_cast<qreal>(table_.shelves.size() - 1);
        if (&shelf == &table_.shelves.back()) {
            return 1;
        }
        const qreal room =
            size_.height() - ((others + 1) * (line_ + padding_)) - heightOf(lastNumbers_);
        return std::clamp(static_cast<int>(room / others / (heightOf(numbers_) + padding_)), 1, 3);
    }

    /// Returns where it ends.
    [[nodiscard]] qreal paintShelf(const Table::Shelf& shelf, std::span<const Table::Row> rows,
                                   qreal top) const {
        const int numbers = &shelf == &table_.shelves.back() ? lastNumbers_ : numbers_;
        QRectF box(0, top, size_.width(), heightOf(numbers));
        for (int left = linesOf(shelf); left > 0 && box.bottom() <= size_.height() + 1; --left) {
            const std::size_t fitting =
                std::max(1, static_cast<int>((box.width() - names_) / (card_ + padding_)));
            const bool last = left == 1 || rows.size() <= fitting;
            const auto line = last ? rows : rows.first(fitting);
            paintLine(box, line, last ? shelf.omitted : 0, numbers);
            rows = rows.subspan(line.size());
            box.translate(0, box.height() + padding_);
        }
        return box.top();
    }

    void paintLine(const QRectF& box, std::span<const Table::Row> rows, std::uint64_t omitted,
                   int numbers) const {
        painter_.setFont(font_);
        painter_.setPen(look_.muted);
        for (int number = 0; number < numbers && !rows.empty(); ++number) {
            drawLabel(painter_, {0, lineAt(box, number)}, Qt::AlignRight,
                      files::words(table_.columns[columnOf(number, numbers)]));
        }
        const qreal pitch = card_ + padding_;
        const auto more = [&](std::size_t shown) {
            const std::uint64_t rest = omitted + rows.size() - shown;
            return rest == 0 || rows.empty() ? QString()
                                             : "+" + shortNumber(static_cast<double>(rest));
        };
        std::size_t shown = rows.size();
        while (shown > 0 &&
               names_ + (static_cast<qreal>(shown) * pitch) + widthOf(more(shown)) > box.width()) {
            --shown;
        }
        QRectF card(names_, box.top(), card_, box.height());
        for (const Table::Row& row : rows.first(shown)) {
            paintCard(card, row, numbers);
            card.translate(pitch, 0);
        }
        painter_.setFont(font_);
        painter_.setPen(look_.muted);
        drawLabel(painter_, {card.left(), card.center().y()}, Qt::AlignRight, more(shown));
    }

    void paintCard(const QRectF& box, const Table::Row& row, int numbers) const {
        const std::array grounds{look_.card, look_.card, look_.activeSoft, look_.goodSoft,
                                 look_.badSoft};
        const bool marked = row.tone > Tone::Faint;
        painter_.setPen(
            QPen(marked ? look_.colourOf(row.tone) : look_.faint, marked ? look_.scaled(1.8) : 1,
                 row.tone == Tone::Faint || row.tone == Tone::Bad ? Qt::DashLine : Qt::SolidLine));
        painter_.setBrush(grounds.at(static_cast<std::size_t>(row.tone)));
        painter_.drawRoundedRect(box, look_.scaled(4), look_.scaled(4));
        const QPointF centre(box.center().x(), box.top() + padding_ + (head() / 2));
        if (!board_.isEmpty()) {
            miniature_.paint(painter_, look_, row.board,
                             {centre - QPointF(board_.width() / 2, board_.height() / 2), board_});
        }
        painter_.setFont(font_);
        painter_.setPen(row.tone == Tone::Faint ? look_.muted : look_.ink);
        if (board_.isEmpty()) {
            drawLabel(painter_, centre, Qt::AlignCenter, wordsOf(row.cells.front()));
        }
        for (int number = 0; number < numbers; ++number) {
            painter_.setFont(look_.font(font_.pixelSize(),
                                        number + 1 == numbers ? QFont::DemiBold : QFont::Normal));
            drawLabel(painter_, {centre.x(), lineAt(box, number)}, Qt::AlignCenter,
                      wordsOf(row.cells[columnOf(number, numbers)]));
        }
    }

    QPainter& painter_;
    const Look& look_;
    QSizeF size_;
    const Table& table_;
    const Namer& namer_;
    const Miniature& miniature_;
    qreal padding_ = look_.scaled(3);
    int numbers_ = static_cast<int>(table_.columns.size()) - 1;
    int lastNumbers_ = 0;
    QFont font_;
    qreal line_ = 0;
    QSizeF board_;
    /// The widths of the column of names, and of a card.
    qreal names_ = 0;
    qreal card_ = 0;
};

} // namespace

void paintShelves(QPainter& painter, const Look& look, QSizeF size, const Table& table,
                  const Namer& namer, const Miniature& miniature) {
    ShelvesPainter(painter, look, size, table, namer, miniature).paint();
}

} // namespace tansaku
