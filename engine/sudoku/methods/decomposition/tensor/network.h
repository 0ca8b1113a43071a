#pragma once

// A sudoku as a tensor network. Each house is an all-different tensor with a leg for each blank,
// and each blank is a COPY tensor that ties its three legs to one candidate.
//
// A COPY tensor is diagonal, so it is never stored: the tensors that it ties share one index,
// named by the cell, and that index is summed when the last two of them are contracted.

#include "engine/sudoku/geometry.h"
#include "engine/sudoku/methods/shared/memory_budget.h"
#include "engine/sudoku/methods/shared/tally.h"

namespace tansaku::sudoku {

struct Tensor {
    /// The cells, in the order of the entries' columns.
    std::vector<int> indices;
    /// Only the entries that are not zero.
    Tally entries;
    /// The houses that went into it.
    std::vector<int> houses = {};
    /// For a contraction: its two operands, and the indices that it summed over.
    std::vector<int> operands = {};
    std::vector<int> summed = {};
    /// For each index and digit, the share of the entries that have it.
    std::vector<std::vector<double>> shares = {};
};

class Network {
public:
    using Pair = std::pair<int, int>;

    /// It starts without tensors.
    Network(const Puzzle& puzzle, MemoryBudget& budget);

    /// Both of these add a tensor to the end of `tensors`, or return false when the run ends.
    bool addHouse(int house);
    bool contract(Pair pair);

    /// Contracted tensors stay, so that their indices can be fixed afterwards.
    [[nodiscard]] const std::vector<Tensor>& tensors() const { return tensors_; }
    /// The tensors that are not contracted yet, oldest first.
    [[nodiscard]] const std::vector<int>& live() const { return live_; }

    /// The entries of the product, if the shared indices were independent of each other.
    [[nodiscard]] double estimate(Pair pair) const;
    [[nodiscard]] Pair cheapestPair() const;
    /// The product so far, and the next house in turn.
    [[nodiscard]] Pair nextPair() const;

    /// The order in which `contract` takes them.
    [[nodiscard]] Pair largerFirst(Pair pair) const;

    /// Z, once a single tensor is left.
    [[nodiscard]] Ways value() const;
    /// The digits for the tensor's summed indices that give a non-zero term, when its other
    /// indices are as on the board.
    [[nodiscard]] std::vector<std::string> terms(const Tensor& tensor,
                                                 const std::vector<int>& board) const;

private:
    bool permute(Tensor& tensor, std::string& entry, Digits used);
    bool multiply(const Tensor& left, const Tensor& right, const std::vector<int>& shared,
                  Tensor& product);
    bool keep(Tensor tensor);

    const Puzzle& puzzle_;
    const Geometry& geometry_;
    MemoryBudget& budget_;
    std::vector<Digits> candidates_;
    /// For each cell, how many of its COPY tensor's legs lead to different tensors.
    std::vector<int> legs_;
    std::vector<Tensor> tensors_;
    std::vector<int> live_;
};

} // namespace tansaku::sudoku
