#include "app/maze/studio/maze_tutor.h"

#include "engine/maze/board.h"
#include "engine/maze/generator.h"
#include "engine/maze/outlook.h"

#include <QCoreApplication>

namespace tansaku {
namespace {

class MazeTutor : public exercises::Tutor {
    Q_DECLARE_TR_FUNCTIONS(MazeTutor)

    using Kind = exercises::Kind;
    using Method = exercises::Method;
    using Style = exercises::Style;

public:
    [[nodiscard]] const std::vector<Method>& methods() const override {
        static const std::vector<Method> all{
            {"backtrack", Goal::Best},
            {"propagate", Goal::Best, Style::DepthFirst, {Kind::Pruning}},
            {"best-first", Goal::Best, Style::Bounding, {Kind::Pruning}},
            {"beam", Goal::Best, Style::Beam, {}, 7},
            {"mcts", Goal::Best, Style::Sampling},
            {"anneal", Goal::Best, Style::Annealing, {}, 2},
            {"tabu", Goal::Best, Style::Sampling},
            {"genetic", Goal::Best, Style::Breeding, {}, 5}};
        return all;
    }

    [[nodiscard]] Puzzle smallPuzzle(const Method& method, std::optional<Kind> kind,
                                     std::uint64_t seed) const override {
        const bool drawn = kind == Kind::DrawTree || kind == Kind::NumberNodes;
        return maze::generate({.width = method.style == Style::Beam ? 4 : 3,
                               .height = drawn ? 2 : 3,
                               .multipliers = 1},
                              seed);
    }

    [[nodiscard]] QStringList conventions(const Method& method,
                                          const Request& request) const override {
        QStringList rules{tr("A route goes from S to G. It starts with 1 point, and applies each "
                             "road’s operation in turn. It may pass a junction again, even G, but "
                             "use no road twice. Junctions are numbered row by row from 0."),
                          tr("The aim is the highest score at G.")};
        if (method.style == Style::Beam) {
            const Option& option =
                *findEngine(PuzzleKind::Maze, method.engine)->findOption("optimism");
            const auto given = request.options.find(option.id);
            rules << tr("A route promises (its score + %1 × the open additions) × the open "
                        "multipliers. A sum below 0 is not multiplied. The beam keeps those that "
                        "promise most.")
                         .arg(given == request.options.end() ? option.standard : given->second);
        }
        if (!method.growsTree()) {
            return rules;
        }
        rules << tr("Roads are tried in the order up, left, right, down.");
        if (method.engine != "backtrack") {
            rules << tr("A road is open if it is unused, within reach, and no part of a blind "
                        "alley without G. Only open roads are tried. The bound is the score plus "
                        "every open addition, times every open multiplier.")
                  << tr("A node is pruned if G is out of reach, or if its bound does not beat the "
                        "record.");
        }
        if (method.style == Style::Bounding) {
            rules << tr("Of equal bounds the deeper node is taken, and then the older.");
        } else {
            rules << tr("A node at G with no road left to try is neither pruned nor a dead end.");
        }
        return rules;
    }

    [[nodiscard]] std::vector<Choice> rivalsOf(const Puzzle& puzzle, const std::vector<int>& values,
                                               Choice /*near*/) const override {
        const auto& held = std::get<maze::Puzzle>(puzzle);
        const std::vector<int> route = maze::routeOf(held, values);
        std::vector<Choice> rivals;
        if (route.empty()) {
            for (const int start : held.starts) {
                rivals.push_back({maze::startVariable(held), start});
            }
            return rivals;
        }
        for (int road = 0; road < held.roadCount(); ++road) {
            const auto [low, high] = held.endsOf(road);
            if (held.roads[road].exists() && (low == route.back() || high == route.back())) {
                rivals.insert(values[road] == 0 ? rivals.begin() : rivals.end(),
                              {road, low + high - route.back()});
            }
        }
        return rivals;
    }

    [[nodiscard]] QString whySpared(const Method& method, const Puzzle& puzzle,
                                    const std::vector<Choice>& path) const override {
        if (method.style != Style::DepthFirst) {
            return {};
        }
        maze::Walk walk(std::get<maze::Puzzle>(puzzle));
        for (const Choice move : path) {
            walk.take(move);
        }
        maze::Outlook outlook;
        outlook.survey(walk);
        return tr("With +%1 and ×%2 still open, the bound is %3.")
            .arg(outlook.additions())
            .arg(outlook.product())
            .arg(outlook.ceiling());
    }

    [[nodiscard]] bool scores() const override { return true; }

    /// A route that crosses itself can be read in more than one order.
    [[nodiscard]] QString captionOf(const Scene& scene) const override {
        QStringList junctions;
        for (const int junction :
             maze::routeOf(std::get<maze::Puzzle>(*scene.puzzle), scene.values)) {
            junctions << QString::number(junction);
        }
        return tr("The route shown is %1.").arg(junctions.join(" → "));
    }
};

} // namespace

const exercises::Tutor& mazeTutor() {
    static const MazeTutor tutor;
    return tutor;
}

} // namespace tansaku
