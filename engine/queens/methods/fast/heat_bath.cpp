#include "engine/queens/methods/fast/heat_bath.h"

#include <numeric>

namespace tansaku::queens::fast {
namespace {

/// Each further fault makes a cell this many times less likely: temperatures of 0.56 to 0.40. The
/// larger cubes do better warm.
constexpr int warmest = 6;
constexpr int coldest = 12;

/// Attempts start short, so that every symmetry has an early turn.
constexpr std::int64_t movesPerAttempt = 100;
constexpr std::int64_t mostMoves = 60'000;

} // namespace

HeatBath::HeatBath(const Graph& graph, std::uint64_t seed) : graph_(graph), random_(seed) {
    moves_.mayAttack = graph.mayAttack;
    for (const Symmetry& symmetry : graph.symmetries) {
        addFolding(symmetry);
    }
}

void HeatBath::addFolding(const Symmetry& symmetry) {
    Folding added;
    std::vector<bool> seen(symmetry.size());
    for (int first = 0; first < graph_.size(); ++first) {
        if (!seen[first]) {
            std::vector<int>& orbit = added.orbits.emplace_back();
            for (int vertex = first; !seen[vertex]; vertex = symmetry[vertex]) {
                seen[vertex] = true;
                orbit.push_back(vertex);
            }
        }
    }
    const int count = std::ssize(added.orbits);
    added.matrix.words = Matrix::wordsFor(count);
    added.needed = added.safe = CellSet(added.matrix.words * 64);
    for (int index = 0; index < count; ++index) {
        const std::vector<int>& orbit = added.orbits[index];
        if (graph_.free.contains(orbit.front())) {
            added.needed.insert(index);
        }
        if (graph_.mayAttack || std::none_of(orbit.begin() + 1, orbit.end(), [&](int vertex) {
                return graph_.matrix.covers(orbit.front(), vertex);
            })) {
            added.safe.insert(index);
        }
    }
    // A mirror leaves almost nothing safe, and turns about like axes look alike by these counts.
    const auto alike = [&](const Folding& other) {
        return std::ssize(other.orbits) == count && other.safe.size() == added.safe.size();
    };
    if (2 * added.safe.size() >= count && std::ranges::none_of(foldings_, alike)) {
        foldings_.push_back(std::move(added));
    }
}

void HeatBath::fillMatrix(Folding& folding) const {
    Matrix& matrix = folding.matrix;
    matrix.rows.resize((folding.orbits.size() * matrix.words) + 1);
    std::vector<int> orbitOf(graph_.size());
    for (int index = 0; index < std::ssize(folding.orbits); ++index) {
        for (const int vertex : folding.orbits[index]) {
            orbitOf[vertex] = index;
        }
    }
    for (int index = 0; index < std::ssize(folding.orbits); ++index) {
        const std::uint64_t* row = graph_.matrix.row(folding.orbits[index].front());
        for (int word = 0; word < graph_.matrix.words; ++word) {
            for (std::uint64_t bits = row[word]; bits != 0; bits &= bits - 1) {
                matrix.connect(index, orbitOf[(word * 64) + std::countr_zero(bits)]);
            }
        }
    }
}

int HeatBath::room() const {
    return std::accumulate(queens_.begin(), queens_.end(), *best_ - 1,
                           [&](int left, int orbit) { return left - sizeOf(orbit); });
}

void HeatBath::beginAttempt() {
    ++attempts_;
    Folding& current = foldings_[attempts_ % foldings_.size()];
    if (&current != &foldings_.front() && current.matrix.rows.empty()) {
        fillMatrix(current);
    }
    std::vector<int> order = current.safe.cells();
    random_.shuffle(order);
    // Whole orbits first. One short orbit may use the room that they leave.
    std::ranges::stable_sort(order, std::greater{}, [&](int orbit) { return sizeOf(orbit); });
    queens_.clear();
    int left = room();
    for (const int orbit : order) {
        if (sizeOf(orbit) <= left &&
            (queens_.empty() || sizeOf(queens_.back()) == sizeOf(order.front()))) {
            queens_.push_back(orbit);
            left -= sizeOf(orbit);
        }
    }
    movesLeft_ = std::min<std::int64_t>(movesPerAttempt * attempts_, mostMoves);
    const int ratio = random_.between(warmest, coldest);
    oddsByFaults_ = {ratio * ratio * ratio, ratio * ratio, ratio, 1};
    credit_ -= 1000 + (100 * std::ssize(order));
}

bool HeatBath::moveOne() {
    const Folding& current = folding();
    const Matrix& matrix = &current == &foldings_.front() ? graph_.matrix : current.matrix;
    int destination = queens_.front();
    queens_.erase(queens_.begin());
    scoreMoves(matrix, queens_, current.needed, current.safe, moves_);
    credit_ -= 250 + ((std::ssize(queens_) + std::ssize(moves_.uncovered) + 10) * matrix.words) +
               (4 * std::ssize(moves_.good));

    bool solved = moves_.uncovered.empty();
    if (!solved) {
        const int left = room();
        int total = 0;
        odds_.clear();
        for (const int orbit : moves_.good) {
            total += sizeOf(orbit) <= left ? oddsByFaults_[moves_.top - moves_.scores[orbit]] : 0;
            odds_.push_back(total);
        }
        if (total > 0) {
            destination =
                moves_.good[std::ranges::upper_bound(odds_, random_.below(total)) - odds_.begin()];
        }
        solved = moves_.scores[destination] == MoveScores::neutral + std::ssize(moves_.uncovered);
    }
    solved = solved && (graph_.mayAttack || std::ranges::all_of(queens_, [&](int orbit) {
                            return moves_.coverers[orbit] == 1;
                        }));
    if (!moves_.uncovered.empty()) {
        queens_.push_back(destination);
    }
    return solved;
}

Solution HeatBath::record() {
    std::vector<int> vertices;
    for (const int orbit : queens_) {
        std::ranges::copy(folding().orbits[orbit], std::back_inserter(vertices));
    }
    // In a cover, a queen may have been put down where another stands.
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    best_ = std::ssize(vertices);
    if (!queens_.empty()) {
        queens_.pop_back();
    }
    return graph_.placementOf(vertices);
}

std::optional<Solution> HeatBath::advance(std::uint64_t work) {
    credit_ += static_cast<std::int64_t>(work);
    if (!best_) {
        CellSet free = folding().needed;
        std::vector<int> order = free.cells();
        random_.shuffle(order);
        for (const int vertex : order) {
            if (free.contains(vertex)) {
                queens_.push_back(vertex);
                free.eraseAll(graph_.matrix.row(vertex));
            }
        }
        movesLeft_ = 20 * std::ssize(queens_);
        return record();
    }
    while (credit_ > 0 && *best_ > 1) {
        if (--movesLeft_ < 0 || queens_.empty()) {
            beginAttempt();
        } else if (moveOne()) {
            movesLeft_ += 20 * std::ssize(queens_);
            setOrigin(Origin::LocalSearch);
            return record();
        }
    }
    return std::nullopt;
}

} // namespace tansaku::queens::fast
