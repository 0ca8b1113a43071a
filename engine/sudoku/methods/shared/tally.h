#pragma once

#include "engine/sudoku/methods/shared/counting.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tansaku::sudoku {

/// A row is a string of bytes, most often one digit to a byte.
inline int digitIn(std::string_view row, std::size_t column) {
    return static_cast<unsigned char>(row[column]);
}

/// Distinct rows of one width, each with a number of ways: a sparse table. Rows keep the order in
/// which they first came, so nothing depends on the hash function.
class Tally {
public:
    explicit Tally(std::size_t width);
    Tally(Tally&&) noexcept;
    Tally& operator=(Tally&&) noexcept;
    ~Tally();

    [[nodiscard]] std::size_t size() const { return ways_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t row) const {
        return {rows_.data() + (row * width_), width_};
    }
    [[nodiscard]] Ways ways(std::size_t row) const { return ways_[row]; }

    /// Adds to the row's ways, and returns its place.
    std::size_t add(std::string_view row, Ways ways);
    /// The place of a row that came by `add`.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view row) const;

    /// Faster than `add`, for rows that are known to differ. One table cannot use both.
    void append(std::string_view row, Ways ways) {
        rows_ += row;
        ways_.push_back(ways);
    }
    void reserve(std::size_t rows);
    /// Frees what `add` and `find` need.
    void dropIndex();

    [[nodiscard]] static double bytesPerRow(std::size_t width) {
        return static_cast<double>(width + sizeof(Ways));
    }
    [[nodiscard]] double bytes() const;
    /// While a table grows, it briefly exists twice.
    [[nodiscard]] double bytesWhileGrowing() const { return 2 * bytes(); }

private:
    struct Index;

    std::size_t width_;
    std::string rows_;
    std::vector<Ways> ways_;
    std::unique_ptr<Index> index_;
};

} // namespace tansaku::sudoku
