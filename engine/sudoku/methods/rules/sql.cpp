// SQLite runs one recursive query, and this file only reads its rows. A row is a board; the
// query's queue, sorted by depth, is what makes it a depth-first or a breadth-first search.

#include "engine/sudoku/encodings/sql.h"
#include "engine/search/engine.h"
#include "engine/search/observer.h"
#include "engine/sudoku/methods/rules/sql_pictures.h"
#include "engine/sudoku/methods/shared/memory_budget.h"

#include <sqlite3.h>

#include <algorithm>
#include <deque>

namespace tansaku::sudoku {
namespace {

enum Line : std::uint8_t { tables, seed, loop, take, report, join, filter };
enum Panel : std::uint8_t { queryPanel, rowsPanel };

std::string queryText(SqlOrder order) {
    return sqlBoards(order) + "SELECT cells, depth FROM board";
}

/// The query in a database of its own, stepped row by row.
class Query {
public:
    Query(const Puzzle& puzzle, SqlOrder order, Search& search) : givens_(toLine(puzzle.givens)) {
        sqlite3* database = nullptr;
        const int opened = sqlite3_open(":memory:", &database);
        database_.reset(database);
        check(opened);
        sqlite3_progress_handler(
            database, 20'000,
            [](void* running) { return static_cast<Search*>(running)->done() ? 1 : 0; }, &search);
        // Left to itself, SQLite would spill a long queue into a file.
        const std::string setUp = "PRAGMA temp_store = MEMORY;" + sqlTables(puzzle);
        const std::string text = queryText(order);
        sqlite3_stmt* statement = nullptr;
        if (check(sqlite3_exec(database, setUp.c_str(), nullptr, nullptr, nullptr)) &&
            check(sqlite3_prepare_v2(database, text.c_str(), -1, &statement, nullptr))) {
            statement_.reset(statement);
            check(sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, ":givens"),
                                    givens_.c_str(), -1, nullptr));
        }
    }

    /// False after the last row, and once the search is done.
    bool nextRow() { return statement_ && check(sqlite3_step(statement_.get())); }

    [[nodiscard]] std::string_view cells() const {
        return reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), 0));
    }
    [[nodiscard]] int depth() const { return sqlite3_column_int(statement_.get(), 1); }
    /// SQLite counts a queue's memory only for the whole process, so runs side by side add up.
    [[nodiscard]] double bytes() const {
        return static_cast<double>(sqlite3_memory_used() - bytesBefore_);
    }

private:
    bool check(int code) {
        if (code == SQLITE_DONE || code == SQLITE_INTERRUPT) {
            return false;
        }
        if (code != SQLITE_OK && code != SQLITE_ROW) {
            throw std::runtime_error(sqlite3_errmsg(database_.get()));
        }
        return true;
    }

    std::string givens_;
    std::int64_t bytesBefore_ = sqlite3_memory_used();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
};

Solution digitsOf(std::string_view cells) {
    Solution digits(cells.size());
    std::ranges::transform(cells, digits.begin(), [](char symbol) { return *digitOf(symbol); });
    return digits;
}

template <class Observer> class RecursiveQuery {
public:
    RecursiveQuery(const Puzzle& puzzle, Search& search)
        : puzzle_(puzzle), search_(search), observer_(search), budget_(search),
          order_(static_cast<SqlOrder>(search.integer("order"))) {
        for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
            if (puzzle.givens[cell] == 0) {
                blanks_.push_back(cell);
            }
        }
    }

    void run() {
        Query query(puzzle_, order_, search_);
        observer_.draw(queryPanel, [&] { return queryListing(queryText(order_), false); });
        observer_.step(tables, TANSAKU_TR("Two tables hold the rules: the peers of "
                                          "each cell, and the digits that it may take."));
        while (!search_.done() && budget_.fits(query.bytes()) && query.nextRow()) {
            read(query.cells(), query.depth());
        }
        while (!search_.done() && !open_.empty()) {
            closeRow();
        }
        search_.exhaust();
    }

