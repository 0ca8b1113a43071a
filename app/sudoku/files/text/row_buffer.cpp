#include "app/sudoku/files/text/row_buffer.h"

#include "app/sudoku/files/grid.h"

namespace tansaku::files {

bool RowBuffer::isFullBefore(const Row& row) const {
    // A multiple of every size, so that a cut after this many rows falls between two grids.
    constexpr int rowsOfWholeGrids = 3600;
    const bool betweenGrids = gap_ && rows_.size() > 200 && paragraphRows_ >= row.width();
    return betweenGrids || firmRows_ == rowsOfWholeGrids || rows_.size() > 2UL * rowsOfWholeGrids;
}

void RowBuffer::add(Row row) {
    row.afterGap = std::exchange(gap_, false);
    row.kind = row.kind == Row::Kind::Words ? Row::Kind::Cells : row.kind;
    paragraphRows_ = row.afterGap ? 1 : paragraphRows_ + 1;
    firmRows_ += row.kind == Row::Kind::Cells ? 1 : 0;
    rows_.push_back(std::move(row));
}

std::vector<Row> RowBuffer::take() {
    firmRows_ = paragraphRows_ = 0;
    return std::exchange(rows_, {});
}

bool RowBuffer::complete() const {
    return !rows_.empty() && isSize(rows_.back().width()) && firmRows_ % rows_.back().width() == 0;
}

bool RowBuffer::lacks(const Row& row) const {
    return firmRows_ > 0 && !gap_ && isSize(row.width()) && row.width() == rows_.back().width() &&
           rows_.size() % row.width() != 0 && !complete();
}

} // namespace tansaku::files
