#pragma once

#include "app/studio/games/dealer.h"
#include "engine/sudoku/techniques/technique.h"

namespace tansaku {

/// A deal is what `generate` makes of the same grade, size and seed. With a technique's id for its
/// grade, it is a position in which to practise that.
class SudokuDealer : public Dealer {
    Q_DECLARE_TR_FUNCTIONS(SudokuDealer)

public:
    static std::optional<sudoku::Technique> practisedIn(const files::Deal& deal) {
        return sudoku::techniqueFromId(deal.grade.toStdString());
    }

    [[nodiscard]] Options sizes() const override { return squares({4, 6, 9, 12, 16}); }
    [[nodiscard]] Options grades(const QString& size) const override;
    [[nodiscard]] files::Deal usual() const override { return {"medium", "9"}; }
    [[nodiscard]] files::Document make(const files::Deal& deal,
                                       const std::stop_token& stop) const override;
    [[nodiscard]] QString kindOf(const files::Deal& deal) const override;
};

} // namespace tansaku
