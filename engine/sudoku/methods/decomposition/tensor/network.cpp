#include "engine/sudoku/methods/decomposition/tensor/network.h"

#include "engine/sudoku/digits.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace tansaku::sudoku {
namespace {

/// The column of that index, or -1.
int columnOf(const Tensor& tensor, int cell) {
    const auto found = std::ranges::find(tensor.indices, cell);
    return found == tensor.indices.end() ? -1 : static_cast<int>(found - tensor.indices.begin());
}

/// Reads some of a tensor's indices out of its entries.
class Projection {
public:
    /// Cells that the tensor lacks are left out.
    Projection(const Tensor& tensor, const std::vector<int>& cells) : entries_(tensor.entries) {
        for (const int cell : cells) {
            if (const int column = columnOf(tensor, cell); column >= 0) {
                columns_.push_back(column);
            }
        }
    }

    [[nodiscard]] std::size_t width() const { return columns_.size(); }
    void write(std::size_t entry, char* target) const {
        const std::string_view digits = entries_[entry];
        for (const int column : columns_) {
            *target++ = digits[column];
        }
    }

private:
    const Tally& entries_;
    std::vector<int> columns_;
};

/// The ways to give the cells different digits, counted by the set of digits used so far.
double permanent(const std::vector<int>& cells, const std::vector<Digits>& candidates) {
    std::unordered_map<Digits, Ways> ways{{0, 1}};
    for (const int cell : cells) {
        std::unordered_map<Digits, Ways> next;
        for (const auto& [used, count] : ways) {
            for (const int digit : DigitsIn{candidates[cell] & ~used}) {
                next[used | digitBit(digit)] += count;
            }
        }
        ways = std::move(next);
    }
    return ways.empty() ? 0 : static_cast<double>(ways.begin()->second);
}

/// A lower bound on the permanent: each cell loses at most one digit to each cell before it.
double fewestPermutations(std::vector<int> cells, const std::vector<Digits>& candidates) {
    std::ranges::sort(cells, {}, [&](int cell) { return std::popcount(candidates[cell]); });
    double ways = 1;
    for (int index = 0; index < std::ssize(cells); ++index) {
        ways *= std::max(std::popcount(candidates[cells[index]]) - index, 0);
    }
    return ways;
}

} // namespace

Network::Network(const Puzzle& puzzle, MemoryBudget& budget)
    : puzzle_(puzzle), geometry_(Geometry::of(puzzle)), budget_(budget),
      candidates_(directCandidates(puzzle)), legs_(puzzle.cellCount(), 3) {}

bool Network::addHouse(int house) {
    std::vector<int> blanks = geometry_.houses[house];
    std::erase_if(blanks, [&](int cell) { return puzzle_.givens[cell] != 0; });
    // Counting first spares building a tensor that cannot fit, but is itself slow past 16 legs.
    const double entries = blanks.size() <= 16 ? permanent(blanks, candidates_)
                                               : fewestPermutations(blanks, candidates_);
    if (!budget_.fits(entries * Tally::bytesPerRow(blanks.size()))) {
        return false;
    }
    Tensor tensor{blanks, Tally(blanks.size()), {house}};
    std::string entry;
    return permute(tensor, entry, 0) && keep(std::move(tensor));
}

bool Network::permute(Tensor& tensor, std::string& entry, Digits used) {
    if (entry.size() == tensor.indices.size()) {
        tensor.entries.append(entry, 1);
        return budget_.fits(tensor.entries.bytesWhileGrowing());
    }
    for (const int digit : DigitsIn{candidates_[tensor.indices[entry.size()]] & ~used}) {
        entry.push_back(static_cast<char>(digit));
        if (budget_.search().done() || !permute(tensor, entry, used | digitBit(digit))) {
            return false;
        }
        entry.pop_back();
    }
    return true;
}

bool Network::keep(Tensor tensor) {
    const std::size_t count = tensor.entries.size();
    tensor.entries.dropIndex();
    tensor.shares.assign(tensor.indices.size(), std::vector<double>(puzzle_.size() + 1));
    for (std::size_t entry = 0; entry < count; ++entry) {
        for (std::size_t column = 0; column < tensor.indices.size(); ++column) {
            tensor.shares[column][digitIn(tensor.entries[entry], column)] +=
                1.0 / static_cast<double>(count);
        }
        if (budget_.search().done()) {
            return false;
        }
    }
    budget_.hold(tensor.entries.bytes());
    budget_.search().countNodes(count);
    live_.push_back(std::ssize(tensors_));
    tensors_.push_back(std::move(tensor));
    return true;
}

double Network::estimate(Pair pair) const {
    const Tensor& left = tensors_[pair.first];
    const Tensor& right = tensors_[pair.second];
    double entries =
        static_cast<double>(left.entries.size()) * static_cast<double>(right.entries.size());
    for (std::size_t column = 0; column < left.indices.size(); ++column) {
        if (const int other = columnOf(right, left.indices[column]); other >= 0) {
            entries *= std::inner_product(left.shares[column].begin(), left.shares[column].end(),
                                          right.shares[other].begin(), 0.0);
        }
    }
    return entries;
}

Network::Pair Network::cheapestPair() const {
    Pair best;
    std::pair bestCost(true, std::numeric_limits<double>::infinity());
    for (auto first = live_.begin(); first != live_.end(); ++first) {
        for (auto second = first + 1; second != live_.end(); ++second) {
            // An outer product rules nothing out, so it is the last resort.
            const bool apart = std::ranges::none_of(tensors_[*first].indices, [&](int cell) {
                return columnOf(tensors_[*second], cell) >= 0;
            });
            const std::pair cost(apart, estimate({*first, *second}));
            if (cost < bestCost) {
                best = {*first, *second};
                bestCost = cost;
            }
        }
    }
    return best;
}

