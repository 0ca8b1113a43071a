#pragma once

#include "app/controls/look.h"
#include "app/studio/lessons/classroom.h"
#include "app/views/lessons/slide_shots.h"

namespace tansaku {

class PaintedView;

/// Records moments with the window's own views, which are never put in a window. GUI thread only.
class ShotTaker {
public:
    /// With `everyAngle`, a board that can be seen in several ways is recorded in all of them.
    ShotTaker(const Look& look, bool everyAngle);
    ~ShotTaker();

    /// `panels` are as in a slide's `show:` line.
    [[nodiscard]] Shot ofRun(Run& run, const QStringList& panels);
    [[nodiscard]] Shot ofGame(const Stage& stage);
    [[nodiscard]] Shot ofRace(Race& race);
    [[nodiscard]] Shot ofStudy(Classroom& classroom);
    /// What stands in its place while its question is open.
    [[nodiscard]] Shot ofWithheldStudy();

private:
    /// A lane has room for only the flat board.
    [[nodiscard]] PanelShot boardOf(const Stage& stage, bool inLane = false);
    [[nodiscard]] PanelShot shotOf(PaintedView& view, QSizeF size, const QString& title);
    [[nodiscard]] PaintedView& viewOf(Run& run, int place, const QString& treeView);

    Look look_;
    bool everyAngle_;
    /// By the panel's place. They last for a slide, since a tree's lens follows its steps.
    std::map<int, std::unique_ptr<PaintedView>> views_;
};

} // namespace tansaku
