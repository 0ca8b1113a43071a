// tansaku-keeper runs one command, holds it to its limits, and leaves none of its processes behind.
// It is a process of its own so that orphans come to it, even those that leave their group, and so
// that it can still clear up after a Tansaku that was killed.

#include "app/keeper/bulletin.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace tansaku::keeper {
namespace {

constexpr int tickMilliseconds = 20;
constexpr rlim_t largestFile = rlim_t{256} << 20U;

std::string folderOf(pid_t process) {
    return "/proc/" + std::to_string(process);
}

void addChildren(pid_t parent, std::vector<pid_t>& processes) {
    // A process may end at any moment, which is no error.
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(folderOf(parent) + "/task", gone);
         !gone && thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
        std::ifstream children(thread->path() / "children");
        processes.insert(processes.end(), std::istream_iterator<pid_t>(children), {});
    }
}

std::vector<pid_t> descendants() {
    std::vector<pid_t> processes;
    addChildren(getpid(), processes);
    for (std::size_t next = 0; next < processes.size() && next <= mostProcesses; ++next) {
        addChildren(processes[next], processes);
    }
    return processes;
}

struct Usage {
    double seconds = 0;
    double bytes = 0;
    int processes = 0;
};

void addUsage(pid_t process, Usage& usage) {
    // Fields as proc(5) numbers them. The second is a name, which may hold anything.
    enum Field : std::uint8_t { state = 3, userTime = 14, childrensSystemTime = 17, pages = 24 };
    std::ostringstream whole;
    whole << std::ifstream(folderOf(process) + "/stat").rdbuf();
    std::istringstream fields(whole.str().substr(whole.str().rfind(')') + 1));
    std::string field;
    for (int number = state; number <= pages && fields >> field; ++number) {
        const double value = std::strtod(field.c_str(), nullptr);
        if (number == state) {
            usage.processes += field == "Z" ? 0 : 1;
        } else if (number >= userTime && number <= childrensSystemTime) {
            usage.seconds += value / static_cast<double>(sysconf(_SC_CLK_TCK));
        } else if (number == pages) {
            usage.bytes += value * static_cast<double>(sysconf(_SC_PAGESIZE));
        }
    }
}

Usage usageNow() {
    rusage ended{};
    getrusage(RUSAGE_CHILDREN, &ended);
    Usage usage;
    for (const timeval& time : {ended.ru_utime, ended.ru_stime}) {
        usage.seconds +=
            static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
    }
    for (const pid_t process : descendants()) {
        addUsage(process, usage);
    }
    return usage;
}

/// Returns the `errno` of a failure, or 0.
int start(char** command, pid_t& process) {
    std::array<int, 2> failure{};
    process = pipe2(failure.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (process < 0) {
        return errno;
    }
    int error = 0;
    if (process == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit none{0, 0};
        const rlimit file{largestFile, largestFile};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &file);
        sigset_t signals;
        sigemptyset(&signals);
        sigprocmask(SIG_SETMASK, &signals, nullptr);
        execvp(command[0], command);
        error = errno;
        _exit(write(failure[1], &error, sizeof error) < 0 ? 2 : 1);
    }
    close(failure[1]);
    return read(failure[0], &error, sizeof error) > 0 ? error : 0;
}

/// Collects orphans that have ended, and says whether the first process has. That one stays a
/// zombie, so that its number, which is its group's too, goes to no other process yet.
bool hasEnded(Bulletin& bulletin) {
    while (true) {
        siginfo_t child{};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == 0) {
            return false;
        }
        if (child.si_pid == bulletin.process) {
            bulletin.fate = child.si_code == CLD_EXITED ? Fate::Exited : Fate::Signalled;
            bulletin.code = child.si_status;
            bulletin.strays = usageNow().processes;
            return true;
        }
        waitpid(child.si_pid, nullptr, 0);
    }
}

void watch(Bulletin& bulletin, int signals, const Usage& limits) {
    while (bulletin.fate == Fate::Running) {
        // A reader that is held up misses some bulletins, but the limits still apply.
        send(socketDescriptor, &bulletin, sizeof bulletin, MSG_DONTWAIT | MSG_NOSIGNAL);
        std::array<pollfd, 2> waited{{{socketDescriptor, POLLIN, 0}, {signals, POLLIN, 0}}};
        poll(waited.data(), waited.size(), tickMilliseconds);
        signalfd_siginfo signal{};
        const bool told = read(signals, &signal, sizeof signal) > 0 && signal.ssi_signo != SIGCHLD;
        if (hasEnded(bulletin)) {
            return;
        }
        const Usage usage = usageNow();
        bulletin.seconds = usage.seconds;
        if (told || waited[0].revents != 0) {
            bulletin.fate = Fate::Dismissed;
        } else if (usage.processes > limits.processes) {
            bulletin.fate = Fate::TooManyProcesses;
        } else if (usage.bytes > limits.bytes) {
            bulletin.fate = Fate::OutOfMemory;
        } else if (usage.seconds >= limits.seconds) {
            bulletin.fate = Fate::OutOfTime;
        }
    }
}

/// Ctrl-C makes Python say which line it was on. Only the innermost processes get it, since a
/// wrapper that died of it would take them along.
void interrupt(const Bulletin& bulletin, int signals) {
    for (const pid_t process : descendants()) {
        std::vector<pid_t> children;
        addChildren(process, children);
        if (children.empty()) {
            kill(process, SIGINT);
        }
    }
    // Someone is waiting for a stop.
    pollfd ended{signals, POLLIN, 0};
    poll(&ended, 1, bulletin.fate == Fate::Dismissed ? 25 : 200);
}

/// Each process that dies hands its children to the keeper, until there are none.
void endAll(pid_t group) {
    if (group > 0) {
        kill(-group, SIGKILL);
    }
    do {
        std::vector<pid_t> children;
        addChildren(getpid(), children);
        for (const pid_t child : children) {
            kill(child, SIGKILL);
        }
    } while (wait(nullptr) > 0 || errno != ECHILD);
}

int keep(int count, char** words) {
    if (count < 4 || fcntl(socketDescriptor, F_SETFD, FD_CLOEXEC) != 0) {
        std::fputs("tansaku-keeper is started by Tansaku, to run a solver within limits.\n",
                   stderr);
        return 2;
    }
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t heeded;
    sigemptyset(&heeded);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
        sigaddset(&heeded, signal);
    }
    sigprocmask(SIG_BLOCK, &heeded, nullptr);
    const int signals = signalfd(-1, &heeded, SFD_CLOEXEC | SFD_NONBLOCK);

    Bulletin bulletin;
    bulletin.code = start(words + 3, bulletin.process);
    bulletin.fate = bulletin.code == 0 ? Fate::Running : Fate::NotStarted;
    watch(bulletin, signals,
          {std::strtod(words[1], nullptr), std::strtod(words[2], nullptr), mostProcesses});
    if (bulletin.fate == Fate::Dismissed || bulletin.fate == Fate::OutOfTime) {
        interrupt(bulletin, signals);
    }
    endAll(bulletin.process);
    bulletin.seconds = std::max(bulletin.seconds, usageNow().seconds);
    send(socketDescriptor, &bulletin, sizeof bulletin, MSG_NOSIGNAL);
    return 0;
}

} // namespace
} // namespace tansaku::keeper

int main(int count, char** words) {
    try {
        return tansaku::keeper::keep(count, words);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tansaku-keeper: %s\n", error.what());
        return 1;
    }
}
