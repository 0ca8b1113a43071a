#pragma once

#include "app/sudoku/files/text/row.h"

#include <vector>

namespace tansaku::files {

/// Rows that wait until it is clear where their grid ends.
class RowBuffer {
public:
    /// An empty line has gone by.
    void markGap() { gap_ = true; }
    /// Whether the rows so far should be taken before this one, to bound their memory.
    [[nodiscard]] bool isFullBefore(const Row& row) const;
    void add(Row row);
    std::vector<Row> take();

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// Whether they end where a grid does.
    [[nodiscard]] bool complete() const;
    /// Whether a grid in progress lacks just such a row, whatever is written in it.
    [[nodiscard]] bool lacks(const Row& row) const;

private:
    std::vector<Row> rows_;
    int firmRows_ = 0;
    int paragraphRows_ = 0;
    bool gap_ = false;
};

} // namespace tansaku::files
