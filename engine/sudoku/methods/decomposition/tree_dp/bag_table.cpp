#include "engine/sudoku/methods/decomposition/tree_dp/bag_table.h"

#include "engine/sudoku/digits.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace tansaku::sudoku {
namespace {

/// How many digits the vertex is likely to keep, once the earlier ones have theirs.
double expectedDigits(const ListGraph& graph, int vertex, const std::vector<bool>& earlier) {
    double expected = 0;
    for (const int digit : DigitsIn{graph.lists[vertex]}) {
        double free = 1;
        for (const int neighbour : graph.neighbours[vertex]) {
            if (earlier[neighbour] && (graph.lists[neighbour] & digitBit(digit)) != 0) {
                free *= 1 - (1.0 / std::popcount(graph.lists[neighbour]));
            }
        }
        expected += free;
    }
    return expected;
}

} // namespace

// A radix sort from the first column on, in which each bucket becomes a branch.
std::optional<Trie> Trie::of(const Tally& rows, MemoryBudget& budget) {
    struct Bucket {
        std::uint32_t branch, begin, end, column;
    };
    Trie trie;
    trie.branches_.resize(1);
    std::vector<std::uint32_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::uint32_t> sorted(rows.size());
    std::vector<Bucket> pending(rows.size() == 0 ? 0 : 1,
                                {0, 0, static_cast<std::uint32_t>(rows.size()), 0});
    const auto bytes = [&] {
        return static_cast<double>((trie.branches_.size() * sizeof(Branch)) +
                                   (trie.ways_.size() * sizeof(Ways)));
    };
    while (!pending.empty()) {
        const auto [branch, begin, end, column] = pending.back();
        pending.pop_back();
        if (column == rows[0].size()) {
            trie.branches_[branch].first = trie.ways_.size();
            trie.ways_.push_back(rows.ways(order[begin]));
            if (budget.search().done() || !budget.fits(rows.bytesWhileGrowing() + (2 * bytes()))) {
                return std::nullopt;
            }
            continue;
        }
        Branch split{.first = static_cast<std::uint32_t>(trie.branches_.size())};
        std::array<std::uint32_t, (largestBoxSide * largestBoxSide) + 1> places{};
        for (std::uint32_t row = begin; row < end; ++row) {
            const int digit = digitIn(rows[order[row]], column);
            split.digits |= digitBit(digit);
            ++places[digit];
        }
        trie.branches_[branch] = split;
        std::uint32_t next = begin;
        for (const int digit : DigitsIn{split.digits}) {
            pending.push_back({static_cast<std::uint32_t>(trie.branches_.size()), next,
                               next + places[digit], column + 1});
            trie.branches_.emplace_back();
            next += std::exchange(places[digit], next);
        }
        if (!std::has_single_bit(split.digits)) {
            for (std::uint32_t row = begin; row < end; ++row) {
                sorted[places[digitIn(rows[order[row]], column)]++] = order[row];
            }
            std::copy(sorted.begin() + begin, sorted.begin() + end, order.begin() + begin);
        }
    }
    budget.hold(bytes());
    return trie;
}

BagTable::BagTable(const ListGraph& graph, std::vector<int> vertices)
    : row_(graph.vertexCount()), cursors_(vertices.size() + 1) {
    // The most constrained column comes next, which keeps the partial rows few.
    std::vector<bool> earlier(graph.vertexCount());
    while (!vertices.empty()) {
        const auto next = std::ranges::min_element(
            vertices, {}, [&](int vertex) { return expectedDigits(graph, vertex, earlier); });
        Column column{*next, graph.lists[*next]};
        std::ranges::copy_if(graph.neighbours[*next], std::back_inserter(column.earlierNeighbours),
                             [&](int neighbour) -> bool { return earlier[neighbour]; });
        columns_.push_back(std::move(column));
        earlier[*next] = true;
        vertices.erase(next);
    }
}

std::vector<int> BagTable::inColumnOrder(const std::vector<int>& vertices) const {
    std::vector<int> ordered;
    for (const Column& column : columns_) {
        if (std::ranges::count(vertices, column.vertex) != 0) {
            ordered.push_back(column.vertex);
        }
    }
    return ordered;
}

void BagTable::join(const std::vector<int>& vertices, Trie table) {
    for (Column& column : columns_) {
        if (std::ranges::count(vertices, column.vertex) != 0) {
            column.tables.push_back(std::ssize(tables_));
        }
    }
    tables_.push_back(std::move(table));
    for (std::vector<std::uint32_t>& cursors : cursors_) {
        cursors.push_back(0);
    }
}

void BagTable::scan(const std::vector<int>& fixed, Search& search, const Visit& visit) {
    row_ = fixed;
    extend(0, fixed, search, visit);
}

double BagTable::estimateRows() {
    constexpr int descents = 64;
    Random random(1);
    double total = 0;
    for (int descent = 0; descent < descents; ++descent) {
        double rows = 1;
        for (std::size_t column = 0; column < columns_.size() && rows > 0; ++column) {
            Digits digits = openDigits(column);
            rows *= std::popcount(digits);
            for (int skipped = random.below(std::popcount(digits)); skipped > 0; --skipped) {
                digits &= digits - 1;
            }
            if (digits != 0) {
                enter(column, lowestDigit(digits));
            }
        }
        total += rows;
    }
    return total / descents;
}

Digits BagTable::openDigits(std::size_t column) const {
    Digits digits = columns_[column].list;
    for (const int neighbour : columns_[column].earlierNeighbours) {
        digits &= ~digitBit(row_[neighbour]);
    }
    for (const int table : columns_[column].tables) {
        digits &= tables_[table][cursors_[column][table]].digits;
    }
    return digits;
}

void BagTable::enter(std::size_t column, int digit) {
    row_[columns_[column].vertex] = digit;
    cursors_[column + 1] = cursors_[column];
    for (const int table : columns_[column].tables) {
        const Trie::Branch& branch = tables_[table][cursors_[column][table]];
        cursors_[column + 1][table] =
            branch.first + std::popcount(branch.digits & (digitBit(digit) - 1));
    }
}

bool BagTable::extend(std::size_t column, const std::vector<int>& fixed, Search& search,
                      const Visit& visit) {
    const std::vector<std::uint32_t>& cursors = cursors_[column];
    if (column == columns_.size()) {
        Ways ways = 1;
        for (std::size_t table = 0; table < tables_.size(); ++table) {
            ways = multiplyWays(ways, tables_[table].waysAt(cursors[table]));
        }
        return ways == 0 || visit(row_, ways);
    }
    const int wanted = fixed[columns_[column].vertex];
    for (const int digit :
         DigitsIn{openDigits(column) & (wanted == 0 ? ~Digits{0} : digitBit(wanted))}) {
        enter(column, digit);
        if (search.done() || !extend(column + 1, fixed, search, visit)) {
            return false;
        }
    }
    return true;
}

} // namespace tansaku::sudoku
