#pragma once

#include "app/studio/games/dealer.h"
#include "engine/queens/generator.h"

namespace tansaku {

class QueensDealer : public Dealer {
    Q_DECLARE_TR_FUNCTIONS(QueensDealer)

public:
    [[nodiscard]] Options sizes() const override {
        Options sizes;
        for (const int side : {5, 6, 8, 10, 12}) {
            sizes.push_back({QString("board-%1").arg(side), tr("Board %1×%1").arg(side)});
        }
        for (const int side : {3, 4, 5}) {
            sizes.push_back({QString("cube-%1").arg(side), tr("Cube %1×%1×%1").arg(side)});
        }
        return sizes;
    }

    [[nodiscard]] Options grades(const QString& /*size*/) const override { return firstGrades(4); }
    [[nodiscard]] files::Deal usual() const override { return {"medium", "board-8"}; }

    [[nodiscard]] std::vector<files::Deal> ladder() const override {
        return {{"easy", "board-5"},   {"medium", "board-6"}, {"easy", "board-8"},
                {"easy", "cube-3"},    {"medium", "board-8"}, {"medium", "cube-4"},
                {"hard", "board-8"},   {"hard", "board-10"},  {"hard", "cube-4"},
                {"expert", "board-8"}, {"expert", "cube-4"},  {"expert", "cube-5"}};
    }

    [[nodiscard]] files::Document make(const files::Deal& deal,
                                       const std::stop_token& /*stop*/) const override {
        return {queens::generate(recipeOf(deal), deal.seed)};
    }

    [[nodiscard]] std::optional<Goal> goalOf(const files::Deal& deal) const override {
        return recipeOf(deal).goal();
    }

private:
    [[nodiscard]] queens::Recipe recipeOf(const files::Deal& deal) const {
        return {deal.size.startsWith(u"cube") ? 3 : 2, deal.size.section(u'-', 1).toInt(),
                static_cast<queens::Level>(std::max(indexOf(grades(deal.size), deal.grade), 0))};
    }
};

} // namespace tansaku
