#pragma once

#include "app/studio/play.h"
#include "app/sudoku/studio/pencil_marks.h"
#include "app/sudoku/studio/step_groups.h"
#include "app/sudoku/studio/sudoku_coach.h"

namespace tansaku {

/// Digits, marks and colours, in one cell or many. What the player writes is in
/// sudoku_play_input.cpp, and what they are told in sudoku_play.cpp.
class SudokuPlay : public tansaku::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(Tool tool MEMBER tool_ NOTIFY settingsChanged)
    Q_PROPERTY(int brush MEMBER brush_ NOTIFY settingsChanged)
    Q_PROPERTY(int light READ light WRITE setLight NOTIFY changed)
    Q_PROPERTY(bool automaticMarks MEMBER automaticMarks_ NOTIFY settingsChanged)
    Q_PROPERTY(bool hideImpossible MEMBER hideImpossible_ NOTIFY settingsChanged)
    Q_PROPERTY(tansaku::StepGroups* steps READ steps CONSTANT)
    Q_PROPERTY(QString hintedTechnique READ hintedTechnique NOTIFY changed)
    Q_PROPERTY(QString practisedTechnique READ practisedTechnique NOTIFY changed)

public:
    /// What a digit's key does. The last colours or strikes that candidate, as does a click on it.
    enum Tool : std::uint8_t { DigitTool, CornerTool, CentreTool, ColourTool, CandidateTool };
    Q_ENUM(Tool)

    static constexpr int colourCount = 9;

    explicit SudokuPlay(Workspace& workspace);

    [[nodiscard]] int size() const { return puzzle().size(); }
    /// The digit whose candidates stand out, 0 for none, or one past the last for cells with two.
    [[nodiscard]] int light() const { return light_ > size() + 1 ? 0 : light_; }
    void setLight(int light);
    [[nodiscard]] StepGroups* steps() { return &steps_; }
    /// The ids of the techniques of the hint in hand and of a practice, or else nothing.
    [[nodiscard]] QString hintedTechnique() const;
    [[nodiscard]] QString practisedTechnique() const;

    /// With the tool in hand. 0 erases.
    Q_INVOKABLE void enter(int digit) { write(tool_, digit); }
    Q_INVOKABLE void findAllSteps();

    [[nodiscard]] Puzzle handOver() const override;
    [[nodiscard]] QList<Figure> figures() const override;
    [[nodiscard]] QString rating() const override;
    [[nodiscard]] QString mendLabel() const override;
    void mend() override;
    [[nodiscard]] std::vector<const char*> settingNames() const override {
        return {"automaticMarks", "hideImpossible"};
    }
    [[nodiscard]] Scene portrait() const override;
    void drag(Target target) override { moveCursor(target, true); }
    bool pressPart(Target target, int part, Qt::MouseButton button) override;
    [[nodiscard]] bool claims(const QKeyEvent& event) const override;
    bool key(const QKeyEvent& event) override;

signals:
    void settingsChanged();

protected:
    [[nodiscard]] Job<Hint> hintJob(const Puzzle& basis) const override;
    [[nodiscard]] Job<Check> checkJob() const override;
    [[nodiscard]] Position after(const Hint& hint) const override;
    [[nodiscard]] Position before(const Hint& mistake) const override;
    void assess() override;
    void decorate(Scene& scene) const override;

private:
    [[nodiscard]] const sudoku::Puzzle& puzzle() const {
        return std::get<sudoku::Puzzle>(workspace().puzzle());
    }
    /// The marks as they are on screen, where a hint may be showing all of them.
    [[nodiscard]] PencilMarks marks() const;
    /// Whether the hint in hand shows why a wrong entry fails, on the board without the wrong ones.
    [[nodiscard]] bool explainsMistake() const { return mistaken() && linkCount() > 0; }
    [[nodiscard]] bool hintShowsCandidates() const;
    [[nodiscard]] std::vector<int> wrongCells() const;
    void sayWhatToDo();

    [[nodiscard]] std::vector<int> selectedBlanks();
    void write(Tool tool, int digit);
    void erase(Tool tool);
    void fill(int digit);
    void paint(int colour);
    void tint(const std::vector<int>& cells, int digit);
    void mark(Move move, int digit);
    bool chooseToolBy(const QKeyEvent& event);

    Tool tool_ = DigitTool;
    /// The colour that the last tool gives, or 0 to strike out.
    int brush_ = 0;
    int light_ = 0;
    bool automaticMarks_ = false;
    bool hideImpossible_ = false;
    StepGroups steps_;
    SudokuCoach coach_;
};

} // namespace tansaku
