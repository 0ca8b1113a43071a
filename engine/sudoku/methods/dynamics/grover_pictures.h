#pragma once

#include "engine/search/picture.h"
#include "engine/sudoku/methods/dynamics/grover.h"

#include <algorithm>
#include <cmath>

namespace tansaku::sudoku {

class AmplitudeChart {
public:
    /// Fits the scale to a state that was just prepared.
    void restart(const StateVector& state) { ceiling_ = std::min(4 * state.mean(), 1.0); }

    /// Widens the scale once the valid boards have outgrown it.
    void fit(const StateVector& state) {
        const auto valid = static_cast<double>(state.validBoards().size());
        while (ceiling_ < 1 && state.successChance() > valid * ceiling_ * ceiling_) {
            ceiling_ = std::min(4 * ceiling_, 1.0);
        }
    }

    /// Boards at even intervals, each giving way to a valid one in its stretch.
    [[nodiscard]] Bars bars(const StateVector& state) const {
        Bars bars{.across = TANSAKU_TR("A sample of the boards, by number"),
                  .up = TANSAKU_TR("Amplitude"),
                  .lowest = static_cast<float>(-ceiling_),
                  .highest = static_cast<float>(ceiling_),
                  .levels = {{TANSAKU_TR("mean"), static_cast<float>(state.mean())}},
                  .key = {{TANSAKU_TR("valid"), Legend::Shape::Square, Tone::Good},
                          {TANSAKU_TR("invalid"), Legend::Shape::Square}}};
        const std::size_t boards = state.amplitudes().size();
        const std::size_t count = std::min<std::size_t>(boards, 32);
        for (std::size_t bar = 0; bar < count; ++bar) {
            const std::size_t from = bar * boards / count;
            const auto next = std::ranges::lower_bound(state.validBoards(), from);
            const bool valid =
                next != state.validBoards().end() && *next < (bar + 1) * boards / count;
            bars.heights.push_back(static_cast<float>(state.amplitudes()[valid ? *next : from]));
            bars.tones.push_back(valid ? Tone::Good : Tone::Plain);
            bars.labels.push_back(groupDigits(static_cast<std::int64_t>(valid ? *next : from) + 1));
        }
        return bars;
    }

private:
    /// The top of the chart. It moves only in leaps, so that between them the amplitudes rise.
    double ceiling_ = 1;
};

inline Table costTable(const StateVector& state) {
    return {{TANSAKU_TR("This puzzle"), TANSAKU_TR("Takes")},
            {{{TANSAKU_TR("Qubits"), state.qubits()}},
             {{TANSAKU_TR("Boards N"), std::round(std::pow(10, state.log10Boards()))}},
             {{TANSAKU_TR("Oracle calls (π/4)√N"), state.oracleCalls()}}}};
}

} // namespace tansaku::sudoku
