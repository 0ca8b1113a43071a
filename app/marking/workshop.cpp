#include "app/marking/workshop.h"

#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/programs/judging/failure.h"
#include "app/programs/starters.h"

#include <QDir>

namespace tansaku::marking {
namespace {

using files::fill;
using files::translate;

constexpr programs::Limits buildLimits{60, 2048};
constexpr qint64 scratchBytes = qint64{64} << 20;

/// The system's programs and libraries, and nothing else of this machine.
QStringList bareSandbox() {
    QStringList words{"bwrap",      "--unshare-all", "--unshare-user", "--disable-userns",
                      "--cap-drop", "ALL",           "--new-session",  "--die-with-parent",
                      "--hostname", "sandbox",       "--clearenv",     "--proc",
                      "/proc",      "--dev",         "/dev",           "--remount-ro",
                      "/dev"};
    for (const char* path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
                             "/etc/alternatives", "/etc/ld.so.cache"}) {
        words << "--ro-bind-try" << path << path;
    }
    return words << "--setenv" << "PATH" << "/usr/local/bin:/usr/bin:/bin";
}

/// Runs a command to its end. Returns what it said, if it failed.
std::optional<QString> complaintOf(const programs::Program& program, const std::stop_token& stop) {
    constexpr qsizetype mostKept = 16'384;
    try {
        programs::Child child(program, {}, buildLimits, stop);
        QByteArray said;
        while (const std::optional<programs::Piece> piece = child.next()) {
            said += piece->bytes.left(mostKept - said.size());
        }
        const programs::Ending ending = child.finish();
        const Message reason = programs::failureOf(ending, buildLimits, program, {}).reason;
        if (reason.empty()) {
            return std::nullopt;
        }
        const QStringList lines = QString::fromUtf8(said).split(u'\n', Qt::SkipEmptyParts);
        const QString telling =
            (lines.filter("undefined reference") + lines.filter("multiple definition") +
             lines.filter("error") + lines)
                .value(0)
                .left(300);
        return ending.fate == programs::Fate::Exited && !telling.isEmpty() ? telling
                                                                           : files::words(reason);
    } catch (const Refusal& refusal) {
        return files::words(refusal.message());
    }
}

} // namespace

Workshop::Workshop(const Submission& submission, const Arrangements& arrangements)
    : submission_(submission), arrangements_(arrangements) {
    const QDir folder(folder_.path());
    if (!folder_.isValid() || !folder.mkdir("library") || !folder.mkdir("built") ||
        files::saveAtomically(folder.filePath("library/" + programs::libraryName.toString()),
                              programs::libraryText())) {
        throw std::runtime_error(
            fill(translate("marking", "No folder could be made in %1."), QDir::tempPath())
                .toStdString());
    }
}

QString Workshop::pathOf(const QString& file) const {
    if (!arrangements_.trust) {
        return "/submission/" + file;
    }
    return submission_.folder ? submission_.path + u'/' + file : submission_.path;
}

QString Workshop::built() const {
    return (arrangements_.trust ? folder_.path() : QString()) + "/built/program";
}

QStringList Workshop::compiler() const {
    if (arrangements_.command.isEmpty() && submission_.language == Language::C) {
        return {"cc", "-x", "c"};
    }
    if (arrangements_.command.isEmpty() && submission_.language == Language::CPlusPlus) {
        return {"c++", "-x", "c++", "-std=c++20"};
    }
    return {};
}

programs::Program Workshop::prepare(const QStringList& command, bool building) const {
    const QString root = arrangements_.trust ? folder_.path() : QString();
    const QStringList environment{"PYTHONPATH=" + root + "/library", "PYTHONDONTWRITEBYTECODE=1",
                                  "TMPDIR=" + root + "/scratch", "LANG=C.UTF-8"};
    if (arrangements_.trust) {
        QDir(root + "/scratch").removeRecursively();
        QDir(root).mkdir("scratch");
        return {.command = command,
                .source = entry(),
                .folder = root + "/scratch",
                .environment = environment};
    }
    QStringList words = bareSandbox();
    for (const QString& folder : arrangements_.hidden) {
        if (QDir(folder).exists()) {
            words << "--tmpfs" << folder << "--remount-ro" << folder;
        }
    }
    for (const QString& setting :
         environment + QStringList{"HOME=/scratch", "TANSAKU_PROTOCOL=1"}) {
        words << "--setenv" << setting.section(u'=', 0, 0) << setting.section(u'=', 1);
    }
    words << "--ro-bind" << submission_.path << (submission_.folder ? "/submission" : entry())
          << "--ro-bind" << folder_.filePath("library") << "/library"
          << (building ? "--bind" : "--ro-bind") << folder_.filePath("built") << "/built"
          << "--size" << QString::number(scratchBytes) << "--tmpfs" << "/scratch"
          << "--chdir" << "/scratch" << "--remount-ro" << "/" << "--";
    return {.command = words + command, .source = entry(), .confined = true};
}

std::optional<QString> Workshop::build(const std::stop_token& stop) const {
    if (compiler().isEmpty()) {
        return std::nullopt;
    }
    QStringList command = compiler() + QStringList{"-O2", "-o", built(), entry()};
    std::optional<QString> complaint =
        complaintOf(prepare(command + QStringList("-lm"), true), stop);
    // The other files may be its parts, or else drafts with a `main` of their own.
    if (complaint && !submission_.companions.isEmpty()) {
        for (const QString& file : submission_.companions) {
            command << pathOf(file);
        }
        complaint = complaintOf(prepare(command << "-lm", true), stop);
    }
    return complaint
               ? std::optional(fill(translate("marking", "It does not compile: %1"), *complaint))
               : std::nullopt;
}

programs::Program Workshop::program(bool plain) const {
    QStringList command = arrangements_.command;
    if (!command.isEmpty()) {
        std::ranges::replace(command, QString("{}"), entry());
    } else if (submission_.language == Language::Python) {
        command = {"python3", entry()};
    } else {
        command = {compiler().isEmpty() ? entry() : built()};
    }
    programs::Program made = prepare(command, false);
    made.plain = plain;
    return made;
}

std::optional<QString> Workshop::whatIsLacking() const {
    QString tool = submission_.language == Language::Python ? "python3" : compiler().value(0);
    tool = arrangements_.command.value(0, tool);
    // `which` only looks, so nobody's code is run.
    if (tool.isEmpty() || tool == u"{}" || !complaintOf(prepare({"which", tool}, false), {})) {
        return std::nullopt;
    }
    return fill(arrangements_.trust
                    ? translate("marking", "%1 is needed, and is not installed.")
                    : translate("marking",
                                "%1 is needed, and is not installed under /usr, which is "
                                "all that the sandbox holds."),
                tool);
}

std::optional<QString> whyNoSandbox() {
    return complaintOf(
        {bareSandbox() << "--size" << "4096" << "--tmpfs" << "/scratch" << "--" << "true"}, {});
}

} // namespace tansaku::marking
