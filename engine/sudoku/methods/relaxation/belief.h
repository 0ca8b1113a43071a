#pragma once

#include <vector>

namespace tansaku::sudoku {

/// Sum-product over bits, with factors that each want exactly one of their bits on. Every message
/// is the odds of "on" against "off". The marginals are exact when the graph has no cycle.
class BeliefNetwork {
public:
    struct Edge {
        int bit = 0;
        /// What the factor last told the bit.
        double message = 1;
        /// What the bit last told the factor, and the sum of that over the factor's later edges.
        double heard = 0;
        double heardLater = 0;
    };

    /// Certainty would be odds of infinity, which could never be divided out again.
    static constexpr double surest = 1e30;

    /// Each factor lists its bits.
    BeliefNetwork(int bitCount, const std::vector<std::vector<int>>& factors);

    /// Forgets all messages, and starts from these prior odds. Odds of 0 leave a bit out.
    void reset(const std::vector<double>& priors);
    /// Lets each factor in turn hear from its bits and answer them.
    void sweep();

    [[nodiscard]] double odds(int bit) const { return odds_[bit]; }
    [[nodiscard]] double marginal(int bit) const { return odds_[bit] / (1 + odds_[bit]); }

    /// One for each of the factor's bits that is not left out.
    [[nodiscard]] const std::vector<Edge>& edgesOf(int factor) const { return edges_[factor]; }

private:
    std::vector<std::vector<int>> factors_;
    std::vector<std::vector<Edge>> edges_;
    /// Each bit's prior times the messages of all its factors.
    std::vector<double> odds_;
};

} // namespace tansaku::sudoku
