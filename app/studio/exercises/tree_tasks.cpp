// The exercises that are about a run's tree.

#include "app/files/words.h"
#include "app/studio/exercises/search_task.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace tansaku::exercises {
namespace {

/// With the root. A longer run is cut short, and its task says so.
constexpr std::size_t mostPaperNodes = 18;
constexpr std::size_t cutPaperNodes = 13;
constexpr int mostPaperLeaves = 11;
constexpr int mostPaperLevels = 8;

class TreeTaskWriter {
    Q_DECLARE_TR_FUNCTIONS(Exercises)

public:
    TreeTaskWriter(const SearchLog& log, Random& random)
        : log_(log), nodes_(log.nodes()), random_(random),
          depthFirst_(log.setup().method->style == Style::DepthFirst),
          whole_(log.whole() && nodes_.size() <= mostPaperNodes),
          end_(whole_ || nodes_.size() <= cutPaperNodes ? log.lastStep()
                                                        : nodes_[cutPaperNodes].opened - 1) {}

    [[nodiscard]] std::optional<Task> write(Kind kind) const {
        if (kind == Kind::Frontier) {
            return frontier();
        }
        if (kind == Kind::Pruning) {
            return pruning();
        }
        if (!whole_ && nodes_.size() <= cutPaperNodes) {
            return std::nullopt;
        }
        Task task = kind == Kind::DrawTree ? drawing() : numbering();
        const PaperTree& tree = task.worked.front().tree;
        task.step = end_;
        task.merit = std::min(1.0, static_cast<double>(tree.nodes.size()) / 8) *
                     std::min(1.0, tree.leafCount() / 3.0) * (whole_ ? 1 : 0.7);
        // A search that never turns to another branch does not show what its frontier is for.
        const bool straight = std::ssize(tree.nodes) - tree.leafCount() < tree.levelCount();
        task.merit *= straight && !depthFirst_ ? 0.75 : 1;
        // Nor does one round show why a search deepens.
        const bool oneRound = depthFirst_ && log_.setup().engine().headingLevels > 0 &&
                              std::ranges::count(tree.nodes, 0, &PaperTree::Node::parent) < 2;
        task.merit *= oneRound ? 0.5 : 1;
        return fits(tree) && tree.nodes.size() > 2 ? std::optional(task) : std::nullopt;
    }

private:
    using Tags = std::map<NodeIndex, QString>;

    static bool fits(const PaperTree& tree) {
        return tree.leafCount() <= mostPaperLeaves && tree.levelCount() <= mostPaperLevels;
    }
    static QString letterOf(std::size_t place) { return {QChar(u'A' + static_cast<int>(place))}; }
    static QString lettersOf(const std::vector<NodeIndex>& nodes) {
        QStringList letters;
        std::ranges::transform(nodes, std::back_inserter(letters), letterOf);
        return letters.join(", ");
    }
    static void tag(PaperTree& tree, const Tags& tags) {
        for (PaperTree::Node& node : tree.nodes) {
            node.tag = tags.contains(node.index) ? tags.at(node.index) : QString();
        }
    }

    [[nodiscard]] bool keepsRecord() const {
        return optimises(log_.setup().request.goal) && log_.setup().request.goal != Goal::Shortest;
    }
    [[nodiscard]] QString legend() const {
        return keepsRecord() ? tr("× marks a dead end, and ✓ a solution that sets a record.")
                             : tr("× marks a dead end, and ✓ a solution.");
    }

    [[nodiscard]] Diagram start() const {
        return log_.setup().tutor().diagramOf(log_.bareSceneAt(0), false);
    }

    /// With `mixed`, the places of siblings tell nothing of their order.
    [[nodiscard]] PaperTree treeAt(StepNumber step, bool mixed = false) const {
        PaperTree tree{{{}}};
        for (int place = 0; place < std::ssize(tree.nodes); ++place) {
            PaperTree::Node& drawn = tree.nodes[place];
            const SearchLog::Node& node = nodes_[drawn.index];
            drawn.choice = place == 0 ? tr("root") : log_.nameOf(node.choice());
            drawn.number = log_.numberOf(drawn.index);
            if (node.failsBy(step)) {
                drawn.sign = PaperTree::Sign::DeadEnd;
            } else if (node.solvesBy(step)) {
                drawn.sign = PaperTree::Sign::Solution;
            }
            std::vector<NodeIndex> children = node.children;
            std::erase_if(children, [&](NodeIndex child) { return nodes_[child].opened > step; });
            if (mixed) {
                random_.shuffle(children);
            }
            for (const NodeIndex child : children) {
                tree.nodes.push_back({child, place});
            }
        }
        return tree;
    }

