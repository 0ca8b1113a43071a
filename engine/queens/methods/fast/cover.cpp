// The kernel for `fewest`. Each uncovered vertex has a weight, and a candidate's gain is the weight
// that she would cover. Whatever the weights, k queens cannot do it unless the k largest gains add
// up to the whole. So each node shifts weight towards what the strongest candidates miss, a few
// times over (a subgradient method on the covering LP), and hands its weights to its children.

#include "engine/queens/methods/fast/bits.h"
#include "engine/queens/methods/fast/kernels.h"

#include <utility>

// Each instruction set is one more copy to compile. Processors that have only these run the
// portable one.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/queens/methods/fast/cover.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::queens::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Set = Bits<0>;
/// One number for each vertex.
using Numbers = std::vector<std::uint16_t>;

using Tag = hn::CappedTag<std::uint16_t, 32>;
constexpr Tag tag;
constexpr int meanWeight = 64;
constexpr int weightStep = 14;
/// A candidate is strong if her gain is within one part in this many of the k-th largest.
constexpr int strongMargin = 24;
constexpr int shiftsPerNode = 8;

HWY_INLINE int lanes() {
    return static_cast<int>(hn::Lanes(tag));
}

/// The lanes of a set's members from `first` on. Highway may read up to a word past them.
HWY_INLINE auto maskOf(const std::uint64_t* set, std::size_t first) {
    static_assert(std::endian::native == std::endian::little);
    if (lanes() >= 8) {
        return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(set) + (first / 8));
    }
    const std::uint64_t bits = set[first / 64] >> (first % 64);
    return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

HWY_INLINE void listMembers(const Set& set, std::vector<int>& members) {
    members.resize(set.size());
    int* next = members.data();
    for (int word = 0; word < set.width(); ++word) {
        for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
            *next++ = (word * 64) + std::countr_zero(bits);
        }
    }
}

HWY_INLINE void storeAsked(hn::Vec<Tag> sum, const Set& asked, std::size_t first, Numbers& sums) {
    hn::StoreU(hn::IfThenElseZero(maskOf(asked.data(), first), sum), tag, &sums[first]);
}

/// For each vertex of `asked`, the weight of the sources that it covers; 0 for the others. Nearly
/// all of the time goes here.
void addUp(const Matrix& matrix, const std::vector<int>& sources, const Numbers& weights,
           const Set& asked, Numbers& sums) {
    const std::size_t step = lanes();
    for (std::size_t first = 0; first < sums.size(); first += 4 * step) {
        // Four sums at a time, so that none waits for its last addition.
        auto one = hn::Zero(tag);
        auto two = one;
        auto three = one;
        auto four = one;
        for (const int source : sources) {
            const std::uint64_t* row = matrix.row(source);
            const auto weight = hn::Set(tag, weights[source]);
            one = hn::IfThenElse(maskOf(row, first), hn::Add(one, weight), one);
            two = hn::IfThenElse(maskOf(row, first + step), hn::Add(two, weight), two);
            three = hn::IfThenElse(maskOf(row, first + (2 * step)), hn::Add(three, weight), three);
            four = hn::IfThenElse(maskOf(row, first + (3 * step)), hn::Add(four, weight), four);
        }
        storeAsked(one, asked, first, sums);
        storeAsked(two, asked, first + step, sums);
        storeAsked(three, asked, first + (2 * step), sums);
        storeAsked(four, asked, first + (3 * step), sums);
    }
}

/// Takes out of the set each vertex whose number is not above the level.
HWY_INLINE void keepAbove(Set& set, const Numbers& numbers, int level) {
    for (int word = 0; word < set.width(); ++word) {
        std::uint64_t kept = 0;
        for (int bit = 0; bit < 64; bit += lanes()) {
            std::uint64_t bits = 0;
            const auto above =
                hn::Gt(hn::LoadU(tag, &numbers[(word * 64) + bit]), hn::Set(tag, level));
            hn::StoreMaskBits(tag, above, reinterpret_cast<std::uint8_t*>(&bits));
            kept |= bits << bit;
        }
        set[word] &= kept;
    }
}

/// The number of that rank from the top, found bit by bit without sorting.
HWY_INLINE int ranked(const Numbers& numbers, int rank) {
    auto highest = hn::Zero(tag);
    for (int first = 0; first < std::ssize(numbers); first += lanes()) {
        highest = hn::Max(highest, hn::LoadU(tag, &numbers[first]));
    }
    int level = 0;
    for (int step = std::bit_floor(hn::GetLane(hn::MaxOfLanes(tag, highest))); step != 0;
         step /= 2) {
        const auto threshold = hn::Set(tag, level + step - 1);
        std::size_t above = 0;
        for (int first = 0; first < std::ssize(numbers); first += lanes()) {
            above += hn::CountTrue(tag, hn::Gt(hn::LoadU(tag, &numbers[first]), threshold));
        }
        level += std::cmp_greater_equal(above, rank) ? step : 0;
    }
    return level;
}

