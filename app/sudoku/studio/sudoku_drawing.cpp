#include "app/sudoku/studio/sudoku_drawing.h"

#include "app/sudoku/studio/sudoku_details.h"
#include "app/sudoku/studio/sudoku_keys.h"

#include <algorithm>

namespace tansaku {

SudokuDrawing::SudokuDrawing(Workspace& workspace) : Drawing(workspace) {
    connect(&analyst_, &SudokuAnalyst::changed, this, &SudokuDrawing::present);
    connect(&maker_, &SudokuMaker::made, this,
            [this, &workspace](const sudoku::Puzzle& made, const QString& caveat) {
                emit workspace.generated(made);
                if (!caveat.isEmpty() && puzzle() == made) {
                    say(caveat, Active);
                }
            });
    connect(&maker_, &SudokuMaker::failed, this,
            [this](const QString& reason) { say(reason, Bad); });
}

QList<int> SudokuDrawing::sizes() const {
    QList<int> usual{4, 6, 9, 12, 16, 25};
    if (!usual.contains(size())) {
        usual.insert(std::ranges::lower_bound(usual, size()) - usual.begin(), size());
    }
    return usual;
}

void SudokuDrawing::resize(int size) {
    if (const std::optional<sudoku::Puzzle> empty = sudoku::emptyPuzzle(size);
        empty && size != this->size()) {
        workspace().draw(*empty, Workspace::Edit::Blank);
    }
}

void SudokuDrawing::setSymmetry(int symmetry) {
    symmetry_ = std::clamp(symmetry, 0, static_cast<int>(sudoku::symmetries.size()) - 1);
    present();
    Drawing::retranslate();
}

void SudokuDrawing::clear() {
    workspace().draw(sudoku::Puzzle{puzzle().boxRows, puzzle().boxColumns,
                                    std::vector<int>(puzzle().cellCount())},
                     Workspace::Edit::Blank);
}

void SudokuDrawing::enter(int digit) {
    if (!pointer().cursor.valid()) {
        moveCursor({0}, false);
    }
    sudoku::Puzzle edited = puzzle();
    for (const int cell : selected()) {
        edited.givens[cell] = digit;
        if (!edited.candidates.empty()) {
            edited.candidates[cell] = edited.allDigits();
        }
    }
    workspace().draw(edited);
}

void SudokuDrawing::removeBlamed() {
    sudoku::Puzzle edited = puzzle();
    for (const int cell : analyst_.blamed()) {
        edited.givens[cell] = 0;
        if (!edited.candidates.empty()) {
            edited.candidates[cell] = edited.allDigits();
        }
    }
    workspace().draw(edited);
}

void SudokuDrawing::advance(int cells) {
    if (pointer().selection.empty()) {
        const int next = std::max(pointer().cursor.index, 0) + cells;
        moveCursor({std::clamp(next, 0, puzzle().cellCount() - 1)}, false);
    }
}

bool SudokuDrawing::key(const QKeyEvent& event) {
    const std::optional<int> digit = digitForKey(event, size());
    // Typing moves on, so that a whole grid can be typed from a newspaper without the arrows.
    if (event.key() == Qt::Key_Space) {
        advance(1);
    } else if (event.key() == Qt::Key_Backspace) {
        advance(pointer().cursor.valid() && puzzle().givens[pointer().cursor.index] == 0 ? -1 : 0);
        enter(0);
    } else if (digit) {
        enter(*digit);
        advance(event.key() == Qt::Key_Delete ? 0 : 1);
    } else {
        return selectAllOn(event);
    }
    return true;
}

void SudokuDrawing::retranslate() {
    Drawing::retranslate();
    emit analyst_.wordsChanged();
    emit maker_.wordsChanged();
}

void SudokuDrawing::rest() {
    analyst_.cancel();
    maker_.cancel();
}

void SudokuDrawing::present() {
    Scene scene = Scene::of(puzzle(), Scene::Use::Draw);
    scene.candidates = puzzle().candidates;
    std::ranges::replace(scene.candidates, puzzle().allDigits(), 0);
    if (analyst_.trueCandidates()) {
        scene.candidates = *analyst_.trueCandidates();
    }
    scene.highlight = analyst_.highlight();
    scene.details = SudokuDetails{.symmetry = sudoku::symmetries.at(symmetry_)};
    show(std::move(scene));
}

void SudokuDrawing::refresh() {
    analyst_.study(puzzle());
}

void SudokuDrawing::narrate() {
    if (!sayContradiction()) {
        say(symmetry_ == 0
                ? tr("Click a cell and type its given. Space skips a cell, and Delete clears one.")
                : tr("The symmetry needs a given in each orange blank. A blue dotted frame marks "
                     "the cursor's partner."));
    }
}

} // namespace tansaku
