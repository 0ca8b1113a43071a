// What the player's keys and clicks write on the grid.

#include "app/sudoku/studio/sudoku_keys.h"
#include "app/sudoku/studio/sudoku_play.h"

#include <algorithm>

namespace tansaku {

std::vector<int> SudokuPlay::selectedBlanks() {
    std::vector<int> cells = selected();
    std::erase_if(cells, [&](int cell) { return puzzle().givens[cell] != 0; });
    if (cells.empty()) {
        tell([] { return tr("A given cannot be changed here. Draw changes the puzzle."); }, Active);
    }
    return cells;
}

void SudokuPlay::write(Tool tool, int digit) {
    if (selected().empty()) {
        tell([] { return tr("Choose a cell first."); }, Active);
    } else if (digit == 0) {
        erase(tool);
    } else if (tool == ColourTool) {
        paint(digit);
    } else if (const std::vector<int> cells = selectedBlanks(); cells.empty() || digit > size()) {
        return;
    } else if (tool == DigitTool) {
        fill(digit);
    } else if (tool == CandidateTool && brush_ != 0) {
        tint(cells, digit);
    } else {
        mark(tool == CornerTool ? marks().toggleCorner(cells, digit)
                                : marks().toggleCentre(cells, digit),
             digit);
    }
}

void SudokuPlay::fill(int digit) {
    Position next = position();
    for (const int cell : selectedBlanks()) {
        next.values[cell] = digit;
    }
    commit(next);
}

/// One layer goes at a time: the tool's own, or if the cells have none of that, the topmost.
void SudokuPlay::erase(Tool tool) {
    const std::vector<int> cells = selected();
    for (const Tool layer : {tool, DigitTool, CentreTool, CornerTool, CandidateTool, ColourTool}) {
        Position next = position();
        for (const int cell : cells) {
            if (layer == DigitTool) {
                next.values[cell] = puzzle().givens[cell];
            } else if (layer == CentreTool) {
                next.marks[cell] = 0;
            } else if (layer == CornerTool) {
                next.corners.erase(cell);
            } else if (layer == ColourTool) {
                next.colours[cell] = 0;
            } else {
                std::erase_if(next.tints,
                              [&](const auto& tint) { return tint.first.first == cell; });
            }
        }
        if (next != position()) {
            commit(next);
            return;
        }
    }
    std::ignore = selectedBlanks();
}

void SudokuPlay::paint(int colour) {
    const std::vector<int> cells = selected();
    const bool has =
        std::ranges::all_of(cells, [&](int cell) { return position().colours[cell] == colour; });
    Position next = position();
    for (const int cell : colour <= colourCount ? cells : std::vector<int>{}) {
        next.colours[cell] = has ? 0 : colour;
    }
    commit(next);
}

void SudokuPlay::tint(const std::vector<int>& cells, int digit) {
    const PencilMarks shown = marks();
    Move painting;
    Move clearing;
    for (const int cell : cells) {
        if (((shown.centre(cell) | shown.corners(cell)) & sudoku::digitBit(digit)) != 0) {
            const auto old = position().tints.find({cell, digit});
            const bool has = old != position().tints.end() && old->second == brush_;
            (has ? clearing : painting)
                .push_back({Change::Layer::Tints, cell, Tint{digit, has ? 0 : brush_}.packed()});
        }
    }
    if (painting.empty() && clearing.empty()) {
        tell([this, digit] { return tr("%1 is not marked there.").arg(nameOf(Value{digit})); },
             Active);
    }
    setPaused(false);
    workspace().play(painting.empty() ? clearing : painting);
}

void SudokuPlay::mark(Move move, int digit) {
    if (move.empty()) {
        tell([this,
              digit] { return tr("%1 cannot be a candidate there.").arg(nameOf(Value{digit})); },
             Active);
    }
    setPaused(false);
    workspace().play(std::move(move));
}

/// The painter numbers a centre mark by its digit, and a corner mark by the negative.
bool SudokuPlay::pressPart(Target target, int part, Qt::MouseButton button) {
    const int digit = std::abs(part);
    const bool left = button == Qt::LeftButton;
    if ((left && tool_ != CandidateTool) || position().values[target.index] != 0) {
        return false;
    }
    if (left && brush_ != 0) {
        tint({target.index}, digit);
    } else {
        mark(part < 0 ? marks().toggleCorner({target.index}, digit)
                      : marks().toggleCentre({target.index}, digit),
             digit);
    }
    return true;
}

bool SudokuPlay::claims(const QKeyEvent& event) const {
    return pointer().cursor.valid() && heldDigitFor(event).has_value();
}

bool SudokuPlay::chooseToolBy(const QKeyEvent& event) {
    constexpr std::array keys{Qt::Key_Z, Qt::Key_X, Qt::Key_C, Qt::Key_V, Qt::Key_B};
    constexpr auto tools = static_cast<int>(keys.size());
    const int way = event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (event.key() == Qt::Key_L) {
        setLight((light() + way + size() + 2) % (size() + 2));
        return true;
    }
    const auto named = static_cast<int>(std::ranges::find(keys, event.key()) - keys.begin());
    if (named == tools && event.key() != Qt::Key_Space) {
        return false;
    }
    tool_ = static_cast<Tool>(named < tools ? named : (tool_ + way + tools) % tools);
    emit settingsChanged();
    return true;
}

bool SudokuPlay::key(const QKeyEvent& event) {
    const int colour = event.key() - Qt::Key_0;
    if (event.modifiers().testFlag(Qt::AltModifier) && colour >= 0 && colour <= colourCount) {
        if (tool_ == CandidateTool) {
            brush_ = colour;
            emit settingsChanged();
        } else {
            colour == 0 ? paint(0) : write(ColourTool, colour);
        }
    } else if (const std::optional<HeldDigit> held = heldDigitFor(event)) {
        const Tool withControl = held->shift ? ColourTool : CentreTool;
        write(held->control ? withControl : CornerTool, held->digit);
    } else if (const std::optional<int> digit =
                   digitForKey(event, tool_ == ColourTool ? colourCount : size())) {
        enter(*digit);
    } else {
        return selectAllOn(event) || chooseToolBy(event);
    }
    return true;
}

} // namespace tansaku
