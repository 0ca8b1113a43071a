#include "app/jobs/merge.h"

#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/files/json.h"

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
    const SearchSetup setup{kindOf(job.puzzle), job.engine, job.request};
    const auto printAnswer = arguments.has("--json") ? printAsJson : printReport;
    printAnswer({job.puzzle, setup, merged.outcome, 0, merged.remarks, extra});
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
