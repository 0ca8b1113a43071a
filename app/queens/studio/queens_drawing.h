#pragma once

#include "app/studio/drawing.h"
#include "app/studio/figures.h"

namespace tansaku {

/// Sizing a board or a cube, fixing queens and forbidding cells.
class QueensDrawing : public tansaku::Drawing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio makes the stages.")
    Q_PROPERTY(int size READ size WRITE resize NOTIFY redrawn)
    Q_PROPERTY(int largestSize READ largestSize NOTIFY redrawn)
    Q_PROPERTY(tansaku::EngineChoice* choice READ choice CONSTANT)
    Q_PROPERTY(int dimensions READ dimensions WRITE setDimensions NOTIFY redrawn)
    Q_PROPERTY(tansaku::RowModel* figures MEMBER figuresModel_ CONSTANT)
    Q_PROPERTY(bool blank READ blank NOTIFY redrawn)
    Q_PROPERTY(bool forbidding MEMBER forbidding_ NOTIFY toolChanged)

public:
    explicit QueensDrawing(Workspace& workspace);

    [[nodiscard]] int size() const { return puzzle().size; }
    [[nodiscard]] int largestSize() const;
    [[nodiscard]] EngineChoice* choice() const { return workspace().choice(); }
    [[nodiscard]] int dimensions() const { return puzzle().dimensions; }
    [[nodiscard]] QList<Figure> figures() const;
    [[nodiscard]] bool blank() const {
        return puzzle().fixed.empty() && puzzle().forbidden.empty();
    }

    /// These keep the queens and the forbidden cells that still fit.
    Q_INVOKABLE void reshape(int dimensions, int size);
    void resize(int size);
    void setDimensions(int dimensions);
    Q_INVOKABLE void clear();

    void hover(Target target) override;
    void moveCursor(Target target, bool extend) override;
    void press(Target target, Qt::MouseButton button) override;
    void drag(Target target) override;
    bool key(const QKeyEvent& event) override;

signals:
    void toolChanged();

protected:
    void refresh() override;
    void narrate() override;

private:
    enum class Content : std::uint8_t { Nothing, Queen, Forbidden };

    [[nodiscard]] const queens::Puzzle& puzzle() const {
        return std::get<queens::Puzzle>(workspace().puzzle());
    }
    [[nodiscard]] Content contentOf(int cell) const;
    /// Puts it in the selected cells, or empties them if the cursor's cell has it already.
    void toggle(Content content);
    void put(Content content, const std::vector<int>& cells);

    /// Whether the left button forbids a cell, and does not fix a queen.
    bool forbidding_ = false;
    /// What dragging spreads. Queens are not spread, since neighbours attack each other.
    std::optional<Content> brush_;

    RowModel* figuresModel_ = nullptr;
};

} // namespace tansaku
