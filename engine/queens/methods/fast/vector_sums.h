// Sums over sets of vertices, a vector of them at a time. Highway compiles this once for each
// instruction set, so the guard follows its toggle.

#if defined(TANSAKU_QUEENS_VECTOR_SUMS) == defined(HWY_TARGET_TOGGLE)
#ifdef TANSAKU_QUEENS_VECTOR_SUMS
#undef TANSAKU_QUEENS_VECTOR_SUMS
#else
#define TANSAKU_QUEENS_VECTOR_SUMS
#endif

#include "engine/queens/methods/fast/bits.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tansaku::queens::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Set = Bits<0>;
/// One number for each vertex, and as many more as fill the last word of a set.
using Numbers = std::vector<std::uint16_t>;

using Tag = hn::CappedTag<std::uint16_t, 32>;
constexpr Tag tag;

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

/// For each column of `asked`, the weight of the rows among `sources` that have it; 0 for the
/// others. Nearly all of the time goes here.
inline void addUp(const Matrix& matrix, const std::vector<int>& sources, const Numbers& weights,
                  const Set& asked, Numbers& sums) {
    const std::size_t step = lanes();
    const std::size_t end = std::size_t{64} * matrix.words;
    std::size_t first = 0;
    for (; first + (4 * step) <= end; first += 4 * step) {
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
    if (first < end) {
        auto one = hn::Zero(tag);
        auto two = one;
        for (const int source : sources) {
            const std::uint64_t* row = matrix.row(source);
            const auto weight = hn::Set(tag, weights[source]);
            one = hn::IfThenElse(maskOf(row, first), hn::Add(one, weight), one);
            two = hn::IfThenElse(maskOf(row, first + step), hn::Add(two, weight), two);
        }
        storeAsked(one, asked, first, sums);
        storeAsked(two, asked, first + step, sums);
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

} // namespace tansaku::queens::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
