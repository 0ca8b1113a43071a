#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/decomposition/tensor/network.h"

namespace tansaku::sudoku {

/// Tensors go by their places in the network's list.
class TensorPictures {
public:
    TensorPictures(int size, const Network& network) : size_(size), network_(network) {}

    /// A house's tensor as a table of its entries.
    [[nodiscard]] Graph house(int index) const;
    /// The two tables that are about to be contracted.
    [[nodiscard]] Graph operands(Network::Pair pair) const;
    /// Both, and their product. The rows that give its first row are marked.
    [[nodiscard]] Graph contraction(int product) const;
    /// The same, marking the rows that agree with the board.
    [[nodiscard]] Graph contraction(int product, const std::vector<int>& board) const;

    /// These tensors round a ring, joined where they share an index.
    [[nodiscard]] Graph ring(const std::vector<int>& live, const std::vector<int>& active) const;
    [[nodiscard]] Bars sizes(const std::vector<int>& active) const;

private:
    /// "R1", "C1" or "B1" for a house, "T1" for the first product, and "Z" for the last.
    [[nodiscard]] std::string nameOf(int index) const;

    int size_;
    const Network& network_;
};

} // namespace tansaku::sudoku
