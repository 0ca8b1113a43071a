#include "engine/sudoku/methods/decomposition/tensor/tensor_pictures.h"

#include "engine/sudoku/methods/shared/pictures.h"
#include "engine/sudoku/methods/shared/sheet.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {
namespace {

constexpr double height = 220;
constexpr double signWidth = 20;
constexpr std::size_t mostRows = 16;

/// How many indices each of three tables may show side by side. The widest gives way.
std::array<std::size_t, 3> columnsThatFit(std::array<std::size_t, 3> wanted) {
    constexpr std::size_t mostColumns = 17;
    while (wanted[0] + wanted[1] + wanted[2] > mostColumns) {
        --*std::ranges::max_element(wanted);
    }
    return wanted;
}

bool holds(const std::vector<int>& cells, int cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

std::size_t columnOf(const Tensor& tensor, int cell) {
    return std::ranges::find(tensor.indices, cell) - tensor.indices.begin();
}

/// The board with one entry's digits written in.
std::vector<int> withEntry(std::vector<int> board, const Tensor& tensor, std::size_t entry) {
    for (std::size_t column = 0; column < tensor.indices.size(); ++column) {
        board[tensor.indices[column]] = digitIn(tensor.entries[entry], column);
    }
    return board;
}

/// The first entries that agree with the board wherever it has a digit.
std::vector<std::size_t> agreeing(const Tensor& tensor, const std::vector<int>& board,
                                  std::size_t most) {
    std::vector<std::pair<std::size_t, int>> wanted;
    for (std::size_t column = 0; column < tensor.indices.size(); ++column) {
        if (const int digit = board[tensor.indices[column]]; digit != 0) {
            wanted.emplace_back(column, digit);
        }
    }
    std::vector<std::size_t> found;
    for (std::size_t entry = 0; entry < tensor.entries.size() && found.size() < most; ++entry) {
        if (std::ranges::all_of(wanted, [&](const auto& each) {
                return digitIn(tensor.entries[entry], each.first) == each.second;
            })) {
            found.push_back(entry);
        }
    }
    return found;
}

/// How the indices of one contraction are shown.
struct Indices {
    int size = 0;
    std::vector<int> shared = {};
    std::vector<int> summed = {};

    [[nodiscard]] Graph::Inset::Column columnFor(int cell) const {
        std::string name = cellLabel(size, cell);
        name.insert(name.find('c'), "\n");
        if (holds(summed, cell)) {
            return {"Σ\n" + name, Tone::Active};
        }
        return holds(shared, cell) ? Graph::Inset::Column{"=\n" + name, Tone::Plain}
                                   : Graph::Inset::Column{name};
    }
};

/// The shared indices come first, in one order for every table. `marked` rows are always among
/// those shown, and `strays(entry)` says which have no partner.
template <class Strays>
Graph::Inset tableOf(std::string title, const Tensor& tensor, const Indices& indices,
                     std::size_t mostColumns, const std::vector<std::size_t>& marked,
                     const Strays& strays) {
    std::vector<int> cells;
    std::ranges::copy_if(indices.shared, std::back_inserter(cells),
                         [&](int cell) { return holds(tensor.indices, cell); });
    std::ranges::copy_if(tensor.indices, std::back_inserter(cells),
                         [&](int cell) { return !holds(indices.shared, cell); });
    const bool cut = cells.size() > mostColumns;
    cells.resize(cut ? mostColumns - 1 : cells.size());
    Graph::Inset table{std::move(title)};
    for (const int cell : cells) {
        table.columns.push_back(indices.columnFor(cell));
    }
    if (cut) {
        table.columns.push_back({"+" + std::to_string(tensor.indices.size() - cells.size())});
    }
    std::vector<std::size_t> entries = marked;
    for (std::size_t entry = 0; entry < tensor.entries.size() && entries.size() < mostRows;
         ++entry) {
        if (std::ranges::count(marked, entry) == 0) {
            entries.push_back(entry);
        }
    }
    std::ranges::sort(entries);
    for (const std::size_t entry : entries) {
        const Ways ways = tensor.entries.ways(entry);
        Graph::Inset::Row& row = table.rows.emplace_back();
        for (const int cell : cells) {
            row.cells.push_back({symbolOf(digitIn(tensor.entries[entry], columnOf(tensor, cell)))});
        }
        row.cells.resize(table.columns.size(), "…");
        row.value = ways < 10'000 ? std::to_string(ways) : numberLabel(static_cast<double>(ways));
        if (std::ranges::count(marked, entry) != 0) {
            row.tone = Tone::Good;
        } else if (strays(entry)) {
            row.tone = Tone::Faint;
        }
    }
    table.omitted = tensor.entries.size() - entries.size();
    return table;
}

bool never(std::size_t /*entry*/) {
    return false;
}

Indices indicesOf(int size, const Tensor& left, const Tensor& right) {
    Indices indices{size};
    std::ranges::copy_if(left.indices, std::back_inserter(indices.shared),
                         [&](int cell) { return holds(right.indices, cell); });
    return indices;
}

/// "left × right = product", each as wide as its columns ask.
Graph equationOf(std::array<Graph::Inset, 3> tables) {
    Sheet sheet(
        Sheet::wide, height,
        {{TANSAKU_TR("= must agree"), Legend::Shape::Shade},
         {TANSAKU_TR("Σ must agree, and is summed away"), Legend::Shape::Shade, Tone::Active},
         {TANSAKU_TR("these rows go into that one"), Legend::Shape::Shade, Tone::Good},
         {TANSAKU_TR("no partner"), Legend::Shape::Struck, Tone::Faint},
         {TANSAKU_TR("Bold: the entry.")}});
    const auto shareOf = [](const Graph::Inset& table) {
        return std::max(static_cast<double>(table.columns.size()) + 1.3, 3.5);
    };
    const double unit = (Sheet::wide - (2 * signWidth)) /
                        (shareOf(tables[0]) + shareOf(tables[1]) + shareOf(tables[2]));
    double x = 0;
    for (std::size_t place = 0; place < tables.size(); ++place) {
        const double width = unit * shareOf(tables[place]);
        if (tables[place].title.empty()) {
            sheet.addBox(
                x, 22, width, 82,
                {.label = "?", .style = Box::Style::Shade, .tone = Tone::Faint, .size = 2});
        } else {
            sheet.addInset(x, 0, width, height, std::move(tables[place]));
        }
        x += width;
        if (place < 2) {
            sheet.addBox(x, 50, signWidth, 26, {.label = place == 0 ? "×" : "→", .size = 1.3F});
            x += signWidth;
        }
    }
    return sheet.take();
}

} // namespace

std::string TensorPictures::nameOf(int index) const {
    if (std::ssize(network_.tensors()[index].houses) == 3 * size_) {
        return "Z";
    }
    return index < 3 * size_ ? "RCB"[index / size_] + std::to_string((index % size_) + 1)
                             : 'T' + std::to_string(index - (3 * size_) + 1);
}

Graph TensorPictures::house(int index) const {
    Sheet sheet(Sheet::wide, height,
                {{TANSAKU_TR("A column for each blank, and in bold the entry. Every row that is "
                             "not listed has the entry 0.")}});
    const Tensor& tensor = network_.tensors()[index];
    Graph::Inset table = tableOf(nameOf(index), tensor, {size_}, 9, {}, never);
    const double width = 26 * (static_cast<double>(table.columns.size()) + 1.3);
    const double x = std::max(0.0, (Sheet::wide - width - 150) / 2);
    sheet.addInset(x, 0, width, height, std::move(table));
    sheet.addBox(x + width + 12, 22, std::min(138.0, Sheet::wide - width - 12), 80,
                 {.words = {TANSAKU_TR("The ways to fill %1"), {Region{index}}},
                  .side = Box::Side::Left,
                  .size = 1.1F});
    return sheet.take();
}

Graph TensorPictures::operands(Network::Pair pair) const {
    const std::vector<Tensor>& tensors = network_.tensors();
    const auto [first, second] = network_.largerFirst(pair);
    Indices indices = indicesOf(size_, tensors[first], tensors[second]);
    std::ranges::copy_if(indices.shared, std::back_inserter(indices.summed), [&](int cell) {
        return std::ranges::count_if(network_.live(), [&](int index) {
                   return holds(tensors[index].indices, cell);
               }) == 2;
    });
    // The blank for the product is as wide as the product will be, so that nothing moves.
    const std::size_t open = tensors[first].indices.size() + tensors[second].indices.size() -
                             indices.shared.size() - indices.summed.size();
    Graph::Inset unknown;
    const auto columns =
        columnsThatFit({tensors[first].indices.size(), tensors[second].indices.size(), open});
    unknown.columns.resize(columns[2]);
    return equationOf({tableOf(nameOf(first), tensors[first], indices, columns[0], {}, never),
                       tableOf(nameOf(second), tensors[second], indices, columns[1], {}, never),
                       unknown});
}

Graph TensorPictures::contraction(int product) const {
    const Tensor& tensor = network_.tensors()[product];
    const std::vector<int> blank(size_ * size_);
    return contraction(product, tensor.entries.size() == 0 ? blank : withEntry(blank, tensor, 0));
}

Graph TensorPictures::contraction(int product, const std::vector<int>& board) const {
    const std::vector<Tensor>& tensors = network_.tensors();
    const Tensor& result = tensors[product];
    Indices indices = indicesOf(size_, tensors[result.operands[0]], tensors[result.operands[1]]);
    indices.summed = result.summed;
    std::vector<std::string> terms = network_.terms(result, board);
    terms.resize(std::min(terms.size(), mostRows));
    const auto columns =
        columnsThatFit({tensors[result.operands[0]].indices.size(),
                        tensors[result.operands[1]].indices.size(), result.indices.size()});
    std::array<Graph::Inset, 3> tables;
    for (const int side : {0, 1}) {
        const Tensor& operand = tensors[result.operands[side]];
        std::vector<std::size_t> marked;
        for (const std::string& term : terms) {
            std::vector<int> filled = board;
            for (std::size_t column = 0; column < term.size(); ++column) {
                filled[result.summed[column]] = digitIn(term, column);
            }
            std::ranges::copy(agreeing(operand, filled, 1), std::back_inserter(marked));
        }
        const auto strays = [&](std::size_t entry) {
            const std::vector<int> alone =
                withEntry(std::vector<int>(board.size()), operand, entry);
            return agreeing(tensors[result.operands[1 - side]], alone, 1).empty();
        };
        tables.at(side) = tableOf(nameOf(result.operands[side]), operand, indices, columns.at(side),
                                  marked, strays);
    }
    tables[2] =
        tableOf(nameOf(product), result, indices, columns[2], agreeing(result, board, 1), never);
    return equationOf(std::move(tables));
}

Graph TensorPictures::ring(const std::vector<int>& live, const std::vector<int>& active) const {
    const std::vector<Tensor>& tensors = network_.tensors();
    // With many tensors, all their links together would hide those at work.
    const bool everyLink = live.size() <= 12;
    Sheet sheet(Sheet::narrow, 204,
                {{TANSAKU_TR("Row, Column, Box, or a product T"), Legend::Shape::Ring},
                 {TANSAKU_TR("at work"), Legend::Shape::Dot, Tone::Active},
                 {everyLink ? TANSAKU_TR("they share a blank")
                            : TANSAKU_TR("shares a blank with one at work"),
                  Legend::Shape::Line}});
    const double radius = std::min(14.0, 88.0 / size_);
    for (const int index : live) {
        // A product takes the place of its larger operand.
        const double angle = fullTurn * spread(tensors[index].houses.front(), 3 * size_);
        const bool atWork = holds(active, index);
        sheet.addVertex(
            (Sheet::narrow / 2) + ((130 - radius) * std::sin(angle)),
            102 - ((101 - radius) * std::cos(angle)), radius,
            {.tone = atWork ? Tone::Active : Tone::Plain,
             .label = nameOf(index),
             .style = atWork ? Graph::Vertex::Style::Solid : Graph::Vertex::Style::Hollow});
    }
    for (int first = 0; first < std::ssize(live); ++first) {
        for (int second = first + 1; second < std::ssize(live); ++second) {
            const int ends =
                std::ranges::count(active, live[first]) + std::ranges::count(active, live[second]);
            if ((everyLink || ends > 0) &&
                !indicesOf(size_, tensors[live[first]], tensors[live[second]]).shared.empty()) {
                sheet.addLink({.from = first,
                               .to = second,
                               .tone = std::array{Tone::Faint, Tone::Plain, Tone::Active}.at(ends),
                               .weight = ends == 2 ? 2.0F : 1.0F});
            }
        }
    }
    return sheet.take();
}

Bars TensorPictures::sizes(const std::vector<int>& active) const {
    Bars bars{.across = TANSAKU_TR("Tensor"),
              .up = TANSAKU_TR("Entries"),
              .logarithmic = true,
              .key = {{TANSAKU_TR("at work"), Legend::Shape::Square, Tone::Active}}};
    for (const int index : network_.live()) {
        bars.heights.push_back(static_cast<float>(network_.tensors()[index].entries.size()));
        bars.tones.push_back(holds(active, index) ? Tone::Active : Tone::Plain);
        bars.labels.push_back(nameOf(index));
    }
    return bars;
}

} // namespace tansaku::sudoku
