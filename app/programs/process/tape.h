#pragma once

#include "app/programs/process/output.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

namespace tansaku::programs {

/// All that one run of a program printed, compressed. Reading it again gives the same steps,
/// whether or not the program would.
class Tape {
public:
    void add(const Piece& piece);
    void end(const Ending& ending);
    [[nodiscard]] std::int64_t bytes() const { return bytes_; }

    /// Waits for the end of the recording, or for a stop. The tape must outlive the result.
    [[nodiscard]] std::unique_ptr<Output> play(const std::stop_token& stop) const;

private:
    void seal();

    /// Only the recording thread touches these three, until `ending_` is set.
    std::vector<QByteArray> blocks_;
    QByteArray open_;
    std::int64_t bytes_ = 0;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any ended_;
    std::optional<Ending> ending_;
};

} // namespace tansaku::programs
