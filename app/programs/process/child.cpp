#include "app/programs/process/child.h"

#include "app/files/paths.h"
#include "engine/catalogue/registry.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <system_error>

namespace tansaku::programs {
namespace {

constexpr int waitMilliseconds = 50;
constexpr double momentToEnd = 1;

int checked(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

[[noreturn]] void refuse(const QString& command, int error) {
    throw Refusal(
        {TANSAKU_TR("“%1” could not be started: %2."),
         {intern(command.toStdString()), intern(std::generic_category().message(error))}});
}

double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

std::vector<char*> pointersTo(QByteArrayList& words) {
    std::vector<char*> pointers;
    for (QByteArray& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// The keeper gets these as its descriptors 0 to 3, and no others. Returns an `errno`, or 0.
int spawnWith(QByteArrayList words, const Program& program, const std::array<int, 4>& descriptors,
              pid_t& process) {
    // It tells our Python file that a request is waiting on its input.
    QByteArrayList environment{"TANSAKU_PROTOCOL=1"};
    std::ranges::transform(program.environment, std::back_inserter(environment), files::bytesOf);
    const qsizetype own = environment.size();
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const QByteArray name = QByteArray(*entry).split('=').front() + '=';
        if (std::none_of(environment.begin(), environment.begin() + own,
                         [&](const QByteArray& each) { return each.startsWith(name); })) {
            environment << *entry;
        }
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; const int descriptor : descriptors) {
        posix_spawn_file_actions_adddup2(&actions, descriptor, number++);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, keeper::socketDescriptor + 1);
    if (!program.folder.isEmpty()) {
        posix_spawn_file_actions_addchdir_np(&actions, files::bytesOf(program.folder).constData());
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    // In a session of its own it can neither read the terminal nor get its Ctrl-C before we do.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawn(&process, words.front().constData(), &actions, &attributes,
                                  pointersTo(words).data(), pointersTo(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

void Child::Descriptor::reset(int number) {
    if (const int old = std::exchange(number_, number); old >= 0) {
        close(old);
    }
}

Child::Child(const Program& program, const QByteArray& input, const Limits& limits,
             const std::stop_token& stop)
    : limits_(limits), readingBegan_(secondsOn(CLOCK_THREAD_CPUTIME_ID)) {
    spawn(program, input);
    listen(0);
    if (latest_.fate == Fate::NotStarted) {
        refuse(program.command.front(), collect().code);
    }
    onStop_.emplace(stop, [this] { dismiss(); });
}

Child::~Child() {
    collect();
}

void Child::spawn(const Program& program, const QByteArray& input) {
    // A sealed file in memory, since a pipe would hold us up for a program that never reads.
    std::array<Descriptor, 4> theirs;
    theirs[0].reset(checked(memfd_create("puzzle", MFD_CLOEXEC | MFD_ALLOW_SEALING)));
    checked(static_cast<int>(pwrite(theirs[0].number(), input.constData(), input.size(), 0)));
    checked(fcntl(theirs[0].number(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_WRITE));
    std::array<int, 2> ends{};
    for (int stream = 0; stream < 2; ++stream) {
        checked(pipe2(ends.data(), O_CLOEXEC));
        streams_.at(stream).reset(ends[0]);
        theirs.at(stream + 1).reset(ends[1]);
        checked(fcntl(ends[0], F_SETFL, O_NONBLOCK));
    }
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
    socket_.reset(ends[0]);
    theirs[3].reset(ends[1]);

    const std::filesystem::path keeper =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("tansaku-keeper");
    QByteArrayList words{keeper.c_str(), QByteArray::number(limits_.seconds, 'f', 6),
                         QByteArray::number(qlonglong{limits_.megabytes} << 20)};
    std::ranges::transform(program.command, std::back_inserter(words), files::bytesOf);
    std::array<int, 4> numbers{};
    std::ranges::transform(theirs, numbers.begin(), &Descriptor::number);
    if (const int error = spawnWith(words, program, numbers, keeper_); error != 0) {
        refuse(files::pathFrom(words.front()), error);
    }
}

bool Child::listen(int flags) {
    if (latest_.fate != Fate::Running) {
        return false;
    }
    Ending bulletin;
    const ssize_t size = recv(socket_.number(), &bulletin, sizeof bulletin, flags);
    if (size == sizeof bulletin) {
        latest_ = bulletin;
    } else if (size >= 0 || (errno != EAGAIN && errno != EINTR)) {
        // The keeper was killed, which its program does not outlive.
        latest_.fate = Fate::Signalled;
        latest_.code = SIGKILL;
    }
    return size > 0;
}

void Child::dismiss() const {
    shutdown(socket_.number(), SHUT_WR);
}

void Child::dismissAs(Fate fate) {
    dismissedAs_ = dismissedAs_.value_or(fate);
    dismiss();
}

void Child::expectEnd() {
    deadline_ = deadline_.value_or(waited_ + momentToEnd);
}

double Child::seconds() const {
    // Bulletins count in hundredths, which is too coarse for a race.
    clockid_t clock{};
    const bool running =
        latest_.fate == Fate::Running && clock_getcpuclockid(latest_.process, &clock) == 0;
    return std::max(latest_.seconds, running ? secondsOn(clock) : 0);
}

void Child::wait() {
    std::array<pollfd, 3> waited{{{streams_[0].number(), POLLIN, 0},
                                  {streams_[1].number(), POLLIN, 0},
                                  {socket_.number(), POLLIN, 0}}};
    const auto before = std::chrono::steady_clock::now();
    poll(waited.data(), waited.size(), waitMilliseconds);
    // A longer gap means that we were suspended, which is no fault of the program.
    waited_ += std::min(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count(), 0.2);
    // One that shares its core gets several times as long as one that only sleeps.
    const bool asleep = waited_ > limits_.seconds + 0.5 && latest_.seconds < waited_ / 10;
    if (deadline_ ? waited_ > *deadline_ : asleep || waited_ > (4 * limits_.seconds) + 2) {
        dismissAs(deadline_ ? Fate::Dismissed : Fate::Idle);
    }
}

std::optional<Piece> Child::next() {
    while (listen(MSG_DONTWAIT)) {
    }
    // Events can cost far less to print than to read, and a limit has to end the run all the same.
    if (secondsOn(CLOCK_THREAD_CPUTIME_ID) - readingBegan_ > limits_.seconds + 0.5) {
        dismissAs(Fate::OutOfTime);
    }
    // Standard output comes first, so that a traceback follows the steps that led to it.
    for (int stream = 0; stream < 2; ++stream) {
        const ssize_t size = read(streams_.at(stream).number(), buffer_.data(), buffer_.size());
        if (size > 0) {
            return Piece{{buffer_.data(), size}, stream == 1, seconds()};
        }
        if (size == 0) {
            streams_.at(stream).reset();
        }
    }
    if (latest_.fate != Fate::Running) {
        return std::nullopt;
    }
    wait();
    return Piece{.seconds = seconds()};
}

Ending Child::collect() {
    dismiss();
    while (latest_.fate == Fate::Running) {
        listen(0);
    }
    if (keeper_ > 0) {
        while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
        }
        keeper_ = 0;
    }
    if (latest_.fate == Fate::Dismissed) {
        latest_.fate = dismissedAs_.value_or(Fate::Dismissed);
    }
    return latest_;
}

Ending Child::finish() {
    return collect();
}

} // namespace tansaku::programs