    [[nodiscard]] PaperTree mixedTree() const {
        const PaperTree plain = treeAt(end_);
        PaperTree tree = plain;
        const auto index = &PaperTree::Node::index;
        for (int attempt = 0;
             attempt < 10 && std::ranges::equal(tree.nodes, plain.nodes, {}, index, index);
             ++attempt) {
            tree = treeAt(end_, true);
        }
        return tree;
    }

    /// The engine's words on making a node, and on judging it.
    [[nodiscard]] QString storyOf(NodeIndex index, StepNumber end) const {
        const SearchLog::Node& node = nodes_[index];
        const StepNumber opened = node.opened;
        QStringList sentences = log_.reasonsAt(opened);
        if (!depthFirst_ && opened < end && log_[opened + 1].frame.node == index &&
            !log_[opened + 1].takes && node.solvesBy(opened)) {
            sentences << log_.sentenceAt(opened + 1);
        }
        if (node.failsBy(end) || node.solvesBy(end)) {
            sentences << log_.sentenceAt(node.judged());
        }
        sentences.removeDuplicates();
        return sentences.join(' ');
    }

    [[nodiscard]] Task drawing() const {
        Passage worked{.words = {legend()}, .tree = treeAt(end_)};
        Tags tags;
        for (NodeIndex index = 0; index < worked.tree.nodes.size(); ++index) {
            tags[index] = QString::number(index + 1);
            if (index > 0) {
                worked.lines.push_back({tags[index], storyOf(index, end_)});
            }
        }
        tag(worked.tree, tags);
        worked.board = start();
        QStringList words{
            whole_ ? tr("Draw the whole tree that the engine grows on this puzzle.")
                   : tr("Draw the tree that the engine grows on this puzzle, and stop when it has "
                        "%1 nodes.")
                         .arg(tags.size()),
            tr("Number the nodes as they are made, with 1 for the root, and write each one's "
               "choice beside it. Mark a dead end with ×, and a solution with ✓.")};
        if (keepsRecord()) {
            words << tr("Only a solution that sets a record gets a ✓.");
        }
        if (const Text number = log_.setup().engine().annotation; !number.empty()) {
            words << tr("Also give each node's %1.").arg(files::words(number));
        }
        // As much room for every tree that is not deep, so that the room tells nothing.
        return {Kind::DrawTree,
                {{.board = start(),
                  .words = words,
                  .levelsToDraw = std::max(6, worked.tree.levelCount())}},
                {worked}};
    }

    [[nodiscard]] Task numbering() const {
        Passage asked{.board = start(), .tree = mixedTree()};
        asked.words = {
            whole_ ? tr("This is the tree that the engine grows on this puzzle, with the children "
                        "of each node shuffled.")
                   : tr("This is the start of the tree that the engine grows on this puzzle, with "
                        "the children of each node shuffled."),
            depthFirst_
                ? tr("Number the nodes in the order in which the engine visits them, from 1.")
                : tr("Number the nodes in the order in which the engine expands them, from "
                     "1. Leave the others blank. Stop when the tree is as shown."),
            legend()};
        if (!depthFirst_ && log_.setup().engine().headingLevels > 0) {
            asked.words << tr("The root is not expanded, so it stays blank.");
        }
        Passage worked{.board = asked.board, .words = {legend()}, .tree = asked.tree};
        Tags tags;
        const auto add = [&](NodeIndex index, const QString& words) {
            tags.emplace(index, QString::number(tags.size() + 1));
            if (!words.isEmpty()) {
                worked.lines.push_back({tags[index], words});
            }
        };
        if (depthFirst_) {
            add(0, {});
        }
        for (StepNumber step = 1; step <= end_; ++step) {
            const NodeIndex node = log_[step].frame.node;
            if (depthFirst_ && log_[step].opened) {
                add(*log_[step].opened, storyOf(*log_[step].opened, end_));
            } else if (log_[step].takes && !nodes_[node].children.empty() &&
                       nodes_[nodes_[node].children.front()].opened <= end_) {
                add(node, log_.sentenceAt(step));
            }
        }
        tag(worked.tree, tags);
        return {Kind::NumberNodes, {asked}, {worked}};
    }

