#pragma once

#include "app/keeper/bulletin.h"

#include <QByteArray>

#include <optional>

namespace tansaku::programs {

using keeper::Fate;
/// The last bulletin about a program.
using Ending = keeper::Bulletin;

/// Some of what a program printed. It is empty when only time has passed.
struct Piece {
    QByteArray bytes = {};
    /// Whether it came on standard error.
    bool errors = false;
    /// The processor time by then.
    double seconds = 0;
};

/// What a program prints, as it comes or from a recording.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    /// Nothing at the end.
    virtual std::optional<Piece> next() = 0;
    /// Its answer is in, so it has only a moment more to end by itself.
    virtual void expectEnd() {}
    /// Ends the program if it still runs, and waits until none of its processes is left.
    virtual Ending finish() = 0;
};

} // namespace tansaku::programs
