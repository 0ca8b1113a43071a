#include "app/subset/studio/subset_tutor.h"

#include "app/subset/studio/subset_worksheet_settings.h"

#include <QCoreApplication>

#include <numeric>
#include <set>

namespace tansaku {
namespace {

class SubsetTutor : public exercises::Tutor {
    Q_DECLARE_TR_FUNCTIONS(SubsetTutor)

    using Kind = exercises::Kind;
    using Method = exercises::Method;
    using Style = exercises::Style;

public:
    [[nodiscard]] const std::vector<Method>& methods() const override {
        static const std::vector<Method> all{
            {"backtrack", Goal::Count, Style::DepthFirst, {Kind::Pruning}},
            {"enumerate", Goal::Count},
            {"backtrack", Goal::Best, Style::Bounding, {Kind::Pruning}},
            {"fifo", Goal::Best, Style::Bounding, {Kind::Pruning}},
            {"best-first", Goal::Best, Style::Bounding, {Kind::Pruning}}};
        return all;
    }

    [[nodiscard]] Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                     std::uint64_t seed) const override {
        const bool drawn = kind == Kind::DrawTree || kind == Kind::NumberNodes;
        return pencilSubset((drawn ? 4 : (kind == Kind::Pruning ? 6 : 5)) -
                                (method.engine == "enumerate" ? 1 : 0),
                            20, method.goal, seed);
    }

    [[nodiscard]] QStringList conventions(const Method& method,
                                          const Request& request) const override {
        const Goal goal = request.goal;
        const QString order = tr("Each level decides one item: first “take”, then “leave”.");
        if (goal != Goal::Best) {
            return {tr("Choose items that add up to the target. Each may be used once."), order,
                    method.engine == "enumerate"
                        ? tr("Items are decided in the order shown.")
                        : tr("Items are decided from the smallest up. “Rest” is the sum of those "
                             "not yet decided, and item i is the next of them.")};
        }
        QStringList rules{
            tr("The large number on an item is its weight. Choose items that fit in the knapsack, "
               "and are worth the most."),
            order + ' ' + tr("Items are decided from the best value for its weight down."),
            tr("The bound is the profit so far, plus the next items while they fit whole, plus the "
               "share of one more that fills the room, rounded down."),
            tr("A node is killed if it is too heavy, or if its bound does not beat the record. "
               "Each “take” that fits is a solution."),
            tr("The live nodes are the frontier. A node that is killed is pruned, and a dead "
               "end.")};
        if (method.engine == "best-first") {
            rules << tr("Of equal bounds the deeper node is taken, and then the older.");
        } else if (method.engine == "backtrack") {
            rules << tr("Of two children on the stack, “take” lies on top.");
        }
        return rules;
    }

    [[nodiscard]] std::vector<Choice>
    rivalsOf(const Puzzle& /*puzzle*/, const std::vector<int>& values, Choice near) const override {
        std::vector<Choice> rivals;
        for (int item = 0; item < std::ssize(values); ++item) {
            if (values[item] == subset::undecided) {
                rivals.insert(item == near.variable ? rivals.begin() : rivals.end(),
                              {{item, 1}, {item, 0}});
            }
        }
        return rivals;
    }

    [[nodiscard]] QString particularsOf(const Puzzle& puzzle) const override {
        const auto& held = std::get<subset::Puzzle>(puzzle);
        return (held.values.empty() ? tr("The target is %1.")
                                    : tr("The knapsack holds a weight of %1."))
            .arg(held.target);
    }

    [[nodiscard]] QString whySpared(const Method& method, const Puzzle& puzzle,
                                    const std::vector<Choice>& path) const override {
        const auto& held = std::get<subset::Puzzle>(puzzle);
        std::multiset<std::int64_t> open(held.items.begin(), held.items.end());
        std::int64_t sum = 0;
        for (const auto [item, take] : path) {
            sum += take * held.items[item];
            open.erase(open.find(held.items[item]));
        }
        if (method.goal == Goal::Best || open.empty()) {
            return {};
        }
        return tr("With the rest, %1 + %2 reaches %4, and with the next item, %1 + %3 does not "
                  "pass it.")
            .arg(sum)
            .arg(std::reduce(open.begin(), open.end()))
            .arg(*open.begin())
            .arg(held.target);
    }

    [[nodiscard]] QSizeF diagramSize(const Puzzle& /*puzzle*/) const override { return {330, 180}; }
};

} // namespace

const exercises::Tutor& subsetTutor() {
    static const SubsetTutor tutor;
    return tutor;
}

} // namespace tansaku
