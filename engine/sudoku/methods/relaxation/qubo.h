#pragma once

#include "engine/search/random.h"
#include "engine/sudoku/encodings/exact_cover.h"

namespace tansaku::sudoku {

/// A bit for each option, all off at first, with the energy Σ (Σx − 1)² over the groups.
class BitField {
public:
    BitField(const ExactCover& cover, double temperature);

    [[nodiscard]] bool isOn(int option) const { return bits_[option] != 0; }
    [[nodiscard]] int energy() const { return energy_; }
    /// How many bits of the group are on.
    [[nodiscard]] int load(int group) const { return loads_[group]; }

    /// What flipping the bit would add to the energy.
    [[nodiscard]] int cost(int option) const {
        const auto [cell, row, column, box] = cover_.groupsOf[option];
        const int load = loads_[cell] + loads_[row] + loads_[column] + loads_[box];
        return isOn(option) ? 12 - (2 * load) : (2 * load) - 4;
    }

    /// Metropolis: flips the bit with the chance min(1, e^(−cost/T)), and says whether it did.
    bool tryFlip(int option, Random& random) {
        const int rise = cost(option);
        if (random.next() >> 1U >= thresholds_[std::max(rise, 0)]) {
            return false;
        }
        energy_ += rise;
        bits_[option] ^= 1;
        for (const int group : cover_.groupsOf[option]) {
            loads_[group] += isOn(option) ? 1 : -1;
        }
        return true;
    }

private:
    const ExactCover& cover_;
    std::vector<int> bits_;
    std::vector<int> loads_;
    int energy_;
    /// The chance of accepting each rise, out of 2^63.
    std::vector<std::uint64_t> thresholds_;
};

} // namespace tansaku::sudoku
