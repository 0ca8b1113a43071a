// The kernel for `fewest` and `cover`. Each uncovered vertex has a weight, and a candidate's gain
// is the weight that she would cover. Whatever the weights, k queens cannot do it unless the k
// largest gains add up to the whole. So each node shifts weight towards what the strongest
// candidates miss, a few times over (a subgradient method on the covering LP), and hands its
// weights to its children.

#include "engine/queens/methods/fast/bits.h"
#include "engine/queens/methods/fast/cover_table.h"
#include "engine/queens/methods/fast/kernels.h"

#include <numeric>
#include <utility>

// Each instruction set is one more copy to compile. Processors that have only these run the
// portable one.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/queens/methods/fast/cover.cpp"
#include <hwy/foreach_target.h>
// This must follow the line above.
#include "engine/queens/methods/fast/vector_sums.h"

HWY_BEFORE_NAMESPACE();
namespace tansaku::queens::fast::HWY_NAMESPACE {
namespace {

constexpr int meanWeight = 64;
/// A node's first shift moves a weight by about this much, and each later one by a little less.
constexpr int firstStep = 42;
constexpr int stepLoss = 2;
/// A candidate is strong if her gain is within one part in this many of the k-th largest.
constexpr int strongMargin = 22;
constexpr int shiftsPerNode = 10;
/// With fewer queens left, a subtree is too small to pay for a table of its own.
constexpr int fewestWorthNarrowing = 3;

/// The bits of `word` at the places of `kept`, moved together.
HWY_INLINE std::uint64_t extracted(std::uint64_t word, std::uint64_t kept) {
// Some processors with only AVX2 have this instruction too, but take hundreds of cycles over it.
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX3
    return _pext_u64(word, kept);
#else
    std::uint64_t result = 0;
    for (std::uint64_t bits = word & kept; bits != 0; bits &= bits - 1) {
        result |= std::uint64_t{1} << hwy::PopCount(kept & ~bits & (bits - 1));
    }
    return result;
#endif
}

void squeeze(const Matrix& source, const std::vector<int>& rows, const Set& columns,
             Matrix& target) {
    target.words = Matrix::tightWordsFor(columns.size());
    target.rows.assign((rows.size() * target.words) + 2, 0);
    std::size_t start = 0;
    for (int word = 0; word < columns.width(); ++word) {
        const std::size_t shift = start % 64;
        std::uint64_t* place = &target.rows[start / 64];
        for (const int row : rows) {
            const std::uint64_t bits = extracted(source.row(row)[word], columns[word]);
            place[0] |= bits << shift;
            place[1] |= bits >> 1U >> (63 - shift);
            place += target.words;
        }
        start += hwy::PopCount(columns[word]);
    }
}

/// The number of that rank from the top, found bit by bit without sorting.
HWY_INLINE int ranked(const Numbers& numbers, int words, int rank) {
    const int end = words * 64;
    auto highest = hn::Zero(tag);
    for (int first = 0; first < end; first += lanes()) {
        highest = hn::Max(highest, hn::LoadU(tag, &numbers[first]));
    }
    int level = 0;
    for (int step = std::bit_floor(hn::GetLane(hn::MaxOfLanes(tag, highest))); step != 0;
         step /= 2) {
        const auto threshold = hn::Set(tag, level + step - 1);
        std::size_t above = 0;
        for (int first = 0; first < end; first += lanes()) {
            above += hn::CountTrue(tag, hn::Gt(hn::LoadU(tag, &numbers[first]), threshold));
        }
        level += std::cmp_greater_equal(above, rank) ? step : 0;
    }
    return level;
}

class Cover {
public:
    Cover(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener)
        : meter_(listener), mayAttack_(subproblem.mayAttack), queens_(subproblem.queens),
          whole_(matrix), levels_(more + 1), ones_(matrix.words * 64, 1), gains_(ones_),
          counts_(ones_), lastCover_(ones_),
          heaviest_(std::min(0xffff / matrix.widestCover, 0xfff)) {
        levels_[more].weights.assign(ones_.size(), meanWeight);
    }

    /// Brings the first node's weights into shape, and says whether that left it open.
    bool prepare(const Set& uncovered, Set& candidates, int more) {
        const bool open = more == 0 || uncovered.empty() ||
                          (sift(whole_, uncovered, candidates, more) &&
                           sift(whole_, uncovered, candidates, more));
        meter_.settle();
        return open;
    }

