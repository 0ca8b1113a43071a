#include "app/jobs/merge.h"

#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/files/json.h"
#include "app/reports/estimate_words.h"

namespace tansaku::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
    using enum jobs::Result::State;
    const jobs::Job job = jobs::open(arguments.text("DIR"));
    jobs::Merged merged = jobs::merge(job);
    QJsonObject extra{{"parts", job.parts()}};
    for (const auto& [key, state] : {std::pair{"missing", Missing},
                                     {"unfinished", Unfinished},
                                     {"damaged", Damaged},
                                     {"foreign", Foreign}}) {
        extra[key] = files::numbersJson(merged.wanting[state]);
    }
    const std::optional<double> left =
        merged.estimate.share < 1 ? merged.estimate.secondsLeft : std::nullopt;
    if (left) {
        extra["secondsLeft"] = *left;
    }
    const SearchSetup setup{kindOf(job.puzzle), job.engine, job.request};
    const auto printAnswer = arguments.has("--json") ? printAsJson : printReport;
    printAnswer({job.puzzle, setup, merged.outcome, 0, merged.remarks, extra});
    if (left && !arguments.has("--json")) {
        printLine(fill(translate("cli", "Estimate for one worker: %1."),
                       reports::estimateText(merged.estimate)));
    }
    return success;
}

} // namespace

Command mergeCommand() {
    return {"merge",
            translate("cli", "Combine a job's parts into one verdict"),
            {{"DIR", "", translate("cli", "The job's folder"), true}},
            run};
}

} // namespace tansaku::cli