private:
    /// A row that may still get children. Kept only for the tree.
    struct Row {
        std::string cells;
        int depth = 0;
        Node node = rootNode;
        bool hasChildren = false;
    };

    void read(std::string_view cells, int depth) {
        Node node = rootNode;
        if (depth == 0) {
            showRow(cells, depth, node);
            observer_.step(seed, TANSAKU_TR("The first row is the puzzle itself, "
                                            "bound to the parameter :givens."));
            observer_.draw(queryPanel, [&] { return queryListing(queryText(order_), true); });
        } else {
            const int cell = blanks_[depth - 1];
            const int digit = *digitOf(cells[cell]);
            node = observer_.open(parentOf(cells, depth), {cell, digit});
            showRow(cells, depth, node);
            observer_.mark(Role::Focus, cell, digit);
            observer_.step(take,
                           TANSAKU_TR("Row %1 leaves the queue. It has %2 in %3, "
                                      "which no peer of that cell holds."),
                           search_.nodes() + 1, Value{digit}, Variable{cell});
        }
        if (depth == std::ssize(blanks_)) {
            observer_.submit(node, digitsOf(cells));
            observer_.step(report, TANSAKU_TR("This row has no blank: a solution."));
        } else {
            observer_.mark(Role::Focus, blanks_[depth]);
            observer_.step(
                join,
                TANSAKU_TR("Join this row with each digit that its first blank, %1, may take."),
                Variable{blanks_[depth]});
        }
    }

    /// The row that could be the next one's parent: the newest or the oldest, as in the queue.
    Row& nextParent() { return order_ == SqlOrder::DepthFirst ? open_.back() : open_.front(); }

    Node parentOf(std::string_view cells, int depth) {
        if constexpr (Observer::watching) {
            std::string parent(cells);
            parent[blanks_[depth - 1]] = symbolOf(0);
            while (nextParent().cells != parent) {
                closeRow();
            }
            nextParent().hasChildren = true;
            return nextParent().node;
        }
        return rootNode;
    }

    /// Closes a row that the query has moved past.
    void closeRow() {
        const Row row = std::move(nextParent());
        order_ == SqlOrder::DepthFirst ? open_.pop_back() : open_.pop_front();
        if (!row.hasChildren && row.depth < std::ssize(blanks_)) {
            observer_.visit(row.node);
            observer_.prune(row.node);
            observer_.setAll(digitsOf(row.cells));
            observer_.mark(Role::Conflict, blanks_[row.depth]);
            observer_.step(filter,
                           TANSAKU_TR("A peer holds every digit that %1 may take, so "
                                      "the join makes no row from this board."),
                           Variable{blanks_[row.depth]});
        }
        if (row.node != rootNode) {
            order_ == SqlOrder::DepthFirst ? observer_.backtrack(row.node)
                                           : observer_.close(row.node);
        }
    }

    void showRow(std::string_view cells, int depth, Node node) {
        if constexpr (Observer::watching) {
            open_.push_back({std::string(cells), depth, node});
            observer_.setAll(digitsOf(cells));
            observer_.measure(0, depth);
            observer_.draw(rowsPanel, [&] { return latest_.add(cells, depth, blanks_); });
        }
    }

    const Puzzle& puzzle_;
    Search& search_;
    Observer observer_;
    MemoryBudget budget_;
    SqlOrder order_;
    std::vector<int> blanks_;
    std::deque<Row> open_;
    LatestRows latest_;
};

} // namespace

Engine<Puzzle> sqlEngine() {
    return {
        {
            .id = "sql",
            .name = TANSAKU_TR("Recursive SQL query"),
            .family = Family::Rules,
            .summary = TANSAKU_TR("SQLite joins boards with digits until one is full."),
            .card = {TANSAKU_TR("A row of a table is a whole board."),
                     TANSAKU_TR("A NOT EXISTS condition in one recursive query."),
                     TANSAKU_TR("The rows that have no blank."),
                     TANSAKU_TR("The query returns no full row: there is no solution.")},
            .goals = {Goal::First, Goal::Unique, Goal::Count},
            .complete = true,
            .revision = 2,
            .showcase = "sudoku-nearly",
            .options = {{.id = "order",
                         .type = Option::Type::OneOf,
                         .label = TANSAKU_TR("Order of the queue"),
                         .help = TANSAKU_TR("ORDER BY takes the deepest row first, or "
                                            "the shallowest."),
                         .alternatives = {{"depth", TANSAKU_TR("Depth first")},
                                          {"breadth", TANSAKU_TR("Breadth first")}}},
                        memoryOption()},
            .code = {{tables, 0, TANSAKU_TR("create tables peer and choice")},
                     {seed, 0, TANSAKU_TR("queue the row of the givens")},
                     {loop, 0, TANSAKU_TR("while the queue has rows:"), noStep},
                     {take, 1, TANSAKU_TR("output the first, by ORDER BY")},
                     {report, 1, TANSAKU_TR("if it has no blank: report it")},
                     {join, 1, TANSAKU_TR("join its first blank with choice"), sinceRevision(2)},
                     {filter, 1, TANSAKU_TR("queue the rows no peer forbids")}},
            .tree = true,
            .series = {{TANSAKU_TR("Depth of the row")}},
            .pictures = {TANSAKU_TR("The query"), TANSAKU_TR("Latest rows")},
        },
        runObserved<RecursiveQuery>,
    };
}

} // namespace tansaku::sudoku
