#pragma once

#include "app/views/export/worksheet_settings.h"

namespace tansaku {

/// Different items up to `largest`. Some but not all of them make the target. For `Goal::Best` they
/// have values, no two the same for their weight, and about half of them fit.
subset::Puzzle pencilSubset(int items, int largest, Goal goal, std::uint64_t seed);

/// `SubsetWorksheetOptions.qml` is its form.
class SubsetWorksheetSettings : public tansaku::WorksheetSettings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A worksheet maker has them.")
    Q_PROPERTY(bool knapsack READ knapsack WRITE setKnapsack NOTIFY changed)
    Q_PROPERTY(int items MEMBER items NOTIFY changed)
    Q_PROPERTY(int largest MEMBER largest NOTIFY changed)

public:
    SubsetWorksheetSettings() : WorksheetSettings(Goal::First) {}

    [[nodiscard]] bool knapsack() const { return goal() == Goal::Best; }
    void setKnapsack(bool packs) { setGoal(packs ? Goal::Best : Goal::First); }
    void suggestGoal(Goal goal) override { setKnapsack(goal == Goal::Best); }
    [[nodiscard]] Generator generator() const override;

    int items = 6;
    int largest = 30;
};

} // namespace tansaku
