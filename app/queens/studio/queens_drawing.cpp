#include "app/queens/studio/queens_drawing.h"

#include "app/queens/studio/queens_stage.h"
#include "app/queens/studio/queens_view_state.h"
#include "app/studio/figures.h"
#include "engine/queens/geometry.h"

namespace tansaku {
namespace {

int largestFor(int dimensions) {
    return dimensions == 3 ? queens::largestCube : queens::largestBoard;
}

void setMember(std::vector<int>& ascending, int cell, bool member) {
    std::erase(ascending, cell);
    if (member) {
        ascending.insert(std::ranges::lower_bound(ascending, cell), cell);
    }
}

} // namespace

QueensDrawing::QueensDrawing(Workspace& workspace) : Drawing(workspace) {
    figuresModel_ = modelOf(this, &QueensDrawing::figures, &Drawing::redrawn);
    // Whether queens may attack each other depends on the goal.
    connect(workspace.choice(), &EngineChoice::changed, this, &QueensDrawing::update);
}

int QueensDrawing::largestSize() const {
    return largestFor(dimensions());
}

QList<Figure> QueensDrawing::figures() const {
    return {Figure{grouped(puzzle().fixed.size()), tr("fixed")},
            Figure{grouped(puzzle().forbidden.size()), tr("forbidden")},
            Figure{grouped(queens::freeCells(puzzle(), puzzle().fixed).size()), tr("free")}};
}

void QueensDrawing::resize(int size) {
    reshape(dimensions(), size);
}

void QueensDrawing::setDimensions(int dimensions) {
    reshape(dimensions, std::min(size(), largestFor(dimensions)));
}

void QueensDrawing::reshape(int dimensions, int size) {
    queens::Puzzle shaped{dimensions, size};
    for (const auto list : {&queens::Puzzle::fixed, &queens::Puzzle::forbidden}) {
        for (const int cell : puzzle().*list) {
            if (const queens::Point point = puzzle().pointOf(cell); shaped.contains(point)) {
                (shaped.*list).push_back(shaped.cellAt(point));
            }
        }
    }
    workspace().draw(shaped, Workspace::Edit::Shape);
}

void QueensDrawing::clear() {
    workspace().draw(queens::Puzzle{dimensions(), size()}, Workspace::Edit::Blank);
}

QueensDrawing::Content QueensDrawing::contentOf(int cell) const {
    if (std::ranges::binary_search(puzzle().fixed, cell)) {
        return Content::Queen;
    }
    return std::ranges::binary_search(puzzle().forbidden, cell) ? Content::Forbidden
                                                                : Content::Nothing;
}

void QueensDrawing::put(Content content, const std::vector<int>& cells) {
    queens::Puzzle edited = puzzle();
    for (const int cell : cells) {
        setMember(edited.fixed, cell, content == Content::Queen);
        setMember(edited.forbidden, cell, content == Content::Forbidden);
    }
    workspace().draw(edited);
}

void QueensDrawing::toggle(Content content) {
    if (!pointer().cursor.valid()) {
        moveCursor(firstCellOf(*this), false);
    }
    put(contentOf(pointer().cursor.index) == content ? Content::Nothing : content, selected());
}

void QueensDrawing::hover(Target target) {
    if (target != pointer().hover) {
        Drawing::hover(target);
        narrate();
    }
}

void QueensDrawing::moveCursor(Target target, bool extend) {
    brush_.reset();
    Drawing::moveCursor(target, extend);
    narrate();
}

void QueensDrawing::press(Target target, Qt::MouseButton button) {
    if (!pointer().selection.empty()) {
        return;
    }
    const bool forbids = forbidding_ || button == Qt::RightButton;
    toggle(forbids ? Content::Forbidden : Content::Queen);
    if (forbids) {
        brush_ = contentOf(target.index);
    }
}

void QueensDrawing::drag(Target target) {
    if (brush_ && viewState()->inReach(scene(), target) &&
        contentOf(target.index) != Content::Queen) {
        Drawing::moveCursor(target, false);
        put(*brush_, {target.index});
    }
}

bool QueensDrawing::key(const QKeyEvent& event) {
    // A resting mouse must not hide what the keyboard points at.
    hover({});
    if (togglesQueen(event)) {
        toggle(forbidding_ && event.key() != Qt::Key_Q ? Content::Forbidden : Content::Queen);
    } else if (event.key() == Qt::Key_X && event.modifiers() == Qt::NoModifier) {
        toggle(Content::Forbidden);
    } else if (emptiesCell(event)) {
        toggle(Content::Nothing);
    } else {
        return false;
    }
    return true;
}

void QueensDrawing::refresh() {
    Scene scene = Scene::of(puzzle(), Scene::Use::Draw);
    scene.goal = choice()->goal();
    show(std::move(scene));
}

void QueensDrawing::narrate() {
    if (sayContradiction()) {
        return;
    }
    const Target subject = pointer().hover.valid() ? pointer().hover : pointer().cursor;
    if (subject.valid()) {
        say(describeCell(puzzle(), choice()->goal(), puzzle().fixed, subject.index));
    } else if (blank()) {
        say(tr("Click a cell to fix a queen there, or right-click to forbid it."));
    } else {
        say(describeFreeCells(puzzle(), puzzle().fixed));
    }
}

} // namespace tansaku
