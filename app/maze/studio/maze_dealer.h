#pragma once

#include "app/studio/games/dealer.h"
#include "engine/maze/generator.h"

namespace tansaku {

/// A deal is what `generate` makes of the same difficulty, size and seed.
class MazeDealer : public Dealer {
public:
    [[nodiscard]] Options sizes() const override { return squares({3, 4, 5, 6, 7}); }
    [[nodiscard]] Options grades(const QString& /*size*/) const override { return firstGrades(5); }
    [[nodiscard]] files::Deal usual() const override { return {"easy", "4"}; }

    [[nodiscard]] std::vector<files::Deal> ladder() const override {
        return {{"easy", "3", 1},   {"medium", "3", 2},  {"easy", "4", 3},    {"hard", "3", 4},
                {"medium", "4", 5}, {"hard", "4", 6},    {"medium", "5", 7},  {"expert", "4", 8},
                {"hard", "5", 9},   {"expert", "5", 10}, {"expert", "6", 11}, {"extreme", "6", 12}};
    }

    [[nodiscard]] files::Document make(const files::Deal& deal,
                                       const std::stop_token& /*stop*/) const override {
        maze::Recipe recipe{.width = deal.size.toInt(), .height = deal.size.toInt()};
        recipe.setDifficulty(indexOf(grades(deal.size), deal.grade));
        return {maze::generate(recipe, deal.seed)};
    }
};

} // namespace tansaku
