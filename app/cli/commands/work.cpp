#include "app/jobs/work.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/search_setup.h"

namespace tansaku::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
    const jobs::Job job = jobs::open(arguments.text("DIR"));
    Request request = job.request;
    const int part = static_cast<int>(*arguments.number("PART", 0, job.parts() - 1));
    request.part.index = part;
    readResources(arguments, request);
    request.stop = interruption();
    request.onProgress = showProgress;

    // A part's findings are no verdict on the puzzle, so only `merge` prints them.
    const auto [result, searched] = jobs::work(job, request);
    const bool finished = result.state == jobs::Result::State::Finished;
    if (arguments.has("--json")) {
        printJson({{"part", part},
                   {"finished", finished},
                   {"searched", searched},
                   {"nodes", static_cast<qint64>(result.outcome.nodes)},
                   {"seconds", result.outcome.seconds}});
    } else if (!searched) {
        printLine(fill(translate("cli", "Part %1 was already finished."), part));
    } else if (finished) {
        printLine(fill(translate("cli", "Part %1 is finished, after %2 s."), part,
                       QString::number(result.outcome.seconds, 'f', 3)));
    } else {
        printLine(fill(translate("cli", "Part %1 is unfinished. %2"), part,
                       files::words(result.outcome.reason, namerOf(job.puzzle))));
    }
    return success;
}

} // namespace

Command workCommand() {
    std::vector<Flag> flags = resourceFlags();
    flags.push_back({"DIR", "", translate("cli", "The job's folder"), true});
    flags.push_back(
        {"PART", "", translate("cli", "From 0 to one less than the number of parts"), true});
    return {"work", translate("cli", "Search one part of a job, unless it is finished"), flags,
            run};
}

} // namespace tansaku::cli