    [[nodiscard]] Task frontierAt(StepNumber take, StepNumber nextTake) const {
        const std::vector<NodeIndex> waiting = log_.frontierBefore(take);
        Passage asked{.board = start(), .tree = treeAt(take - 1)};
        Passage worked{.tree = treeAt(nextTake - 1)};
        Tags tags;
        for (NodeIndex index = 0; index < worked.tree.nodes.size(); ++index) {
            tags[index] = letterOf(index);
        }
        tag(asked.tree, tags);
        tag(worked.tree, tags);
        asked.words = {tr("The engine has grown this much of its tree, and is about to expand a "
                          "node. The letters are in the order in which the nodes were made."),
                       legend()};
        asked.lines = {{"(a)", tr("Which nodes are in the frontier?"), 1},
                       {"(b)", tr("Which of them is expanded next, and why?"), 1},
                       {"(c)",
                        tr("Draw its children, and give them the next letters. Which nodes are in "
                           "the frontier then?"),
                        1}};
        asked.levelsToDraw = 1;
        worked.lines = {{"(a)", lettersOf(waiting)},
                        {"(b)", letterOf(log_[take].frame.node) + ". " + log_.sentenceAt(take)},
                        {"(c)", lettersOf(log_.frontierBefore(nextTake))}};
        const NodeIndex taken = log_[take].frame.node;
        std::vector<NodeIndex> tied = waiting;
        std::erase_if(tied, [&](NodeIndex node) {
            return node == taken || !nodes_[node].number ||
                   nodes_[node].number != nodes_[taken].number;
        });
        if (!tied.empty()) {
            worked.lines[1].words +=
                ' ' +
                tr("It ties with %1, and the rules’ tie-break puts it first.").arg(lettersOf(tied));
        }
        for (StepNumber step = take + 1; step < nextTake; ++step) {
            if (log_[step].decides() || log_.setup().method->style == Style::Bounding) {
                const NodeIndex node = log_[step].opened.value_or(log_[step].frame.node);
                worked.lines.push_back({{}, letterOf(node) + ": " + log_.sentenceAt(step)});
            }
        }
        const double merit = std::min(1.0, static_cast<double>(waiting.size()) / 3) *
                             std::min(1.0, static_cast<double>(asked.tree.nodes.size()) / 7);
        return {Kind::Frontier, {asked}, {worked}, {}, take, merit};
    }

    [[nodiscard]] std::optional<Task> frontier() const {
        std::optional<Task> best;
        StepNumber take = 0;
        for (StepNumber step = 1; step <= log_.lastStep(); ++step) {
            if (log_[step].opened >= mostPaperNodes) {
                break;
            }
            if (!log_[step].takes) {
                continue;
            }
            if (take > 0 && log_.frontierBefore(take).size() > 1) {
                Task task = frontierAt(take, step);
                if (fits(task.worked.front().tree) && (!best || task.merit > best->merit)) {
                    best = std::move(task);
                }
            }
            take = step;
        }
        return best;
    }

    /// Whether it is pruned before the search does anything else. Nothing for a node where that is
    /// not the whole story, such as one that sets a record.
    [[nodiscard]] std::optional<bool> prunedAtOnce(NodeIndex index) const {
        const SearchLog::Node& node = nodes_[index];
        if (node.depth <= log_.setup().engine().headingLevels || node.solvesBy(log_.lastStep())) {
            return std::nullopt;
        }
        StepNumber next = node.opened;
        if (depthFirst_) {
            for (++next; next <= log_.lastStep() && !log_[next].decides(); ++next) {
            }
        }
        if (next > log_.lastStep() || (log_[next].frame.happenings & foundSolution) != 0) {
            return std::nullopt;
        }
        if (node.failsBy(next)) {
            return node.ending == NodeState::Pruned ? std::optional(true) : std::nullopt;
        }
        return depthFirst_ && node.children.empty() ? std::nullopt : std::optional(false);
    }

