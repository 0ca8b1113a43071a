#pragma once

#include "app/studio/drawing.h"
#include "app/sudoku/studio/sudoku_analyst.h"
#include "app/sudoku/studio/sudoku_maker.h"

namespace tansaku {

/// Typing givens.
class SudokuDrawing : public tansaku::Drawing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(int size READ size WRITE resize NOTIFY redrawn)
    Q_PROPERTY(QList<int> sizes READ sizes NOTIFY redrawn)
    Q_PROPERTY(int symmetry MEMBER symmetry_ WRITE setSymmetry NOTIFY redrawn)
    Q_PROPERTY(tansaku::SudokuAnalyst* analyst READ analyst CONSTANT)
    Q_PROPERTY(tansaku::SudokuMaker* maker READ maker CONSTANT)

public:
    explicit SudokuDrawing(Workspace& workspace);

    [[nodiscard]] int size() const { return puzzle().size(); }
    /// Starts an empty grid, which undo takes back.
    void resize(int size);
    [[nodiscard]] QList<int> sizes() const;
    /// Of the guide, as an index into the maker's list.
    void setSymmetry(int symmetry);
    [[nodiscard]] SudokuAnalyst* analyst() { return &analyst_; }
    [[nodiscard]] SudokuMaker* maker() { return &maker_; }

    /// Puts the digit in the selected cells; 0 erases.
    Q_INVOKABLE void enter(int digit);
    Q_INVOKABLE void clear();
    /// Takes out the fewest givens that the analyst has found must go.
    Q_INVOKABLE void removeBlamed();

    void drag(Target target) override { moveCursor(target, true); }
    bool key(const QKeyEvent& event) override;
    void retranslate() override;

protected:
    void refresh() override;
    void narrate() override;
    void rest() override;

private:
    [[nodiscard]] const sudoku::Puzzle& puzzle() const {
        return std::get<sudoku::Puzzle>(workspace().puzzle());
    }
    void present();
    void advance(int cells);

    int symmetry_ = 0;
    SudokuAnalyst analyst_;
    SudokuMaker maker_;
};

} // namespace tansaku
