#pragma once

// What tansaku-keeper and the program that started it say to each other. The keeper is started as
//   tansaku-keeper SECONDS BYTES COMMAND…
// with a packet socket as descriptor 3. It sends bulletins there, and ends all that it has started
// when the other end is shut or closed.

#include <cstdint>

namespace tansaku::keeper {

constexpr int socketDescriptor = 3;
constexpr int mostProcesses = 64;

enum class Fate : std::uint8_t {
    Running,
    /// `code` is the `errno`.
    NotStarted,
    /// `code` is the exit status.
    Exited,
    /// `code` is the signal.
    Signalled,
    OutOfTime,
    OutOfMemory,
    TooManyProcesses,
    /// It was ended on request.
    Dismissed,
    /// Its time passed with next to no work done. Only the reader of its output can tell.
    Idle,
};

struct Bulletin {
    Fate fate = Fate::Running;
    int code = 0;
    int process = 0;
    /// The processes that were still running when the first one ended by itself.
    int strays = 0;
    /// The processor time of all of them.
    double seconds = 0;
};

} // namespace tansaku::keeper