Network::Pair Network::nextPair() const {
    const bool begun = !tensors_.back().operands.empty();
    return {live_.front(), begun ? live_.back() : live_[1]};
}

Network::Pair Network::largerFirst(Pair pair) const {
    if (tensors_[pair.first].entries.size() < tensors_[pair.second].entries.size()) {
        std::swap(pair.first, pair.second);
    }
    return pair;
}

bool Network::contract(Pair pair) {
    pair = largerFirst(pair);
    const Tensor& left = tensors_[pair.first];
    const Tensor& right = tensors_[pair.second];
    std::vector<int> shared;
    std::vector<int> summed;
    std::vector<int> open;
    for (const int cell : left.indices) {
        if (columnOf(right, cell) >= 0) {
            shared.push_back(cell);
            --legs_[cell];
        }
        (legs_[cell] == 1 ? summed : open).push_back(cell);
    }
    std::ranges::copy_if(right.indices, std::back_inserter(open),
                         [&](int cell) { return columnOf(left, cell) < 0; });
    Tensor product{open, Tally(open.size()), left.houses, {pair.first, pair.second}, summed};
    product.houses.insert(product.houses.end(), right.houses.begin(), right.houses.end());
    if (!multiply(left, right, shared, product)) {
        return false;
    }
    std::erase_if(live_, [&](int tensor) { return tensor == pair.first || tensor == pair.second; });
    return keep(std::move(product));
}

// A hash join on the shared indices. It counts the matching pairs before it builds any.
bool Network::multiply(const Tensor& left, const Tensor& right, const std::vector<int>& shared,
                       Tensor& product) {
    constexpr std::uint32_t none = ~0U;
    Search& search = budget_.search();
    std::string key(shared.size(), 0);
    Tally keys(shared.size());
    // The entries of `right` that share a key are chained from the last one back.
    std::vector<std::uint32_t> lastWithKey;
    std::vector<std::uint32_t> previous(right.entries.size());
    const Projection rightKey(right, shared);
    for (std::uint32_t entry = 0; entry < previous.size() && !search.done(); ++entry) {
        rightKey.write(entry, key.data());
        const std::size_t place = keys.add(key, 1);
        lastWithKey.resize(keys.size(), none);
        previous[entry] = std::exchange(lastWithKey[place], entry);
    }
    std::vector<std::uint32_t> partners(left.entries.size(), none);
    const Projection leftKey(left, shared);
    double pairs = 0;
    for (std::size_t entry = 0; entry < partners.size() && !search.done(); ++entry) {
        leftKey.write(entry, key.data());
        if (const auto place = keys.find(key)) {
            partners[entry] = lastWithKey[*place];
            pairs += static_cast<double>(keys.ways(*place));
        }
    }
    // Summing needs a hash index too, of up to four slots for an entry.
    const bool sums = !product.summed.empty();
    const double bytesPerPair = Tally::bytesPerRow(product.indices.size()) + (sums ? 16 : 0);
    const double chains =
        4.0 * static_cast<double>(partners.size() + previous.size() + keys.size());
    if (search.done() || !budget_.fits((pairs * bytesPerPair) + keys.bytes() + chains)) {
        return false;
    }

    product.entries.reserve(static_cast<std::size_t>(pairs));
    const Projection leftPart(left, product.indices);
    const Projection rightPart(right, {product.indices.begin() + static_cast<int>(leftPart.width()),
                                       product.indices.end()});
    std::string digits(product.indices.size(), 0);
    for (std::size_t entry = 0; entry < partners.size(); ++entry) {
        leftPart.write(entry, digits.data());
        for (std::uint32_t other = partners[entry]; other != none; other = previous[other]) {
            rightPart.write(other, digits.data() + leftPart.width());
            const Ways ways = multiplyWays(left.entries.ways(entry), right.entries.ways(other));
            if (sums) {
                product.entries.add(digits, ways);
            } else {
                product.entries.append(digits, ways);
            }
            if (search.done()) {
                return false;
            }
        }
    }
    return true;
}

Ways Network::value() const {
    const Tally& scalar = tensors_[live_.front()].entries;
    return scalar.size() == 0 ? 0 : scalar.ways(0);
}

std::vector<std::string> Network::terms(const Tensor& tensor, const std::vector<int>& board) const {
    // Both operands hold every summed index, so a term is a slice that occurs twice.
    Tally slices(tensor.summed.size());
    std::string slice(tensor.summed.size(), 0);
    for (const int index : tensor.operands) {
        const Tensor& operand = tensors_[index];
        const Projection summed(operand, tensor.summed);
        for (std::size_t entry = 0; entry < operand.entries.size() && !budget_.search().done();
             ++entry) {
            if (std::ranges::equal(operand.indices, operand.entries[entry],
                                   [&](int cell, char digit) {
                                       return board[cell] == 0 || board[cell] == digit;
                                   })) {
                summed.write(entry, slice.data());
                slices.add(slice, 1);
            }
        }
    }
    std::vector<std::string> found;
    for (std::size_t place = 0; place < slices.size(); ++place) {
        if (slices.ways(place) == 2) {
            found.emplace_back(slices[place]);
        }
    }
    return found;
}

} // namespace tansaku::sudoku
