#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/search_setup.h"
#include "app/jobs/scripts.h"

#include <QCoreApplication>

namespace tansaku::cli {
namespace {

jobs::Launch launchFor(const Arguments& arguments, const Request& request) {
    jobs::Launch launch{.program = QCoreApplication::applicationFilePath(),
                        .threads = request.threads};
    for (const Flag& flag : resourceFlags()) {
        if (arguments.has(flag.name)) {
            launch.flags << textOf(flag.name) << arguments.text(flag.name);
        }
    }
    return launch;
}

ExitStatus run(const Arguments& arguments) {
    SearchSetup setup = setupFrom(arguments, true);
    setup.request.part.count = static_cast<int>(*arguments.number("--parts", 1, jobs::mostParts));
    if (arguments.text("--out").isEmpty()) {
        throw UsageError(translate("cli", "--out takes the name of a folder."));
    }
    std::optional<Puzzle> puzzle;
    const ExitStatus status = forEachPuzzle(arguments, setup.kind, [&](files::Entry&& entry) {
        if (puzzle) {
            throw UsageError(fill(
                translate("cli", "%1, line %2: This is a second puzzle, and a job holds only one."),
                nameOf(arguments.text("FILE")), entry.line));
        }
        puzzle = std::move(entry.document.puzzle);
        return true;
    });
    if (status != success) {
        return status;
    }
    const jobs::Job job =
        jobs::create({arguments.text("--out"), *puzzle, setup.engine, setup.request});
    const jobs::Launch launch = launchFor(arguments, setup.request);
    const QString script = jobs::writeSlurmScript(job, launch);
    const QString parallel = jobs::parallelCommand(job, launch);
    if (arguments.has("--json")) {
        printJson({{"folder", job.path},
                   {"parts", job.parts()},
                   {"hash", job.hash},
                   {"parallel", parallel},
                   {"slurm", script}});
        return success;
    }
    printLine(translate("cli", "The job is ready. Run it on this machine:"));
    printLine("  " + parallel);
    printLine(translate("cli", "Or hand it to Slurm:"));
    printLine("  sbatch " + jobs::shellWord(script));
    printLine(translate("cli", "Then get the verdict:"));
    printLine(fill("  %1 merge %2", jobs::shellWord(launch.program), jobs::shellWord(job.path)));
    return success;
}

} // namespace

Command splitCommand() {
    std::vector<Flag> flags = searchFlags();
    flags.push_back(
        {"--parts", "N", translate("cli", "How many parts to cut the search into"), true});
    flags.push_back({"--out", "DIR", translate("cli", "The job's folder"), true});
    return {"split", translate("cli", "Cut one search into parts for many machines"), flags, run};
}

} // namespace tansaku::cli
