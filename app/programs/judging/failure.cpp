#include "app/programs/judging/failure.h"

#include "app/files/paths.h"
#include "app/programs/events/limits.h"
#include "engine/catalogue/registry.h"

#include <QRegularExpression>

#include <csignal>
#include <cstring>

namespace tansaku::programs {
namespace {

/// The innermost frame of a traceback that lies in the program's own source.
int lineIn(const QStringList& errors, const QString& source) {
    static const QRegularExpression frame(QStringLiteral(R"re(^\s*File "(.*)", line (\d{1,6}))re"));
    int line = noLine;
    for (const QString& each : errors) {
        const QRegularExpressionMatch match = frame.match(each);
        if (match.hasMatch() && files::nameIn(match.captured(1)) == files::nameIn(source)) {
            line = std::clamp(match.captured(2).toInt(), 1, limits::sourceLines);
        }
    }
    return line;
}

Failure crashOf(Ending ending, const Program& program, const QStringList& errors) {
    constexpr int signalledStatus = 128;
    if (program.confined && ending.code > signalledStatus && ending.code < signalledStatus + NSIG) {
        ending = {.fate = Fate::Signalled, .code = ending.code - signalledStatus};
    }
    const auto last = std::find_if(errors.rbegin(), errors.rend(),
                                   [](const QString& line) { return !line.trimmed().isEmpty(); });
    Failure failure{.detail = last == errors.rend() ? QString() : last->trimmed(),
                    .line = lineIn(errors, program.source)};
    if (ending.fate == Fate::Signalled) {
        const char* description = sigdescr_np(ending.code);
        failure.reason = {TANSAKU_TR("The program crashed with signal %1 (%2)."),
                          {ending.code, intern(description != nullptr ? description : "?")}};
    } else if (failure.line != noLine) {
        failure.reason = {TANSAKU_TR("The program crashed with an error on line %1."),
                          {failure.line}};
    } else {
        failure.reason = {TANSAKU_TR("The program failed with exit status %1."), {ending.code}};
    }
    return failure;
}

} // namespace

Failure failureOf(const Ending& ending, const Limits& limits, const Program& program,
                  const QStringList& errors) {
    switch (ending.fate) {
    case Fate::Exited:
    case Fate::Signalled:
        return ending.code == 0 ? Failure{} : crashOf(ending, program, errors);
    case Fate::OutOfTime:
        return {{TANSAKU_TR("The program passed the time limit of %1 s."), {limits.seconds}},
                {},
                lineIn(errors, program.source)};
    case Fate::Idle:
        return {{TANSAKU_TR("The program hung: it passed the time limit of %1 s, mostly waiting."),
                 {limits.seconds}},
                {},
                lineIn(errors, program.source)};
    case Fate::OutOfMemory:
        return {{TANSAKU_TR("The program passed the memory limit of %1 MB."), {limits.megabytes}}};
    case Fate::TooManyProcesses:
        return {
            {TANSAKU_TR("The program passed the limit of %1 processes."), {keeper::mostProcesses}}};
    default:
        return {.line = lineIn(errors, program.source)};
    }
}

Message straysEnded(int count) {
    return {TANSAKU_TR("The program left child processes running, and they were ended: %1."),
            {count}};
}

} // namespace tansaku::programs