    void run(const Set& uncovered, Set& candidates, int more) {
        search(whole_, uncovered, candidates, more);
        meter_.settle();
    }

private:
    /// What a node on the path keeps for its children.
    struct Level {
        Numbers weights;
        CoverTable table;
        std::vector<int> options;
    };

    void search(const CoverTable& table, const Set& uncovered, Set& candidates, int more) {
        meter_.count(1, 20);
        if (uncovered.empty()) {
            meter_.report(queens_);
            return;
        }
        if (more == 0 || !sift(table, uncovered, candidates, more)) {
            return;
        }
        Level& level = levels_[more];
        listMembers(candidates, members_);
        if (more < fewestWorthNarrowing ||
            !table.isWiderThan(std::ssize(uncovered_), std::ssize(members_))) {
            branch(table, uncovered, candidates, more);
            return;
        }
        meter_.count(0, (uncovered_.size() + members_.size()) * candidates.width());
        level.table.renumber(table, uncovered_, members_, mayAttack_);
        squeeze(table.coverers(), uncovered_, candidates, level.table.ownCoverers());
        squeeze(table.covered(), members_, uncovered, level.table.ownCovered());
        gather(level.weights, uncovered_);
        gather(gains_, members_);
        std::iota(uncovered_.begin(), uncovered_.end(), 0);
        Set narrowed = Set::firstOf(std::ssize(members_));
        branch(level.table, Set::firstOf(std::ssize(uncovered_)), narrowed, more);
    }

    /// Renumbers in place, which is safe since `kept` ascends.
    static void gather(Numbers& numbers, const std::vector<int>& kept) {
        std::ranges::transform(kept, numbers.begin(), [&](int index) { return numbers[index]; });
    }

    void branch(const CoverTable& table, const Set& uncovered, Set& candidates, int more) {
        Level& level = levels_[more];
        chooseOptions(table, uncovered, candidates, more, level.options);
        const auto [first, last] = meter_.follow(level.options.size());
        queens_.push_back(0);
        for (std::size_t index = 0; index < last && !meter_.stopped(); ++index) {
            const int option = level.options[index];
            candidates.erase(option);
            if (index < first) {
                continue;
            }
            queens_.back() = table.vertexOf(option);
            levels_[more - 1].weights.assign(level.weights.begin(),
                                             level.weights.begin() + (uncovered.width() * 64));
            Set left = mayAttack_ ? candidates
                                  : candidates.without(table.coverers().row(table.cellOf(option)));
            search(table, uncovered.without(table.covered().row(option)), left, more - 1);
        }
        queens_.pop_back();
    }

    /// Drops the candidates that the bound rules out, and says false if it rules out the node.
    bool sift(const CoverTable& table, const Set& uncovered, Set& candidates, int more) {
        const Numbers& weights = levels_[more].weights;
        listMembers(uncovered, uncovered_);
        for (int shifts = 0; !meter_.stopped(); ++shifts) {
            meter_.count(0, 200 + (uncovered_.size() * candidates.width()));
            need_ = 0;
            for (const int cell : uncovered_) {
                need_ += weights[cell];
            }
            addUp(table.coverers(), uncovered_, weights, candidates, gains_);

            // `others` is the sum of the more − 1 largest gains, and `weakest` the next.
            const int weakest = ranked(gains_, candidates.width(), more);
            Set strong = candidates;
            keepAbove(strong, gains_, weakest - ((weakest + strongMargin - 1) / strongMargin));
            listMembers(strong, members_);
            int others = (more - 1) * weakest;
            for (const int candidate : members_) {
                others += std::max(gains_[candidate] - weakest, 0);
            }
            if (others + weakest < need_) {
                return false;
            }
            if (others < need_) {
                keepAbove(candidates, gains_, need_ - others - 1);
            }
            if (shifts == shiftsPerNode || more == 1) {
                return true;
            }
            shiftWeights(table, uncovered, more, shifts);
        }
        return false;
    }

