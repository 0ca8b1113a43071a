#pragma once

#include "app/maze/studio/maze_numbers.h"
#include "app/studio/background_task.h"
#include "app/studio/drawing.h"

namespace tansaku {

/// Sizing a maze, typing its roads in the order of the sheet, and choosing its ends.
class MazeDrawing : public tansaku::Drawing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(int columns READ columns NOTIFY redrawn)
    Q_PROPERTY(int rows READ rows NOTIFY redrawn)
    Q_PROPERTY(int largestSide READ largestSide CONSTANT)
    Q_PROPERTY(bool anyStart READ anyStart WRITE setAnyStart NOTIFY redrawn)
    Q_PROPERTY(bool anyGoal READ anyGoal WRITE setAnyGoal NOTIFY redrawn)
    Q_PROPERTY(bool generating READ generating NOTIFY generatingChanged)
    Q_PROPERTY(tansaku::MazeNumbers* numbers READ numbers CONSTANT)
    Q_PROPERTY(bool onRoad READ onRoad NOTIFY pointerChanged)
    Q_PROPERTY(bool onJunction READ onJunction NOTIFY pointerChanged)

public:
    explicit MazeDrawing(Workspace& workspace);

    [[nodiscard]] int columns() const { return puzzle().width; }
    [[nodiscard]] int rows() const { return puzzle().height; }
    [[nodiscard]] static int largestSide() { return maze::largestSide; }
    [[nodiscard]] bool anyStart() const { return isEverywhere(puzzle().starts); }
    [[nodiscard]] bool anyGoal() const { return isEverywhere(puzzle().ends); }
    void setAnyStart(bool any);
    void setAnyGoal(bool any);
    [[nodiscard]] bool onRoad() const {
        return pointer().cursor.valid() && !pointer().cursor.region;
    }
    [[nodiscard]] bool onJunction() const {
        return pointer().cursor.valid() && pointer().cursor.region;
    }

    /// Keeps the roads that still fit.
    Q_INVOKABLE void resize(int columns, int rows);
    /// One character of a road, as from the keyboard: a sign or a digit.
    Q_INVOKABLE void type(const QString& character);
    /// Changes the operation of the road at the cursor, and keeps its number.
    Q_INVOKABLE void setSign(const QString& sign);
    Q_INVOKABLE void removeRoad();
    /// With `also`, the junction joins or leaves a set to choose from.
    Q_INVOKABLE void markStart(bool also);
    Q_INVOKABLE void markGoal(bool also);
    /// A new document with a maze of this size. Undo brings the old one back.
    Q_INVOKABLE void generate(int multipliers, int subtractionPercent, int missingPercent,
                              int seed);
    [[nodiscard]] MazeNumbers* numbers() { return &numbers_; }
    [[nodiscard]] bool generating() const { return maker_.busy(); }
    Q_INVOKABLE void cancel() { maker_.cancel(); }

    void moveCursor(Target target, bool extend) override;
    void press(Target target, Qt::MouseButton button) override;
    bool key(const QKeyEvent& event) override;

signals:
    void generatingChanged();

protected:
    void refresh() override;
    void narrate() override;
    void rest() override { maker_.cancel(); }

private:
    [[nodiscard]] const maze::Puzzle& puzzle() const {
        return std::get<maze::Puzzle>(workspace().puzzle());
    }
    [[nodiscard]] bool isEverywhere(const std::vector<int>& junctions) const {
        return junctions.size() > 1 && std::ssize(junctions) == puzzle().junctionCount();
    }
    void setRoad(maze::Road road);
    void setTyping(const QString& typing);
    /// A sign, and with digits after it the road at the cursor too.
    void retype(const QString& typing);
    void nextRoad();
    /// Says why the road cannot be typed so, and ignores the digits that follow.
    void refuse(const QString& reason);
    void setEnds(std::vector<int> maze::Puzzle::* ends, std::vector<int> junctions);
    void mark(std::vector<int> maze::Puzzle::* ends, bool also);

    MazeNumbers numbers_;
    BackgroundTask maker_;
    /// Whether the last key was a dot, which has moved on already, so that a space need not.
    bool skipped_ = false;
    bool refusing_ = false;
};

} // namespace tansaku
