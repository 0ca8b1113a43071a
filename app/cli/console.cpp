#include "app/cli/console.h"

#include "app/cli/command.h"
#include "app/files/json.h"
#include "app/reports/estimate_words.h"

#include <QJsonObject>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>
#include <unistd.h>

namespace tansaku::cli {
namespace {

/// The latest signal that asked the program to stop.
std::atomic<int> signalled = 0;
std::atomic<bool> statusShown = false;

void eraseStatus() {
    if (statusShown && statusShown.exchange(false)) {
        std::fputs("\r\033[K", stderr);
    }
}

[[noreturn]] void failToPrint() {
    throw std::runtime_error(
        fill(translate("cli", "The output could not be written: %1"), textOf(std::strerror(errno)))
            .toStdString());
}

/// A signal handler may not touch a stop source, so this passes the signal on.
void relayInterruption(const std::stop_token& leaving, const std::stop_source& source) {
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (signalled == 0 && !leaving.stop_requested()) {
        sleeper.wait_for(lock, leaving, 20ms, [] { return false; });
    }
    source.request_stop();
    sleeper.wait_for(lock, leaving, 1s, [] { return false; });
    std::signal(SIGINT, SIG_DFL);
    // GNU parallel sends SIGTERM three times in a row, so only time can end the grace.
    sleeper.wait_for(lock, leaving, 9s, [] { return false; });
    if (!leaving.stop_requested()) {
        std::signal(SIGTERM, SIG_DFL);
        if (signalled != SIGINT) {
            std::raise(SIGTERM);
        }
    }
}

} // namespace

void print(std::string_view text) {
    eraseStatus();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        failToPrint();
    }
}

void printLine(const QString& text) {
    print(text.toStdString() + '\n');
}

void printJson(const QJsonObject& object) {
    print(files::compact(object).toStdString() + '\n');
}

void flushOutput() {
    eraseStatus();
    if (std::fflush(stdout) != 0) {
        failToPrint();
    }
}

bool printsToTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

void complain(const QString& message) {
    eraseStatus();
    std::fflush(stdout);
    std::fprintf(stderr, "tansaku-cli: %s\n", qUtf8Printable(message));
}

std::stop_token interruption() {
    static const std::stop_source source;
    static const std::jthread relay = [] {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            // Under nohup, a hangup is to be ignored.
            if (std::signal(number, [](int sent) { signalled = sent; }) == SIG_IGN &&
                number == SIGHUP) {
                std::signal(number, SIG_IGN);
            }
        }
        return std::jthread(relayInterruption, source);
    }();
    return source.get_token();
}

void showStatus(const QString& text) {
    static const bool terminal = isatty(STDERR_FILENO) != 0;
    if (terminal) {
        // A line that wrapped could not be rewritten, so wrapping is off meanwhile.
        std::fprintf(stderr, "\r\033[?7l%s\033[K\033[?7h", qUtf8Printable(text));
        statusShown = true;
    }
}

void showProgress(const Progress& progress) {
    if (progress.seconds < 0.5) {
        return;
    }
    QStringList parts{fill(translate("cli", "%1 s"), QString::number(progress.seconds, 'f', 1))};
    if (progress.estimate) {
        parts.append(reports::estimateText(*progress.estimate));
    }
    parts.append(fill(translate("cli", "nodes %1"), textOf(groupDigits(progress.nodes))));
    // One solution is only the best, which follows.
    if (progress.solutions > (progress.value.value_or(0) != 0 ? 1 : 0)) {
        parts.append(fill(translate("cli", "solutions %1"), textOf(toDecimal(progress.solutions))));
    }
    if (progress.value.value_or(0) != 0) {
        parts.append(fill(translate("cli", "best %1"), *progress.value));
    }
    if (progress.bound && (!progress.estimate || progress.estimate->round != progress.bound)) {
        parts.append(fill(translate("cli", "bound %1"), *progress.bound));
    }
    showStatus(parts.join(u", "));
}

} // namespace tansaku::cli
