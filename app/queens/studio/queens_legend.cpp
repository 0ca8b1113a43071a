#include "app/queens/studio/queens_legend.h"

#include "app/queens/studio/queens_view_state.h"

namespace tansaku {

Stage* queensStageOf(const BoardView* view) {
    Stage* stage = view != nullptr && view->lookObject() != nullptr ? view->stage() : nullptr;
    return stage != nullptr && stage->room() == &queens::studioRoom() ? stage : nullptr;
}

QueensLegend::QueensLegend(QObject* parent) : QObject(parent) {
    keysModel_ = modelOf(this, &QueensLegend::keys_, &QueensLegend::keysChanged);
    connect(this, &QueensLegend::boardChanged, this, &QueensLegend::refresh);
    onLanguageChange(this, &QueensLegend::refresh);
}

void QueensLegend::setBoard(BoardView* board) {
    board_ = board;
    if (board != nullptr) {
        connect(board, &BoardView::frameChanged, this, &QueensLegend::refresh);
    }
    emit boardChanged();
}

void QueensLegend::refresh() {
    if (queensStageOf(board_) == nullptr) {
        return;
    }
    std::vector<Key> keys = keysOf(board_->frame(), dotted_);
    if (keys != keys_) {
        keys_ = std::move(keys);
        emit keysChanged();
    }
}

std::vector<QueensLegend::Key> QueensLegend::keysOf(const BoardFrame& frame, bool dotted) {
    const AttackMap map(frame.scene, {}, cubeSettingsOf(frame), false);
    std::vector<Key> keys = shadingKeys(frame, map, dotted);
    addMarkKeys(keys, frame, map);
    return keys;
}

std::vector<QueensLegend::Key> QueensLegend::shadingKeys(const BoardFrame& frame,
                                                         const AttackMap& map, bool dotted) {
    constexpr int mostShades = 5;
    const Tiles tiles(frame.look, frame.scene, map);
    if (map.heated) {
        Key scale{.name = tr("dead ends"), .from = tr("none"), .to = tr("most")};
        for (int shade = 0; shade < mostShades; ++shade) {
            scale.fills << tiles.heated(shade / (mostShades - 1.0F));
        }
        return {scale};
    }
    if (map.weighed && frame.scene.solved) {
        // No move is weighed there, and its green queens would read as best moves.
        return {};
    }
    if (map.weighed) {
        Key scale{.name = tr("cost after a move there"), .from = tr("high"), .to = tr("low")};
        for (int shade = 0; shade < mostShades; ++shade) {
            scale.fills << tiles.weighed(shade / (mostShades - 1.0F));
        }
        return {scale, {tr("best move"), {frame.look.good}}};
    }
    const Key free{tr("free"),
                   {tiles.free(false)},
                   dotted ? static_cast<int>(Glyph::Dot) : -1,
                   frame.look.faint};
    const Key attacked{tr("attacked"), {tiles.attacked(false)}};
    if (!map.counting()) {
        return map.shading == Shading::None ? std::vector<Key>{} : std::vector{free, attacked};
    }
    const bool cost = map.shading == Shading::Cost;
    if (map.most == 0) {
        return {cost ? attacked : free};
    }
    Key scale{.name = cost ? tr("free cells that a queen would take") : tr("attackers"),
              .from = QString::number(map.least),
              .to = map.most > map.least ? QString::number(map.most) : QString()};
    const int shades = std::min(mostShades, map.most - map.least + 1);
    for (int shade = 0; shade < shades; ++shade) {
        scale.fills << tiles.counted(map.least +
                                     ((map.most - map.least) * shade / std::max(1, shades - 1)));
    }
    return {cost ? attacked : free, scale};
}

void QueensLegend::addMarkKeys(std::vector<Key>& keys, const BoardFrame& frame,
                               const AttackMap& map) {
    using Cell = AttackMap::Cell;
    using State = AttackMap::State;
    const auto& puzzle = std::get<queens::Puzzle>(*frame.scene.puzzle);
    if (puzzle != seenOn_.first || frame.scene.goal != seenOn_.second) {
        seenOn_ = {puzzle, frame.scene.goal};
        seen_ = 0;
    }
    int bit = 1;
    const auto add = [&](bool shown, const QString& name, Glyph glyph, const QColor& ink) {
        seen_ |= shown ? bit : 0;
        if ((seen_ & bit) != 0) {
            keys.push_back({name, {Qt::transparent}, static_cast<int>(glyph), ink});
        }
        bit *= 2;
    };
    const auto any = [&](const auto& test) { return std::ranges::any_of(map.cells, test); };
    const auto addRole = [&](Role role, const QString& name) {
        const int lifted = cubeSettingsOf(frame).lifted;
        add(any([&](const Cell& cell) {
                return cell.role == role && !cell.holdsQueen() && !cell.best() &&
                       &cell - map.cells.data() != lifted;
            }) ||
                (role == Role::Cause && any([&](const Cell& cell) { return cell.role == role; })),
            name, role == Role::Conflict ? Glyph::Cross : frameOf(role),
            strongColour(frame.look, role));
    };
    const Look& look = frame.look;
    // Costs are written where the glyphs of these rays would be.
    if (puzzle.dimensions == 2 && !map.weighed) {
        keys.push_back(
            {tr("row or column"), {Qt::transparent}, static_cast<int>(Glyph::Block), look.accent});
        keys.push_back(
            {tr("diagonal"), {Qt::transparent}, static_cast<int>(Glyph::Dot), look.good});
    }
    add(!puzzle.fixed.empty(), tr("fixed"), Glyph::FixedCrown, look.ink);
    add(!puzzle.forbidden.empty(), tr("forbidden"), Glyph::Barred, look.muted);
    add(any([](const Cell& cell) { return cell.holdsQueen() && cell.role == Role::Focus; }),
        tr("this step"), Glyph::Crown, look.active);
    add(any([](const Cell& cell) { return cell.clashing; }), tr("clashing"), Glyph::Crown,
        look.bad);
    add(cubeSettingsOf(frame).lifted >= 0, tr("just lifted"), Glyph::HollowCrown, look.active);
    add(any([](const Cell& cell) {
            return cell.state == State::RuledOut || cell.role == Role::Removed;
        }),
        tr("ruled out"), Glyph::Minus, look.muted);
    add(!frame.scene.watched.empty(), tr("stop here"), Glyph::Dot, look.bad);
    addRole(Role::Focus, tr("look here"));
    addRole(Role::Option, tr("option"));
    addRole(Role::Cause, map.weighed ? tr("moved from") : tr("reason"));
    addRole(Role::Conflict, tr("conflict"));
    add(map.hasRegion && !map.weighed, tr("this line"), Glyph::Block,
        blend(look.card, look.accent, 0.4F));
}

Swatch::Swatch(QQuickItem* parent) : PaintedView(parent) {
    connect(this, &Swatch::changed, this, &Swatch::invalidate);
}

void Swatch::draw(QPainter& painter) {
    const bool filled = fill_.alpha() > 0;
    if (filled) {
        painter.setPen(look().faint);
        painter.setBrush(fill_);
        painter.drawRect(boundingRect().adjusted(0.5, 0.5, -0.5, -0.5));
    }
    if (glyph_ >= 0) {
        drawGlyph(painter, static_cast<Glyph>(glyph_), boundingRect().center(),
                  width() * (filled ? 0.3 : 0.9), ink_);
    }
}

} // namespace tansaku
