#include "engine/queens/arrangement.h"

#include "engine/queens/rays.h"

#include <cstring>

namespace tansaku::queens {
namespace {

constexpr std::uint8_t barred = 0xff;
static_assert(largestBoard + 2 < barred && (13 * (largestCube - 1)) + 3 < barred);

std::uint64_t wordAt(const std::uint8_t& first) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, &first, sizeof word);
    return word;
}

} // namespace

Arrangement::Arrangement(const Puzzle& puzzle, Goal goal)
    : puzzle_(puzzle), goal_(goal), covers_(puzzle),
      open_(allowedCells(puzzle, goal, puzzle.fixed)), held_(puzzle.cellCount()),
      openCells_(open_.cells()), reach_(puzzle.cellCount()),
      cover_((puzzle.cellCount() + 63) / 64 * 64), barred_(cover_.size(), barred),
      uncovered_(open_.size()), coverers_(puzzle.cellCount()), alone_(std::bit_ceil(cover_.size())),
      takenOver_(alone_.size()) {
    for (const int cell : openCells_) {
        barred_[cell] = 0;
    }
    CellSet covered = open_;
    covered -= freeCells(puzzle, puzzle.fixed);
    for (const int cell : covered.cells()) {
        // With two, the cell never seems to depend on one queen who can move.
        cover_[cell] = 2;
        --uncovered_;
    }
}

Solution Arrangement::placement() const {
    std::vector<int> all = puzzle_.fixed;
    all.insert(all.end(), queens_.begin(), queens_.end());
    return inOrder(std::move(all));
}

std::vector<int> Arrangement::attackedQueens() const {
    std::vector<int> cells(queens_.size());
    std::size_t count = 0;
    for (const int cell : queens_) {
        cells[count] = cell;
        count += cover_[cell] != 1 ? 1 : 0;
    }
    cells.resize(count);
    return cells;
}

std::vector<int> Arrangement::uncoveredCells() const {
    std::vector<int> cells = openCells_;
    std::erase_if(cells, [&](int cell) { return cover_[cell] != 0; });
    return cells;
}

void Arrangement::listEmptyCells(int limit, std::vector<int>& cells) const {
    constexpr int widestTest = 126;
    cells.clear();
    if (limit > widestTest) {
        std::ranges::copy_if(openCells_, std::back_inserter(cells),
                             [&](int cell) { return !holdsQueen(cell) && cover_[cell] <= limit; });
        return;
    }
    // Few cells pass, so eight are tested at once: a byte's top bit is borrowed if it is below.
    constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
    constexpr std::uint64_t tops = ones << 7U;
    constexpr std::uint64_t gathersTops = 0x0002'0408'1020'4081;
    const std::span cover(cover_);
    const std::span bars(barred_);
    for (std::size_t first = 0; first < cover.size(); first += 64) {
        std::uint64_t passed = 0;
#pragma GCC unroll 8
        for (std::size_t offset = 0; offset < 64; offset += 8) {
            const std::uint64_t word = wordAt(cover[first + offset]) | wordAt(bars[first + offset]);
            const std::uint64_t below = ~(((word | tops) - (ones * (limit + 1))) | word) & tops;
            passed |= below * gathersTops >> 56U << offset;
        }
        for (; passed != 0; passed &= passed - 1) {
            cells.push_back(static_cast<int>(first) + std::countr_zero(passed));
        }
    }
}

const std::vector<int>& Arrangement::reachOf(int cell) {
    std::vector<int>& reach = reach_[cell];
    if (reach.empty()) {
        reach.push_back(cell);
        forEachAttacked(puzzle_, cell, [&](int attacked) {
            if (open_.contains(attacked)) {
                reach.push_back(attacked);
            }
        });
    }
    return reach;
}

void Arrangement::aimAt(int cell) {
    aim_ = cell;
    if (!needsCover()) {
        return;
    }
    for (const int queenCell : queens_) {
        takenOver_[queenCell] = 0;
    }
    int gain = 0;
    for (const int reached : reachOf(cell)) {
        gain += cover_[reached] == 0 ? 1 : 0;
        // Adding 0 elsewhere is harmless, and much faster than a branch that cannot be predicted.
        takenOver_[coverers_[reached]] += cover_[reached] == 1 ? 1 : 0;
    }
    gain_ = gain;
}

void Arrangement::add(int cell) {
    pairs_ += cover_[cell];
    queens_.push_back(cell);
    held_.insert(cell);
    barred_[cell] = barred;
    const std::span cover(cover_);
    if (!needsCover()) {
        for (const int reached : reachOf(cell)) {
            ++cover[reached];
        }
        return;
    }
    const std::span alone(alone_);
    const std::span coverers(coverers_);
    int gained = 0;
    for (const int reached : reachOf(cell)) {
        const int before = cover[reached]++;
        gained += before == 0 ? 1 : 0;
        alone[coverers[reached]] -= before == 1 ? 1 : 0;
        coverers[reached] ^= cell;
    }
    uncovered_ -= gained;
    alone[cell] += gained;
}

void Arrangement::remove(int cell) {
    queens_.erase(std::ranges::find(queens_, cell));
    held_.erase(cell);
    barred_[cell] = 0;
    pairs_ -= cover_[cell] - 1;
    const std::span cover(cover_);
    if (!needsCover()) {
        for (const int reached : reachOf(cell)) {
            --cover[reached];
        }
        return;
    }
    const std::span alone(alone_);
    const std::span coverers(coverers_);
    int lost = 0;
    for (const int reached : reachOf(cell)) {
        const int after = --cover[reached];
        coverers[reached] ^= cell;
        lost += after == 0 ? 1 : 0;
        alone[coverers[reached]] += after == 1 ? 1 : 0;
    }
    uncovered_ += lost;
    alone[cell] = 0;
}

void Arrangement::fill(Random& random, const std::vector<int>& first) {
    std::vector<int> order = openCells_;
    random.shuffle(order);
    order.insert(order.begin(), first.begin(), first.end());
    for (const int cell : order) {
        if (cover_[cell] == 0 && open_.contains(cell)) {
            add(cell);
        }
    }
}

int Arrangement::leastCovered(Random& random) const {
    std::vector<int> least;
    for (const int cell : openCells_) {
        if ((!least.empty() && cover_[cell] > cover_[least.front()]) || holdsQueen(cell)) {
            continue;
        }
        if (!least.empty() && cover_[cell] < cover_[least.front()]) {
            least.clear();
        }
        least.push_back(cell);
    }
    return random.pick(least);
}

void Arrangement::scatter(Random& random) {
    const std::size_t count = queens_.size();
    while (!queens_.empty()) {
        remove(queens_.back());
    }
    while (queens_.size() < count) {
        add(leastCovered(random));
    }
}

int Arrangement::tighten(Random& random) {
    if (needsCover()) {
        if (queens_.size() <= 1) {
            return CellSet::none;
        }
        const int cell = std::ranges::min(queens_, {}, [&](int at) { return alone_[at]; });
        remove(cell);
        return cell;
    }
    if (size() == puzzle_.classicCount() || queens_.size() == openCells_.size()) {
        return CellSet::none;
    }
    const int cell = leastCovered(random);
    add(cell);
    return cell;
}

} // namespace tansaku::queens