class Cover {
public:
    Cover(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener)
        : matrix_(matrix), meter_(listener), queens_(subproblem.queens),
          ones_(matrix.words * 64, 1), gains_(ones_), counts_(ones_), weights_(more + 1),
          heaviest_(std::min(0xffff / matrix.widestCover, 0xfff)) {
        weights_[more].assign(ones_.size(), meanWeight);
    }

    /// Brings the first node's weights into shape, and says whether that left it open.
    bool prepare(const Set& uncovered, Set& candidates, int more) {
        const bool open = more == 0 || uncovered.empty() ||
                          (sift(uncovered, candidates, more) && sift(uncovered, candidates, more));
        meter_.settle();
        return open;
    }

    void run(const Set& uncovered, const Set& candidates, int more) {
        search(uncovered, candidates, more);
        meter_.settle();
    }

private:
    void search(const Set& uncovered, Set candidates, int more) {
        meter_.count(1, 20);
        if (uncovered.empty()) {
            meter_.report(queens_);
            return;
        }
        if (more == 0 || !sift(uncovered, candidates, more)) {
            return;
        }
        queens_.push_back(0);
        for (const int vertex : optionsOf(uncovered, candidates, more)) {
            queens_.back() = vertex;
            weights_[more - 1] = weights_[more];
            const std::uint64_t* covered = matrix_.row(vertex);
            search(uncovered.without(covered), candidates.without(covered), more - 1);
            if (meter_.stopped()) {
                break;
            }
            candidates.erase(vertex);
        }
        queens_.pop_back();
    }

    /// Drops the candidates that the bound rules out, and says false if it rules out the node.
    bool sift(const Set& uncovered, Set& candidates, int more) {
        const Numbers& weights = weights_[more];
        listMembers(uncovered, uncovered_);
        for (int shifts = 0; !meter_.stopped(); ++shifts) {
            meter_.count(0, 200 + (uncovered_.size() * matrix_.words));
            whole_ = 0;
            for (const int vertex : uncovered_) {
                whole_ += weights[vertex];
            }
            addUp(matrix_, uncovered_, weights, candidates, gains_);

            // `others` is the sum of the more − 1 largest gains, and `weakest` the next.
            const int weakest = ranked(gains_, more);
            Set strong = candidates;
            keepAbove(strong, gains_, weakest - ((weakest + strongMargin - 1) / strongMargin));
            listMembers(strong, members_);
            int others = (more - 1) * weakest;
            for (const int vertex : members_) {
                others += std::max(gains_[vertex] - weakest, 0);
            }
            if (others + weakest < whole_) {
                return false;
            }
            if (others < whole_) {
                keepAbove(candidates, gains_, whole_ - others - 1);
            }
            if (shifts == shiftsPerNode || more == 1) {
                return true;
            }
            shiftWeights(uncovered, more);
        }
        return false;
    }

    /// Imagines `more` queens spread evenly over the strong candidates in `members_`. A vertex that
    /// they cover less than once gains weight, and the others lose some. Fractions are in 256ths.
    /// Any weights give a true bound, so rounding does no harm here.
    HWY_INLINE void shiftWeights(const Set& uncovered, int more) {
        addUp(matrix_, members_, ones_, uncovered, counts_);
        const int strong = std::max<int>(std::ssize(members_), more);
        const auto presence = hn::Set(tag, std::max(256 * more / strong, 1));
        const std::int64_t wanted = meanWeight * std::ssize(uncovered_);
        const auto scale =
            hn::Set(tag, std::min<std::int64_t>(wanted * 0x1000 / std::max(whole_, 1), 0xffff));
        const auto step = hn::Set(tag, weightStep);
        Numbers& weights = weights_[more];
        for (int first = 0; first < std::ssize(weights); first += lanes()) {
            const auto weight =
                hn::MulHigh(hn::ShiftLeft<4>(hn::LoadU(tag, &weights[first])), scale);
            const auto cover =
                hn::Min(hn::Mul(hn::LoadU(tag, &counts_[first]), presence), hn::Set(tag, 0x3ff));
            const auto loss = hn::MulHigh(hn::ShiftLeft<2>(step), hn::ShiftLeft<6>(cover));
            const auto shifted = hn::SaturatedSub(hn::Add(weight, step), loss);
            hn::StoreU(hn::Min(shifted, hn::Set(tag, heaviest_)), tag, &weights[first]);
        }
    }

