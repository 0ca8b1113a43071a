#pragma once

#include "app/queens/studio/cube/cube_camera.h"
#include "app/studio/stage.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

inline bool isCube(const Puzzle& puzzle) {
    return std::get<queens::Puzzle>(puzzle).dimensions == 3;
}

/// Whether there are letters enough for a flat board's columns.
inline bool takesChessNames(const queens::Puzzle& puzzle) {
    return puzzle.dimensions == 2 && puzzle.size <= 26;
}

/// The stage must be showing queens.
CubeSettings cubeSettingsOf(const Stage& stage);
/// Where nobody steers, the current layer is the one that the scene is about.
CubeSettings cubeSettingsOf(const BoardFrame& frame);

/// Where the keyboard starts: the first cell of the current layer.
Target firstCellOf(const queens::Puzzle& puzzle, const CubeSettings& settings);
Target firstCellOf(const Stage& stage);

/// The cell that a step or a hint is about, or else the last to change.
Target cellOfInterest(const Scene& scene);

class QueensViewState : public tansaku::ViewState {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A stage has one.")
    Q_PROPERTY(int rayFamilies READ rayFamilies WRITE setRayFamilies NOTIFY changed)
    Q_PROPERTY(QList<int> raysShown READ raysShown NOTIFY changed)
    Q_PROPERTY(int axis READ axis WRITE setAxis NOTIFY changed)
    Q_PROPERTY(int shading READ shading WRITE setShading NOTIFY changed)
    Q_PROPERTY(bool chessNames READ chessNames WRITE setChessNames NOTIFY changed)
    Q_PROPERTY(bool apart READ apart WRITE setApart NOTIFY boardChanged)
    Q_PROPERTY(int size READ size NOTIFY boardChanged)
    Q_PROPERTY(bool offersChessNames READ offersChessNames NOTIFY boardChanged)

public:
    /// Bit n is set if any ray of `queens::RayFamily` n is shown.
    [[nodiscard]] int rayFamilies() const;
    /// How many of each family are.
    [[nodiscard]] QList<int> raysShown() const;
    /// Switches all the rays of each family whose bit differs.
    void setRayFamilies(int families);
    void setDirections(int directions);
    void pointAt(Direction direction);
    void sight(Direction direction);

    [[nodiscard]] int axis() const { return settings_.axis; }
    void setAxis(int axis);
    /// A `Shading`.
    [[nodiscard]] int shading() const { return static_cast<int>(settings_.shading); }
    void setShading(int shading);
    [[nodiscard]] bool chessNames() const { return settings_.chessNames; }
    void setChessNames(bool chessNames);
    /// Whether the 3D view shows the layers, and not the cube in its true proportions.
    [[nodiscard]] bool apart() const { return apart_.value_or(suitsLayers_); }
    void setApart(bool apart);

    [[nodiscard]] int size() const { return puzzle_.size; }
    [[nodiscard]] bool offersChessNames() const { return takesChessNames(puzzle_); }

    /// The 3D view tells where it looks from.
    void noteCamera(const CubeCamera& camera) { camera_ = camera; }
    /// Where a slide wants it to look from. Null once the layers have been arranged otherwise.
    [[nodiscard]] std::shared_ptr<const CubeCamera> restoredCamera() const { return restored_; }

    [[nodiscard]] files::Settings kept() const override;
    void restore(const files::Settings& kept) override;
    [[nodiscard]] std::vector<Angle> angles() const override;
    [[nodiscard]] std::any settings() const override { return settings_; }
    void forgetBoard() override;
    void followScene(const Scene& scene, const Pointer& pointer) override;
    void followCursor(const Scene& scene, Target cursor) override;
    /// A large cube's other layers are drawn too small to aim at, so a click only opens one.
    [[nodiscard]] bool inReach(const Scene& scene, Target target) const override;

signals:
    void boardChanged();

private:
    void followQueens(const Scene& scene);

    CubeSettings settings_;
    queens::Puzzle puzzle_{3, 0};
    std::vector<int> queens_;
    /// The cell that makes its layer the current one.
    int anchor_ = 0;
    /// Empty until a person has chosen.
    std::optional<bool> apart_;
    bool suitsLayers_ = false;
    CubeCamera camera_;
    std::shared_ptr<const CubeCamera> restored_;
};

} // namespace tansaku
