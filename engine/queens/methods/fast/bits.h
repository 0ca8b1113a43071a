#pragma once

#include "engine/queens/methods/fast/graph.h"

#include <array>

namespace tansaku::queens::fast {

/// A set of vertices on the stack. Loops over a width that the compiler knows become straight
/// code; `Words` 0 is for any width.
template <int Words> class Bits {
public:
    static constexpr int several = -2;

    Bits() = default;
    explicit Bits(std::span<const std::uint64_t> source) : width_(std::ssize(source)) {
        for (int word = 0; word < width(); ++word) {
            words_[word] = source[word];
        }
    }

    // Only the words in use are copied, since most sets fill few of them.
    Bits(const Bits& other) { *this = other; }
    Bits& operator=(const Bits& other) {
        width_ = other.width_;
        eachWord([&](int word) { words_[word] = other.words_[word]; });
        return *this;
    }
    ~Bits() = default;

    /// The vertices below `count`, in as few words as hold them.
    static Bits firstOf(int count) {
        Bits set;
        set.width_ = Matrix::tightWordsFor(count);
        set.eachWord([&](int word) {
            const int bits = count - (word * 64);
            set[word] = bits >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
        });
        return set;
    }

    [[nodiscard]] int width() const { return Words == 0 ? width_ : Words; }
    [[nodiscard]] const std::uint64_t* data() const { return words_.data(); }
    std::uint64_t& operator[](int word) { return words_[word]; }
    std::uint64_t operator[](int word) const { return words_[word]; }

    void erase(unsigned vertex) { words_[vertex / 64] &= ~(std::uint64_t{1} << (vertex % 64)); }
    [[nodiscard]] bool empty() const {
        std::uint64_t any = 0;
        eachWord([&](int word) { any |= words_[word]; });
        return any == 0;
    }
    [[nodiscard]] int size() const {
        int count = 0;
        eachWord([&](int word) { count += __builtin_popcountll(words_[word]); });
        return count;
    }
    /// The only member, `CellSet::none` or `several`.
    [[nodiscard]] int sole() const {
        std::uint64_t seen = 0;
        int holders = 0;
        int base = 0;
        eachWord([&](int word) {
            seen |= words_[word];
            holders += words_[word] != 0 ? 1 : 0;
            base += words_[word] != 0 ? word * 64 : 0;
        });
        if (((seen & (seen - 1)) | (holders / 2)) != 0) {
            return several;
        }
        return seen == 0 ? CellSet::none : base + std::countr_zero(seen);
    }
    [[nodiscard]] Bits with(const std::uint64_t* other) const {
        return made([&](int word) { return words_[word] | other[word]; });
    }
    [[nodiscard]] Bits within(const std::uint64_t* other) const {
        return made([&](int word) { return words_[word] & other[word]; });
    }
    [[nodiscard]] Bits without(const std::uint64_t* other) const {
        return made([&](int word) { return words_[word] & ~other[word]; });
    }

private:
    template <class Visit> void eachWord(const Visit& visit) const {
#pragma GCC unroll 8
        for (int word = 0, end = width(); word < end; ++word) {
            visit(word);
        }
    }
    template <class Make> [[nodiscard]] Bits made(const Make& make) const {
        Bits result;
        result.width_ = width_;
        eachWord([&](int word) { result.words_[word] = make(word); });
        return result;
    }

    std::array<std::uint64_t, Words == 0 ? Matrix::mostWords : Words> words_;
    int width_ = Words;
};

} // namespace tansaku::queens::fast
