#pragma once

#include "app/studio/stage.h"
#include "app/views/boards/board_painter.h"

namespace tansaku {

inline bool isCube(const Puzzle& puzzle) {
    return std::get<queens::Puzzle>(puzzle).dimensions == 3;
}

/// Whether a cube is too large for all of its layers to be worked on at once.
inline bool showsOneLayer(const queens::Puzzle& puzzle) {
    return puzzle.layers() > 6;
}

/// How a cube is looked at. Its flat layers and its 3D view both draw by it.
struct CubeSettings {
    /// The current one, or -1 for none.
    int layer = 0;
    /// Bit n switches on the rays of `queens::RayFamily` n.
    int rayFamilies = 7;
};

/// The stage must be showing queens.
CubeSettings cubeSettingsOf(const Stage& stage);
/// Where nobody steers, the current layer is the one that the scene is about.
CubeSettings cubeSettingsOf(const BoardFrame& frame);

/// Where the keyboard starts: the first cell of the current layer.
Target firstCellOf(const Stage& stage);

class QueensViewState : public tansaku::ViewState {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A stage has one.")
    Q_PROPERTY(int rayFamilies READ rayFamilies WRITE setRayFamilies NOTIFY changed)

public:
    [[nodiscard]] int rayFamilies() const { return settings_.rayFamilies; }
    void setRayFamilies(int families);

    [[nodiscard]] std::any settings() const override { return settings_; }
    void forgetBoard() override { settings_.layer = 0; }
    void followScene(const Scene& scene, const Pointer& pointer) override;
    void followCursor(const Scene& scene, Target cursor) override;
    /// A large cube's other layers are drawn too small to aim at, so a click only opens one.
    [[nodiscard]] bool inReach(const Scene& scene, Target target) const override;

private:
    CubeSettings settings_;
};

} // namespace tansaku
