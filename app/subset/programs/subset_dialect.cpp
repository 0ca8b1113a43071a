// A choice takes an item or leaves it, and a draft is the indices of those taken.

#include "app/subset/programs/subset_dialect.h"

#include <QJsonArray>

#include <algorithm>

namespace tansaku::programs {
namespace {

class SubsetDialect : public Dialect {
public:
    SubsetDialect(const subset::Puzzle& puzzle, Goal goal) : puzzle_(puzzle), goal_(goal) {
        for (int item = 0; item < itemCount(); ++item) {
            twins_[puzzle.items[item]].push_back(item);
        }
        for (auto& each : twins_) {
            std::ranges::stable_sort(each.second, std::greater{},
                                     [&](int item) { return puzzle.valueOf(item); });
        }
    }

    [[nodiscard]] Choice choiceIn(const QJsonObject& event) const override {
        return {choiceNumberIn(
                    event, "variable", 0, itemCount() - 1,
                    TANSAKU_TR("The program chose the item %1, but items run from %2 to %3.")),
                event.contains(u"value") ? static_cast<int>(numberIn(event, "value", 0, 1)) : 1};
    }

    [[nodiscard]] Solution draftIn(const QJsonObject& event) override {
        if (!event.contains(u"indices")) {
            return itemsWeighing(numbersIn(event.value(u"solution")));
        }
        Solution items = indicesIn(event.value(u"indices"), itemCount() - 1,
                                   TANSAKU_TR("No item has the index %1."));
        std::ranges::sort(items);
        if (const auto twice = std::ranges::adjacent_find(items); twice != items.end()) {
            throw Unfit({TANSAKU_TR("The item %1 is taken twice."), {Variable{*twice}}});
        }
        return items;
    }

    [[nodiscard]] Solution draftAt(Path path) const override { return setAt(path, {}); }

    [[nodiscard]] std::vector<int> boardOf(const Solution& draft) const override {
        return solvedBoard(puzzle_, draft);
    }

    [[nodiscard]] std::vector<int> boardAt(Path path) const override {
        std::vector<int> board(itemCount(), subset::undecided);
        for (const auto [item, value] : path) {
            board[item] = value == 1 ? subset::taken : subset::left;
        }
        return board;
    }

    [[nodiscard]] std::optional<Breach> breachIn(const Solution& draft, bool whole) const override {
        std::int64_t sum = 0;
        for (const int item : draft) {
            sum += puzzle_.items[item];
        }
        if (sum > puzzle_.target) {
            return Breach{{TANSAKU_TR("The items taken add up to %1, which is more than %2."),
                           {sum, puzzle_.target}}};
        }
        if (whole && goal_ != Goal::Best && sum < puzzle_.target) {
            return Breach{{TANSAKU_TR("The items taken add up to %1, which is less than %2."),
                           {sum, puzzle_.target}}};
        }
        return std::nullopt;
    }

    [[nodiscard]] bool leadsTo(Path path, const Solution& solution,
                               const Habits& habits) const override {
        return leadsToSet(path, solution, {}, habits);
    }

    [[nodiscard]] std::optional<Choice> wayOn(Path path, const Solution& solution,
                                              std::optional<Choice> tried,
                                              const Habits& habits) const override {
        return wayOnToSet(draftAt(path), solution, tried, habits);
    }

    [[nodiscard]] QString plainInput() const override {
        QStringList items;
        for (int item = 0; item < itemCount(); ++item) {
            items << QString::number(puzzle_.items[item]);
            if (goal_ == Goal::Best) {
                items.back() += u' ' + QString::number(puzzle_.valueOf(item));
            }
        }
        return QStringLiteral("%1 %2\n").arg(itemCount()).arg(puzzle_.target) +
               items.join(goal_ == Goal::Best ? u'\n' : u' ') + u'\n';
    }

    [[nodiscard]] QJsonObject plainSolution(const QStringList& words) const override {
        return {{"solution", words == QStringList{"0"} ? QJsonArray() : listOf(words)}};
    }

private:
    /// For each weight, which of the items of that weight are taken.
    using Picks = std::map<std::int64_t, std::vector<char>>;

    [[nodiscard]] int itemCount() const { return static_cast<int>(puzzle_.items.size()); }

    /// Weights do not say which of two equal items is meant. In a knapsack it is the more valuable.
    /// Otherwise the same weights mean other items each time, until there are none left to mean.
    Solution itemsWeighing(std::vector<std::int64_t> weights) {
        Picks picks = firstPicks(weights);
        if (Picks probe = picks; goal_ != Goal::Best && advance(probe)) {
            std::ranges::sort(weights);
            if (const auto earlier = meant_.find(weights); earlier != meant_.end()) {
                advance(earlier->second);
                picks = earlier->second;
            } else if (meant_.size() < Search::solutionsRemembered) {
                meant_.emplace(weights, picks);
            }
        }
        Solution items;
        for (const auto& [weight, taken] : picks) {
            for (std::size_t place = 0; place < taken.size(); ++place) {
                items.insert(items.end(), taken[place], twins_.at(weight)[place]);
            }
        }
        std::ranges::sort(items);
        return items;
    }

    [[nodiscard]] Picks firstPicks(const std::vector<std::int64_t>& weights) const {
        Picks picks;
        for (const std::int64_t weight : weights) {
            std::vector<char>& taken = picks[weight];
            taken.resize(twins_.contains(weight) ? twins_.at(weight).size() : 0);
            const auto free = std::ranges::find(taken, 0);
            if (free == taken.end()) {
                throw Unfit({TANSAKU_TR("The solution takes %1 more often than the items have it."),
                             {weight}});
            }
            *free = 1;
        }
        return picks;
    }

    /// As an odometer does. False when it has come round to the first.
    static bool advance(Picks& picks) {
        return std::ranges::any_of(
            picks, [](auto& each) { return std::ranges::prev_permutation(each.second).found; });
    }

    const subset::Puzzle& puzzle_;
    Goal goal_;
    /// The items of each weight, the most valuable first.
    std::map<std::int64_t, std::vector<int>> twins_;
    std::map<std::vector<std::int64_t>, Picks> meant_;
};

} // namespace

std::unique_ptr<Dialect> subsetDialect(const Puzzle& puzzle, Goal goal) {
    return std::make_unique<SubsetDialect>(std::get<subset::Puzzle>(puzzle), goal);
}

} // namespace tansaku::programs
