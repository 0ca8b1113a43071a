#pragma once

#include "engine/search/picture.h"

#include <algorithm>
#include <deque>
#include <sstream>

namespace tansaku::sudoku {

/// The query, with its first SELECT or its recursive one picked out.
inline Listing queryListing(const std::string& query, bool recursing) {
    Listing listing;
    std::istringstream text(query);
    bool pastUnion = false;
    for (std::string line; std::getline(text, line);) {
        const bool isUnion = line.ends_with("UNION ALL");
        const bool active = line.starts_with(' ') && !isUnion && pastUnion == recursing;
        pastUnion = pastUnion || isUnion;
        listing.lines.push_back({line, active ? Tone::Active : Tone::Plain});
    }
    return listing;
}

/// The last few rows that the query returned, newest first.
class LatestRows {
public:
    /// Every board is cut to the part around the new one's last digit, so that they line up.
    Listing add(std::string_view cells, int depth, const std::vector<int>& blanks) {
        constexpr int width = 20;
        rows_.emplace_front(depth, cells);
        rows_.resize(std::min<std::size_t>(rows_.size(), 11));
        const int from = depth == 0 ? 0 : std::max(blanks[depth - 1] + 4 - width, 0);
        Listing listing{{{"depth cells", Tone::Faint}}};
        for (const auto& [filled, board] : rows_) {
            std::string number = std::to_string(filled);
            number.resize(5, ' ');
            listing.lines.push_back({number + (from > 0 ? "… " : " ") + board.substr(from, width) +
                                     (from + width < std::ssize(board) ? " …" : "")});
        }
        listing.lines[1].tone = depth == std::ssize(blanks) ? Tone::Good : Tone::Active;
        return listing;
    }

private:
    std::deque<std::pair<int, std::string>> rows_;
};

} // namespace tansaku::sudoku
