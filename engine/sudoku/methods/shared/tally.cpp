#include "engine/sudoku/methods/shared/tally.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <bit>

namespace tansaku::sudoku {

/// The places of the rows, hashed and compared as the rows themselves, so that none is held twice.
struct Tally::Index {
    struct AsRow {
        using is_transparent = void;

        std::size_t operator()(auto key) const { return std::hash<std::string_view>{}(row(key)); }
        bool operator()(auto one, auto other) const { return row(one) == row(other); }
        [[nodiscard]] std::string_view row(std::uint32_t place) const { return (**table)[place]; }
        static std::string_view row(std::string_view itself) { return itself; }

        const Tally* const* table;
    };

    /// Set before each use, since a table can move.
    const Tally* table = nullptr;
    absl::flat_hash_set<std::uint32_t, AsRow, AsRow> places{0, {&table}, {&table}};
    /// An estimate, so that where a run meets its memory cap does not depend on Abseil's version.
    std::size_t bytes = 0;
};

Tally::Tally(std::size_t width) : width_(width) {}
Tally::Tally(Tally&&) noexcept = default;
Tally& Tally::operator=(Tally&&) noexcept = default;
Tally::~Tally() = default;

std::size_t Tally::add(std::string_view row, Ways ways) {
    if (!index_) {
        index_ = std::make_unique<Index>();
    }
    index_->table = this;
    index_->bytes =
        sizeof(std::uint32_t) * std::bit_ceil(std::max<std::size_t>((2 * size()) + 1, 16));
    const std::uint32_t place = *index_->places.lazy_emplace(row, [&](const auto& construct) {
        construct(size());
        append(row, 0);
    });
    ways_[place] = addWays(ways_[place], ways);
    return place;
}

std::optional<std::size_t> Tally::find(std::string_view row) const {
    if (!index_) {
        return std::nullopt;
    }
    index_->table = this;
    const auto found = index_->places.find(row);
    return found == index_->places.end() ? std::nullopt : std::optional<std::size_t>(*found);
}

void Tally::dropIndex() {
    index_.reset();
}

void Tally::reserve(std::size_t rows) {
    rows_.reserve(rows * width_);
    ways_.reserve(rows);
}

double Tally::bytes() const {
    return (bytesPerRow(width_) * static_cast<double>(size())) +
           static_cast<double>(index_ ? index_->bytes : 0);
}

} // namespace tansaku::sudoku