    /// Every solution has a queen on one of these: the coverers of the hardest vertex, or else the
    /// strongest candidates, down to where the rest fall short. Best gain first, because each
    /// option is ruled out for those after it.
    std::vector<int> optionsOf(const Set& uncovered, const Set& candidates, int more) {
        std::vector<int> options;
        listMembers(candidates, options);
        addUp(matrix_, options, ones_, uncovered, counts_);
        const int hardest =
            std::ranges::min(uncovered_, {}, [&](int vertex) { return counts_[vertex]; });
        const auto byGain = [&](int vertex) {
            return (gains_[vertex] * std::int64_t{0x10000}) + vertex;
        };

        const int sorted = std::min<int>(std::ssize(options), counts_[hardest] + more);
        std::ranges::partial_sort(options, options.begin() + sorted, std::greater{}, byGain);
        const auto gainAt = [&](int rank) { return rank < sorted ? gains_[options[rank]] : 0; };
        int window = 0;
        for (int rank = 0; rank < more; ++rank) {
            window += gainAt(rank);
        }
        for (int rank = 0; rank <= counts_[hardest]; ++rank) {
            if (window < whole_) {
                options.resize(rank);
                return options;
            }
            window += gainAt(rank + more) - gainAt(rank);
        }
        listMembers(candidates.within(matrix_.row(hardest)), options);
        std::ranges::sort(options, std::greater{}, byGain);
        return options;
    }

    const Matrix& matrix_;
    Meter meter_;
    std::vector<int> queens_;
    Numbers ones_;
    Numbers gains_;
    Numbers counts_;
    /// For each node on the path, by the queens left to place.
    std::vector<Numbers> weights_;
    /// No heavier, so that a gain fits 16 bits.
    int heaviest_;
    // Of the current node: its uncovered vertices, and their weight.
    std::vector<int> uncovered_;
    int whole_ = 0;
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

void countOnTarget(const Matrix& matrix, const CellSet& asked, const CellSet& set,
                   Numbers& counts) {
    addUp(matrix, set.cells(), Numbers(counts.size(), 1), Set(asked.words()), counts);
}

void scoreMovesOnTarget(const Matrix& matrix, const std::vector<int>& queens, const CellSet& all,
                        const CellSet& allowed, MoveScores& moves) {
    for (Numbers* numbers : {&moves.coverers, &moves.scores, &moves.ones}) {
        numbers->resize(matrix.words * 64, 1);
    }
    const Set everything(all.words());
    addUp(matrix, queens, moves.ones, everything, moves.coverers);
    Set covered(all.words());
    keepAbove(covered, moves.coverers, 0);
    listMembers(everything.without(covered.data()), moves.uncovered);

    Set good(allowed.words());
    addUp(matrix, moves.uncovered, moves.ones, good, moves.scores);
    auto top = hn::Zero(tag);
    for (int first = 0; first < std::ssize(moves.scores); first += lanes()) {
        const auto gain =
            hn::Add(hn::LoadU(tag, &moves.scores[first]), hn::Set(tag, MoveScores::neutral));
        const auto score = hn::SaturatedSub(gain, hn::LoadU(tag, &moves.coverers[first]));
        hn::StoreU(score, tag, &moves.scores[first]);
        top = hn::Max(top, score);
    }
    moves.top = hn::GetLane(hn::MaxOfLanes(tag, top));
    keepAbove(good, moves.scores, std::max(moves.top - MoveScores::window, 0));
    listMembers(good, moves.good);
}

} // namespace
} // namespace tansaku::queens::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tansaku::queens::fast {

HWY_EXPORT(coverOnTarget);
HWY_EXPORT(countOnTarget);
HWY_EXPORT(scoreMovesOnTarget);

void scoreMoves(const Matrix& matrix, const std::vector<int>& queens, const CellSet& all,
                const CellSet& allowed, MoveScores& moves) {
    HWY_DYNAMIC_DISPATCH(scoreMovesOnTarget)(matrix, queens, all, allowed, moves);
}

void cover(const Matrix& matrix, const Subproblem& subproblem, int more, const Listener& listener) {
    HWY_DYNAMIC_DISPATCH(coverOnTarget)(matrix, subproblem, more, listener, true);
}

bool mightCover(const Matrix& matrix, const Subproblem& subproblem, int more,
                const Listener& listener) {
    return HWY_DYNAMIC_DISPATCH(coverOnTarget)(matrix, subproblem, more, listener, false);
}

std::vector<std::uint16_t> countCovered(const Matrix& matrix, const CellSet& asked,
                                        const CellSet& set) {
    std::vector<std::uint16_t> counts(matrix.words * 64);
    HWY_DYNAMIC_DISPATCH(countOnTarget)(matrix, asked, set, counts);
    return counts;
}

} // namespace tansaku::queens::fast
#endif
