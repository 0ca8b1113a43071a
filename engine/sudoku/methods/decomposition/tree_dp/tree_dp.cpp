// Dynamic programming over a tree decomposition. Counts flow from the leaves to the root, and a
// solution is read off on the way back down, where no row that fits can lead to a dead end.

#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/decomposition/tree_dp/bag_table.h"
#include "engine/sudoku/methods/decomposition/tree_dp/decomposition.h"
#include "engine/sudoku/methods/decomposition/tree_dp/tree_dp_pictures.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t {
    eliminate,
    build,
    upwards,
    join,
    project,
    total,
    downwards,
    pick,
    report
};
enum Panel : std::uint8_t { treePanel, sizesPanel };
enum Series : std::uint8_t { sparseRows, denseRows };

template <class Observer> class TreeDp {
public:
    TreeDp(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), budget_(search),
          graph_(interactionGraph(puzzle)) {}

    void run() {
        if (!decompose()) {
            return;
        }
        for (int bag = 0; bag <= root(); ++bag) {
            if (!passUp(bag)) {
                return;
            }
        }
        observer_.step(total,
                       TANSAKU_TR("The counts at the root add up to the number "
                                  "of solutions: %1."),
                       shown(total_));
        if (total_ != 0) {
            passDown(root(), puzzle_.givens);
        }
        settleCount(search_, total_);
    }

private:
    [[nodiscard]] int root() const { return std::ssize(bags_) - 1; }

    bool decompose() {
        std::vector<int> blanks;
        for (int cell = 0; cell < puzzle_.cellCount(); ++cell) {
            if (puzzle_.givens[cell] == 0) {
                blanks.push_back(cell);
                observer_.setCandidates(cell, graph_.lists[cell]);
            }
        }
        MinFill minFill(graph_, blanks);
        std::size_t width = 0;
        std::vector<bool> gone(puzzle_.cellCount());
        while (!minFill.finished()) {
            if (search_.done()) {
                return false;
            }
            const auto& [vertex, neighbours, edgesAdded] = minFill.eliminate();
            width = std::max(width, neighbours.size());
            markBag({{vertex}, neighbours});
            observer_.draw(treePanel, [&] {
                return eliminationGraph(puzzle_.size(), blanks, gone, vertex, neighbours);
            });
            gone[vertex] = true;
            observer_.measure(denseRows, denseSize(neighbours.size() + 1));
            observer_.step(eliminate,
                           TANSAKU_TR("Eliminate %1. Joining its neighbours takes the "
                                      "fewest new edges: %2."),
                           Variable{vertex}, edgesAdded);
        }
        bags_ = minFill.bags();
        parents_.assign(bags_.size(), -1);
        for (int bag = 0; bag <= root(); ++bag) {
            if (search_.done()) {
                return false;
            }
            tables_.emplace_back(graph_, bags_[bag].vertices());
            for (const int child : bags_[bag].children) {
                parents_[child] = bag;
            }
        }
        observer_.draw(treePanel, [&] { return bagTree(bags_, -1, 0); });
        observer_.step(build,
                       TANSAKU_TR("The bags form a tree of width %1. A dense table for "
                                  "the largest would have %2 rows."),
                       width, denseSize(width + 1));
        return true;
    }

    /// Joins the bag's table, and hands its parent the sums over the bag's own cells.
    bool passUp(int bag) {
        const std::vector<int> separator =
            bag == root() ? std::vector<int>{}
                          : tables_[parents_[bag]].inColumnOrder(bags_[bag].separator);
        Tally sums(separator.size());
        std::string key(separator.size(), 0);
        std::int64_t rows = 0;
        budget_.foresee([&, expected = tables_[bag].estimateRows()] {
            return sums.bytes() * expected / static_cast<double>(rows);
        });
        observer_.flush();
        tables_[bag].scan(puzzle_.givens, search_, [&](const std::vector<int>& row, Ways ways) {
            std::ranges::transform(separator, key.begin(), [&](int cell) { return row[cell]; });
            sums.add(key, ways);
            search_.countNodes();
            ++rows;
            return budget_.fits(sums.bytesWhileGrowing());
        });
        budget_.foresee({});
        if (search_.done()) {
            return false;
        }
        showJoin(bag, rows);
        if (bag == root()) {
            total_ = sums.size() == 0 ? 0 : sums.ways(0);
            return true;
        }
        sums.dropIndex();
        std::optional<Trie> message = Trie::of(sums, budget_);
        if (!message) {
            return false;
        }
        tables_[parents_[bag]].join(separator, std::move(*message));
        markBag(bags_[bag]);
        observer_.step(project,
                       TANSAKU_TR("Sum out the cells that only bag %1 needs. Rows passed "
                                  "up to bag %2: %3."),
                       bag + 1, parents_[bag] + 1, sums.size());
        return true;
    }

    /// Fills the cells of this bag and of all that come before it. False when no more is wanted.
    bool passDown(int bag, const std::vector<int>& board) {
        if (bag < 0) {
            observer_.submit(rootNode, board);
            observer_.step(report, TANSAKU_TR("Every bag has its row: a solution."));
            return wantsAnother(search_);
        }
        bool more = true;
        tables_[bag].scan(board, search_, [&](const std::vector<int>& row, Ways /*ways*/) {
            observer_.setAll(row);
            markBag(bags_[bag]);
            observer_.draw(treePanel, [&] { return bagTree(bags_, bag, std::ssize(bags_)); });
            observer_.step(pick,
                           TANSAKU_TR("Take a row of bag %1 that agrees with the cells "
                                      "filled so far."),
                           bag + 1);
            more = passDown(bag - 1, row);
            return more;
        });
        return more && !search_.done();
    }

    [[nodiscard]] double denseSize(std::size_t cells) const {
        // Past 10³⁰⁰ a double would overflow, and the plot with it.
        return std::min(std::pow(puzzle_.size(), cells), 1e300);
    }

    void markBag(const Bag& bag) {
        for (const int cell : bag.own) {
            observer_.mark(Role::Focus, cell);
        }
        for (const int cell : bag.separator) {
            observer_.mark(Role::Option, cell);
        }
    }

    void showJoin(int bag, std::int64_t rows) {
        const std::size_t cells = bags_[bag].vertices().size();
        if constexpr (Observer::watching) {
            if (!sizes_.rows.empty()) {
                sizes_.rows.front().tone = Tone::Plain;
            }
            sizes_.rows.insert(sizes_.rows.begin(), {{bag + 1, cells, rows, denseSize(cells)},
                                                     rows == 0 ? Tone::Bad : Tone::Active});
        }
        markBag(bags_[bag]);
        observer_.measure(sparseRows, static_cast<double>(rows));
        observer_.measure(denseRows, denseSize(cells));
        observer_.draw(sizesPanel, [&] { return sizes_; });
        observer_.draw(treePanel, [&] { return bagTree(bags_, bag, bag); });
        observer_.step(join,
                       bags_[bag].children.empty()
                           ? TANSAKU_TR("Bag %1 is a leaf. Ways to fill its cells "
                                        "without a clash: %2.")
                           : TANSAKU_TR("Join the tables below bag %1 with its own "
                                        "rules. Rows that survive: %2."),
                       bag + 1, rows);
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    ListGraph graph_;
    std::vector<Bag> bags_;
    std::vector<int> parents_;
    std::vector<BagTable> tables_;
    Ways total_ = 0;
    Table sizes_{
        {TANSAKU_TR("Bag"), TANSAKU_TR("Cells"), TANSAKU_TR("Rows"), TANSAKU_TR("Rows if dense")}};
};

} // namespace