    /// Imagines `more` queens spread evenly over the strong candidates in `members_`. A vertex that
    /// they cover less than once gains weight, and the others lose some. Fractions are in 256ths.
    /// Any weights give a true bound, so rounding does no harm here.
    HWY_INLINE void shiftWeights(const CoverTable& table, const Set& uncovered, int more,
                                 int shifts) {
        addUp(table.covered(), members_, ones_, uncovered, counts_);
        const int strong = std::max<int>(std::ssize(members_), more);
        const auto presence = hn::Set(tag, std::max(256 * more / strong, 1));
        const std::int64_t wanted = meanWeight * std::ssize(uncovered_);
        const auto scale =
            hn::Set(tag, std::min<std::int64_t>(wanted * 0x1000 / std::max(need_, 1), 0xffff));
        const auto step = hn::Set(tag, firstStep - (stepLoss * shifts));
        Numbers& weights = levels_[more].weights;
        for (int first = 0; first < uncovered.width() * 64; first += lanes()) {
            const auto weight =
                hn::MulHigh(hn::ShiftLeft<4>(hn::LoadU(tag, &weights[first])), scale);
            auto cover =
                hn::Min(hn::Mul(hn::LoadU(tag, &counts_[first]), presence), hn::Set(tag, 0x3ff));
            // Half of the last direction is kept, or the weights would swing to and fro.
            if (shifts > 0) {
                cover = hn::AverageRound(cover, hn::LoadU(tag, &lastCover_[first]));
            }
            hn::StoreU(cover, tag, &lastCover_[first]);
            const auto loss = hn::MulHigh(hn::ShiftLeft<2>(step), hn::ShiftLeft<6>(cover));
            const auto shifted = hn::SaturatedSub(hn::Add(weight, step), loss);
            hn::StoreU(hn::Min(shifted, hn::Set(tag, heaviest_)), tag, &weights[first]);
        }
    }

    /// Every solution has a queen on one of these: the coverers of the hardest cell, or else the
    /// strongest candidates, down to where the rest fall short. Best gain first, because each
    /// option is ruled out for those after it.
    void chooseOptions(const CoverTable& table, const Set& uncovered, const Set& candidates,
                       int more, std::vector<int>& options) {
        listMembers(candidates, options);
        addUp(table.covered(), options, ones_, uncovered, counts_);
        const int hardest =
            std::ranges::min(uncovered_, {}, [&](int cell) { return counts_[cell]; });
        const auto byGain = [&](int candidate) {
            return (gains_[candidate] * std::int64_t{0x10000}) + candidate;
        };

        const int sorted = std::min<int>(std::ssize(options), counts_[hardest] + more);
        std::ranges::partial_sort(options, options.begin() + sorted, std::greater{}, byGain);
        const auto gainAt = [&](int rank) { return rank < sorted ? gains_[options[rank]] : 0; };
        int window = 0;
        for (int rank = 0; rank < more; ++rank) {
            window += gainAt(rank);
        }
        for (int rank = 0; rank <= counts_[hardest]; ++rank) {
            if (window < need_) {
                options.resize(rank);
                return;
            }
            window += gainAt(rank + more) - gainAt(rank);
        }
        listMembers(candidates.within(table.coverers().row(hardest)), options);
        std::ranges::sort(options, std::greater{}, byGain);
    }

    Meter meter_;
    bool mayAttack_;
    std::vector<int> queens_;
    CoverTable whole_;
    /// By the queens left to place.
    std::vector<Level> levels_;
    Numbers ones_;
    Numbers gains_;
    Numbers counts_;
    Numbers lastCover_;
    /// No heavier, so that a gain fits 16 bits.
    int heaviest_;
    // Of the current node: its uncovered cells, and their weight.
    std::vector<int> uncovered_;
    int need_ = 0;
    std::vector<int> members_;
};

bool coverOnTarget(const Matrix& matrix, const Subproblem& subproblem, int more,
                   const Listener& listener, bool branches) {
    const Set uncovered(subproblem.uncovered.words());
    Set candidates(subproblem.candidates.words());
    Cover cover(matrix, subproblem, more, listener);
    const bool open = cover.prepare(uncovered, candidates, more);
    if (open && branches) {
        cover.run(uncovered, candidates, more);
    }
    return open;
}

} // namespace
} // namespace tansaku::queens::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::queens::fast {

HWY_EXPORT(coverOnTarget);

void cover(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener) {
    HWY_DYNAMIC_DISPATCH(coverOnTarget)(matrix, subproblem, more, listener, true);
}

bool mightCover(const Matrix& matrix, const Subproblem& subproblem, int more,
                const Listener& listener) {
    return HWY_DYNAMIC_DISPATCH(coverOnTarget)(matrix, subproblem, more, listener, false);
}

} // namespace tansaku::queens::fast
#endif
