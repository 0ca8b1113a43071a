#pragma once

#include "app/programs/program.h"
#include "app/programs/take.h"

namespace tansaku::programs {

/// The body of a program's engine: runs it, or replays the request's `Take`, and settles its
/// claim. Throws `Refusal` for a command that cannot be started.
void hear(const Program& program, const Puzzle& puzzle, Search& search);

/// The same for any output, as if a program had printed it.
void hear(Output& output, bool plain, const Puzzle& puzzle, Search& search);

/// What the program reads, on one line.
QByteArray requestLine(const Puzzle& puzzle, const Search& search, bool watching);

} // namespace tansaku::programs
