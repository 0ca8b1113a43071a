#pragma once

#include "app/queens/studio/queens_shapes.h"
#include "app/views/boards/board_view.h"

namespace tansaku {

/// The stage that the view shows, if that is a board or a cube of queens. It may turn to another
/// puzzle before the items that were made for it go.
Stage* queensStageOf(const BoardView* view);

/// The keys to all the marks on a board, but for a cube's rays, whose keys are switches.
class QueensLegend : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tansaku::BoardView* board READ board WRITE setBoard NOTIFY boardChanged REQUIRED)
    /// Whether free cells are dots, as they are in the true cube.
    Q_PROPERTY(bool dotted MEMBER dotted_ NOTIFY boardChanged)
    Q_PROPERTY(tansaku::RowModel* keys MEMBER keysModel_ CONSTANT)

public:
    struct Key {
        QString name;
        /// One swatch for each. Several make a scale, whose ends are named.
        QList<QColor> fills = {};
        /// A `Glyph`, or -1.
        int glyph = -1;
        QColor ink = Qt::transparent;
        QString from = {};
        QString to = {};

        bool operator==(const Key&) const = default;
        void listRoles(auto role) const {
            role("name", name);
            role("fills", QVariantList(fills.begin(), fills.end()));
            role("glyph", glyph);
            role("ink", ink);
            role("from", from);
            role("to", to);
        }
    };

    explicit QueensLegend(QObject* parent = nullptr);

    [[nodiscard]] BoardView* board() const { return board_; }
    void setBoard(BoardView* board);
    [[nodiscard]] std::vector<Key> keysOf(const BoardFrame& frame, bool dotted);

signals:
    void boardChanged();
    void keysChanged();

private:
    void refresh();
    [[nodiscard]] static std::vector<Key> shadingKeys(const BoardFrame& frame, const AttackMap& map,
                                                      bool dotted);
    void addMarkKeys(std::vector<Key>& keys, const BoardFrame& frame, const AttackMap& map);

    QPointer<BoardView> board_;
    bool dotted_ = false;
    std::vector<Key> keys_;
    /// The marks that this puzzle has shown so far. Their keys stay, or the board would jump about.
    int seen_ = 0;
    std::pair<queens::Puzzle, std::optional<Goal>> seenOn_;
    RowModel* keysModel_ = nullptr;
};

/// A sample of a cell: a fill, a glyph, or one on the other.
class Swatch : public tansaku::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor fill MEMBER fill_ NOTIFY changed)
    Q_PROPERTY(int glyph MEMBER glyph_ NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER ink_ NOTIFY changed)

public:
    explicit Swatch(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void draw(QPainter& painter) override;

private:
    QColor fill_ = Qt::transparent;
    int glyph_ = -1;
    QColor ink_;
};

} // namespace tansaku