Engine<Puzzle> treeDpEngine() {
    return {
        {
            .id = "tree-dp",
            .name = TANSAKU_TR("Tree decomposition"),
            .family = Family::Decomposition,
            .summary = TANSAKU_TR("Joins tables of partial fillings up a tree of bags."),
            .card = {TANSAKU_TR("A blank is a column of the tables that hold it."),
                     TANSAKU_TR("A bag's table lists its fillings without a clash."),
                     TANSAKU_TR("The exact count at the root, and any solution."),
                     TANSAKU_TR("An empty table means no solution. Tables that outgrow "
                                "the memory prove nothing.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .showcase = "sudoku-gentle",
            .options = {memoryOption()},
            .code = {{eliminate, 0, TANSAKU_TR("eliminate blanks by least fill")},
                     {build, 0, TANSAKU_TR("link their bags into a tree")},
                     {upwards, 0, TANSAKU_TR("for each bag, from the leaves:"), noStep},
                     {join, 1, TANSAKU_TR("join its children's tables")},
                     {project, 1, TANSAKU_TR("sum out its own cells")},
                     {total, 0, TANSAKU_TR("count = the sum at the root")},
                     {downwards, 0, TANSAKU_TR("for each bag, from the root:"), noStep},
                     {pick, 1, TANSAKU_TR("take a row that agrees")},
                     {report, 0, TANSAKU_TR("report the solution")}},
            .series = {{TANSAKU_TR("Rows"), 0, true}, {TANSAKU_TR("Rows if dense"), 0, true}},
            .pictures = {TANSAKU_TR("The bags and their tree"), TANSAKU_TR("Table sizes")},
        },
        runObserved<TreeDp>,
    };
}

} // namespace tansaku::sudoku
