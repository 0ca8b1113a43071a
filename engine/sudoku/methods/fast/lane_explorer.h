#pragma once

#include "engine/sudoku/methods/fast/explorer.h"
#include "engine/sudoku/methods/fast/lanes.h"

namespace tansaku::sudoku::fast {

/// One 9×9 puzzle across all the lanes: each holds a different branch of the same search tree.
class LaneExplorer final : public Explorer {
public:
    explicit LaneExplorer(const Puzzle& puzzle);

    bool advance(Found& found) override;
    [[nodiscard]] double covered() const override;
    [[nodiscard]] std::vector<Digits> position() const override;

private:
    void vacate(int lane);
    [[nodiscard]] Solution solutionIn(int lane) const;

    Lanes lanes_;
    int used_ = 1;
    std::vector<Board> waiting_;
};

} // namespace tansaku::sudoku::fast