    [[nodiscard]] bool isAbove(NodeIndex upper, NodeIndex lower) const {
        while (lower > upper) {
            lower = nodes_[lower].parent;
        }
        return lower == upper;
    }

    [[nodiscard]] QString verdictOn(NodeIndex index) const {
        if (*prunedAtOnce(index)) {
            return tr("Pruned.") + ' ' + storyOf(index, nodes_[index].judged());
        }
        const Setup& setup = log_.setup();
        const QString numbers =
            setup.tutor().whySpared(*setup.method, log_.puzzle(), log_.choicesTo(index));
        return (tr("Not pruned.") + ' ' + storyOf(index, nodes_[index].opened) + ' ' + numbers)
            .trimmed();
    }

    /// At most so many, some pruned and some not. None if the run lacks either kind.
    [[nodiscard]] std::vector<NodeIndex> nodesToJudge(std::size_t rows) const {
        std::array<std::vector<NodeIndex>, 2> byFate;
        for (NodeIndex index = 1; index < nodes_.size(); ++index) {
            if (const std::optional<bool> pruned = prunedAtOnce(index);
                pruned && nodes_[index].depth > 1) {
                byFate.at(*pruned ? 1 : 0).push_back(index);
            }
        }
        const auto prunedRows = static_cast<std::size_t>(random_.between(2, 4));
        std::vector<NodeIndex> chosen;
        for (const std::size_t fate : {1, 0}) {
            const std::size_t before = chosen.size();
            random_.shuffle(byFate.at(fate));
            for (const NodeIndex index : byFate.at(fate)) {
                // A node with another listed below it was plainly not pruned.
                const auto inLine = [&](NodeIndex other) {
                    return isAbove(index, other) || isAbove(other, index);
                };
                if (chosen.size() < (fate == 1 ? prunedRows : rows) &&
                    std::ranges::none_of(chosen, inLine)) {
                    chosen.push_back(index);
                }
            }
            if (chosen.size() == before) {
                return {};
            }
        }
        std::ranges::sort(chosen);
        return chosen;
    }

    [[nodiscard]] std::optional<Task> pruning() const {
        constexpr std::size_t rows = 6;
        const std::vector<NodeIndex> chosen = nodesToJudge(rows);
        if (chosen.empty()) {
            return std::nullopt;
        }
        Passage asked{start(),
                      {tr("The engine makes each of the nodes below, which are named by their "
                          "choices from the root. Is the node pruned at once? Give the numbers "
                          "that decide it.")}};
        Passage worked{start()};
        for (const NodeIndex index : chosen) {
            const QString label =
                QString("(%1)").arg(QChar(u'a' + static_cast<int>(asked.lines.size())));
            QString node = log_.pathTo(index);
            if (keepsRecord()) {
                const auto record = log_[nodes_[index].opened - 1].frame.counters.best;
                node += " · " + (record ? tr("the record is %1").arg(log_.nameOf(*record))
                                        : tr("no record yet"));
            }
            asked.lines.push_back({label, node, 1});
            worked.lines.push_back({label, node + '\n' + verdictOn(index)});
        }
        return Task{
            Kind::Pruning, {asked}, {worked}, {}, 0, static_cast<double>(chosen.size()) / rows};
    }

    const SearchLog& log_;
    const std::vector<SearchLog::Node>& nodes_;
    Random& random_;
    bool depthFirst_;
    bool whole_;
    StepNumber end_;
};

} // namespace

int PaperTree::leafCount() const {
    std::set<int> parents;
    for (const Node& node : nodes) {
        parents.insert(node.parent);
    }
    parents.erase(-1);
    return static_cast<int>(nodes.size() - parents.size());
}

int PaperTree::levelCount() const {
    int levels = 0;
    // The nodes are listed level by level, so the last is among the deepest.
    for (int place = static_cast<int>(nodes.size()) - 1; place >= 0; place = nodes[place].parent) {
        ++levels;
    }
    return levels;
}

std::optional<Task> treeTask(Kind kind, const SearchLog& log, Random& random) {
    return TreeTaskWriter(log, random).write(kind);
}

} // namespace tansaku::exercises
