#include "app/jobs/scripts.h"

#include "app/files/paths.h"
#include "app/files/words.h"

#include <QRegularExpression>

namespace tansaku::jobs {
namespace {

using files::fill;

/// Slurm's default MaxArraySize is 1001. In a larger job, each task takes several parts.
constexpr int mostTasks = 1000;

QString flagsOf(const Launch& launch) {
    QString text;
    for (const QString& flag : launch.flags) {
        text += u' ' + shellWord(flag);
    }
    return text;
}

} // namespace

QString shellWord(const QString& text) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[\w./-]+\z)"));
    if (!files::isUtf8(text)) {
        QString octal;
        for (const char byte : files::bytesOf(text)) {
            octal += QString::asprintf("\\%03o", static_cast<unsigned char>(byte));
        }
        return "\"$(printf '" + octal + "')\"";
    }
    return text.contains(plain)
               ? text
               : u'\'' + QString(text).replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

QString parallelCommand(const Job& job, const Launch& launch) {
    const QString folder = job.path;
    const QString share =
        launch.threads > 1 ? fill(" -j %1%", std::max(100 / launch.threads, 1)) : QString();
    // GNU parallel would read braces in a path as its own, even as Perl to run.
    const bool braces = folder.contains(u'{');
    const QString command =
        fill("parallel%1 -q %2 work %3 {}%4 ::: $(seq 0 %5)", share, shellWord(launch.program),
             braces ? QStringLiteral(".") : shellWord(folder), flagsOf(launch), job.parts() - 1);
    return braces ? fill("(cd %1 && %2)", shellWord(folder), command) : command;
}

QString writeSlurmScript(const Job& job, const Launch& launch) {
    const int tasks = std::min(job.parts(), mostTasks);
    const QString script = fill(R"(#!/bin/sh
#SBATCH --job-name=tansaku
#SBATCH --array=0-%1
#SBATCH --cpus-per-task=%2
#SBATCH --output=/dev/null
# Give the time, memory and partition to sbatch. Every node must see both paths below.
set -eu
# With a trap, the shell waits for the part to save its best before it ends the job.
trap 'exit 143' TERM
program=%3
job=%4
mkdir -p "$job/logs"
exec >>"$job/logs/$SLURM_ARRAY_TASK_ID.txt" 2>&1
for part in $(seq "$SLURM_ARRAY_TASK_ID" %5 %6); do
    "$program" work "$job" "$part"%7
done
)",
                                tasks - 1, launch.threads, shellWord(launch.program),
                                shellWord(job.path), tasks, job.parts() - 1, flagsOf(launch));
    save(job.folder.filePath("slurm.sh"), script.toUtf8());
    return job.path + "/slurm.sh";
}

} // namespace tansaku::jobs
