// The kernel for `most` and `classic`: a clique search with a colouring bound. A colour class is
// a set of vertices that all attack each other, such as a line, and so takes at most one queen.

#include "engine/queens/methods/fast/bits.h"
#include "engine/queens/methods/fast/kernels.h"

namespace tansaku::queens::fast {
namespace {

/// Takes one class out of `rest`, greedily in the order of the vertices.
template <int Words, class Visit>
void takeClass(const Matrix& matrix, Bits<Words>& rest, const Visit& visit) {
    Bits<Words> fitting = rest;
#pragma GCC unroll 8
    for (int word = 0, end = rest.width(); word < end; ++word) {
        while (fitting[word] != 0) {
            const std::uint64_t bit = fitting[word] & -fitting[word];
            const int vertex = (word * 64) + std::countr_zero(bit);
            rest[word] ^= bit;
            fitting[word] ^= bit;
            const std::uint64_t* covered = &matrix.rows[vertex * rest.width()];
#pragma GCC unroll 8
            for (int later = word, end = rest.width(); later < end; ++later) {
                fitting[later] &= covered[later];
            }
            visit(vertex);
        }
    }
}

template <int Words> class Pack {
public:
    using Set = Bits<Words>;

    Pack(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener)
        : matrix_(matrix), meter_(listener), queens_(subproblem.queens), classes_(more) {
        search(Set(subproblem.candidates.words()), more);
        meter_.settle();
    }

private:
    void search(Set candidates, int more) {
        meter_.count(1, 10 + (more * candidates.width() * 4));
        if (more == 0) {
            meter_.report(queens_);
            return;
        }
        // 1. One class fewer than the queens wanted cannot hold them all, so one is in the rest.
        Set rest = candidates;
        for (int colour = 0; colour < more - 1; ++colour) {
            const Set before = rest;
            takeClass(matrix_, rest, [](int) {});
            if (rest.empty()) {
                return;
            }
            classes_[colour] = before.without(rest.data());
        }
        // 2. Of the rest, only a vertex that cannot be paired off with some classes is an option.
        const std::size_t first = options_.size();
        unpaired_ = more - 1;
        while (!rest.empty()) {
            takeClass(matrix_, rest, [&](int vertex) {
                if (!pairOff(vertex)) {
                    options_.push_back(vertex);
                }
            });
        }
        // 3. Last colour first, because each option is ruled out for those after it.
        queens_.push_back(0);
        const std::size_t end = options_.size();
        const auto [from, to] = meter_.follow(end - first);
        for (std::size_t index = 0; index < to && !meter_.stopped(); ++index) {
            const int vertex = queens_.back() = options_[end - 1 - index];
            if (index >= from) {
                search(candidates.without(matrix_.row(vertex)), more - 1);
            }
            candidates.erase(vertex);
        }
        options_.resize(first);
        queens_.pop_back();
    }

    /// Supposes a queen on the vertex and one in every class, and follows the forced ones. If a
    /// class runs out, the vertex adds nothing to what the classes involved can hold, and these
    /// are set aside so that they vouch for no other vertex.
    bool pairOff(int vertex) {
        Set attacked({matrix_.row(vertex), static_cast<std::size_t>(matrix_.words)});
        int open = unpaired_;
        for (bool forced = true; forced;) {
            forced = false;
            for (int colour = open - 1; colour >= 0; --colour) {
                const Set left = classes_[colour].without(attacked.data());
                const int sole = left.sole();
                if (sole == Set::several) {
                    continue;
                }
                std::swap(classes_[colour], classes_[--open]);
                if (sole == CellSet::none) {
                    unpaired_ = open;
                    return true;
                }
                attacked = attacked.with(matrix_.row(sole));
                forced = true;
            }
        }
        return false;
    }

    const Matrix& matrix_;
    Meter meter_;
    std::vector<int> queens_;
    /// The options of every node on the path.
    std::vector<int> options_;
    /// Those of the current node. The first `unpaired_` have not been set aside.
    std::vector<Set> classes_;
    int unpaired_ = 0;
};

} // namespace

void pack(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener) {
    switch (matrix.words) {
    case 2:
        Pack<2>(matrix, subproblem, more, listener);
        break;
    case 4:
        Pack<4>(matrix, subproblem, more, listener);
        break;
    case 6:
        Pack<6>(matrix, subproblem, more, listener);
        break;
    default:
        Pack<0>(matrix, subproblem, more, listener);
    }
}

std::vector<std::vector<int>> colourClasses(const Matrix& matrix, const CellSet& candidates) {
    std::vector<std::vector<int>> classes;
    for (Bits<0> rest(candidates.words()); !rest.empty();) {
        std::vector<int>& members = classes.emplace_back();
        takeClass(matrix, rest, [&](int vertex) { members.push_back(vertex); });
    }
    return classes;
}

} // namespace tansaku::queens::fast
