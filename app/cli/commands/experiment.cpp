#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/program_setup.h"
#include "app/cli/room.h"
#include "app/cli/search_setup.h"
#include "app/files/saving.h"
#include "app/reports/experiment_report.h"

#include <QRegularExpression>

namespace tansaku::cli {
namespace {

using namespace experiment;

/// The flags that `solve` takes too, as if this were one run of that engine.
SearchSetup setupFor(const Arguments& arguments, const QString& engine,
                     const QStringList& settings = {}) {
    std::map<std::string, QStringList> values{{"--set", settings}};
    for (const char* name : {"PUZZLE", "--goal", "--seed", "--count", "--time-limit"}) {
        if (arguments.has(name)) {
            values[name] = arguments.all(name);
        }
    }
    if (!engine.isEmpty()) {
        values["--engine"] = {engine};
    }
    return setupFrom(Arguments(std::move(values)));
}

/// A setting goes to each engine that has the option. An entry's own, after colons, outrank it.
std::vector<Contender> contendersFrom(const Arguments& arguments, const Plan& plan) {
    static const QRegularExpression separators(QStringLiteral("[\\s,]+"));
    QStringList entries =
        arguments.all("--engine").join(u',').split(separators, Qt::SkipEmptyParts);
    if (!arguments.has("--engine")) {
        entries = idsOf(usualEngines(plan.kind, plan.request.goal), &Description::id);
    }
    QStringList unused = arguments.all("--set");
    std::vector<Contender> contenders;
    for (const QString& entry : std::as_const(entries)) {
        const QStringList parts = entry.split(u':');
        const Description* engine = setupFor(arguments, parts.front()).engine;
        QStringList settings = arguments.all("--set");
        settings.removeIf([&](const QString& setting) {
            return engine->findOption(setting.section(u'=', 0, 0).trimmed().toStdString()) ==
                   nullptr;
        });
        unused.removeIf([&](const QString& setting) { return settings.contains(setting); });
        contenders.push_back(
            {engine,
             setupFor(arguments, textOf(engine->id), settings + parts.mid(1)).request.options});
    }
    if (!unused.isEmpty()) {
        throw UsageError(
            fill(translate("cli", "None of these engines takes --set %1."), unused.front()));
    }
    if (const std::optional<programs::Program> program = programFrom(arguments)) {
        contenders.push_back(
            {&programs::enlist(plan.kind, *program), programOptionsFrom(arguments)});
    }
    return contenders;
}

/// One range for each of the dimensions, or one for all.
std::vector<Sweep> sweepsFrom(const Arguments& arguments, PuzzleKind kind) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*([0-9]{1,6})\s*(?:(?:-|–|~|\.\.)\s*([0-9]{1,6})\s*)?$)"));
    std::vector<std::int64_t> dimensions = arguments.numbers("--dim");
    if (dimensions.empty()) {
        dimensions = {roomOf(kind).usualDimensions};
    } else if (std::ranges::any_of(dimensions, [](auto each) { return each != 2 && each != 3; })) {
        throw UsageError(
            fill(translate("cli", "--dim takes 2, 3 or 2,3, not “%1”."), arguments.text("--dim")));
    }
    const QStringList ranges =
        arguments.text("--sizes").normalized(QString::NormalizationForm_KC).split(u',');
    std::vector<Sweep> sweeps;
    for (const std::int64_t each : dimensions) {
        Sweep sweep = usualSweep(kind, static_cast<int>(each));
        if (arguments.has("--sizes")) {
            const auto match = pattern.match(ranges.value(std::ssize(sweeps), ranges.back()));
            if (!match.hasMatch() || ranges.size() > std::ssize(dimensions)) {
                throw UsageError(
                    fill(translate("cli", "--sizes takes a range such as 4-8, not “%1”."),
                         arguments.text("--sizes")));
            }
            sweep.smallest = match.captured(1).toInt();
            sweep.largest = match.captured(match.lastCapturedIndex()).toInt();
        }
        sweeps.push_back(sweep);
    }
    return sweeps;
}

ExitStatus readSamples(const Arguments& arguments, Plan& plan) {
    if (arguments.has("--sizes") || arguments.has("--dim")) {
        throw UsageError(translate("cli", "Name a file, or give --sizes and --dim, but not both."));
    }
    // One too many is enough for the plan to be refused.
    const auto wanted = arguments.number("--first", 1, mostRuns).value_or(mostRuns + 1);
    return forEachEntry(arguments.text("FILE"), {plan.kind}, [&](files::Entry&& entry) {
        plan.samples.push_back(
            {std::move(entry.document.puzzle), entry.document.title.toStdString()});
        return plan.samples.size() < wanted;
    });
}

void printColumns(const QList<QStringList>& rows) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (int column = 1; column < row.size(); ++column) {
            line += row[column].rightJustified(widths[column] + 2);
        }
        printLine(line);
    }
}

void printSummary(const Results& results) {
    const Plan& plan = results.plan();
    std::vector<Measure> measures{Measure::Success, Measure::Nodes, Measure::Seconds};
    if (plan.hasAnswer()) {
        measures.push_back(Measure::Answer);
    }
    QList<QStringList> rows{
        {translate("cli", "Engine"), translate("cli", "Size"), translate("cli", "Finished")}};
    for (const Measure measure : measures) {
        rows.front() << reports::measureName(plan, measure);
    }
    for (int line = 0; line < plan.lineCount(); ++line) {
        const qsizetype first = rows.size();
        for (const Point& point : results.curve(line, Measure::Success, Across::Size)) {
            rows.append({harmless(reports::lineName(plan, line)), QString::number(point.x),
                         QString("%1/%2").arg(point.runs - point.unfinished).arg(point.runs)});
        }
        for (const Measure measure : measures) {
            qsizetype row = first;
            for (const Point& point : results.curve(line, measure, Across::Size)) {
                rows[row++] << reports::figureText(plan, point, measure);
            }
        }
    }
    printColumns(rows);
    printLine(translate("cli", "Figures are medians. ≥ and ≤ mark those of unfinished runs."));
    for (int line = 0; line < plan.lineCount(); ++line) {
        for (const Point& point : results.curve(line, Measure::Success, Across::Size)) {
            if (const QString wrong =
                    reports::wrongAnswersText(results, line, static_cast<int>(point.x));
                !wrong.isEmpty()) {
                printLine(fill(translate("cli", "%1, size %2, %3"),
                               harmless(reports::lineName(plan, line)), point.x, wrong));
            }
        }
    }
}

Measure measureFrom(const Arguments& arguments, const Plan& plan) {
    QStringList ids{"nodes", "time", "success", "answer"};
    ids.resize(plan.hasAnswer() ? 4 : 3);
    return static_cast<Measure>(arguments.choice("--measure", ids).value_or(0));
}

ExitStatus run(const Arguments& arguments) {
    refuseOtherRoomsFlags(arguments, &CommandRoom::experimentFlags, *arguments.puzzle());
    const SearchSetup setup = setupFor(arguments, {});
    const auto plan = std::make_shared<Plan>(Plan{.kind = setup.kind, .request = setup.request});
    plan->timeLimit = std::exchange(plan->request.timeLimit, {}).value_or(plan->timeLimit);
    plan->request.nodeLimit = arguments.number("--node-limit", 1, setup.request.nodeLimit)
                                  .value_or(setup.request.nodeLimit);
    plan->contenders = contendersFrom(arguments, *plan);
    plan->seeds = static_cast<int>(arguments.number("--seeds", 1, mostRuns).value_or(1));
    const Measure measure = measureFrom(arguments, *plan);
    const std::optional<int> axis = arguments.choice("--axis", {"linear", "log"});
    ExitStatus status = success;
    if (arguments.has("FILE")) {
        status = readSamples(arguments, *plan);
    } else {
        plan->sweeps = sweepsFrom(arguments, plan->kind);
    }
    if (status != success && plan->samples.empty()) {
        return status;
    }
    validate(*plan);

    Results results(plan);
    const std::int64_t total = plan->runCount();
    experiment::run(*plan, interruption(), [&](Trial&& trial) {
        results.add(std::move(trial));
        showStatus(fill(translate("cli", "%1 of %2 runs"), results.trials().size(), total));
    });
    if (arguments.has("--json")) {
        for (const Trial& trial : results.trials()) {
            printJson(reports::jsonOf(results, trial));
        }
    } else if (arguments.has("--csv")) {
        print(reports::csvOf(results).toStdString());
    } else {
        printSummary(results);
    }
    if (std::ssize(results.trials()) < total) {
        complain(
            fill(translate("cli", "Stopped after %1 of %2 runs."), results.trials().size(), total));
    }
    if (arguments.has("--plot")) {
        // The plot may go to standard output too.
        flushOutput();
        const bool logarithmic = axis ? *axis == 1 : reports::suitsLogAxis(results, measure);
        if (const auto problem = files::saveAtomically(
                arguments.text("--plot"), reports::svgOf(results, measure, logarithmic))) {
            throw std::runtime_error(problem->toStdString());
        }
    }
    return status;
}

} // namespace

Command experimentCommand() {
    std::vector<Flag> flags = searchFlags();
    std::erase_if(flags, [](const Flag& flag) {
        return !QStringList{"PUZZLE", "FILE", "--goal", "--set", "--seed", "--count"}.contains(
            textOf(flag.name));
    });
    flags.insert(
        flags.end(),
        {{"--engine", "LIST",
          translate("cli", "The engines to compare, each with any options of its own, as in "
                           "anneal:hot=4; a plain, a propagating and a fast one unless given")},
         {"--sizes", "FROM-TO",
          translate("cli", "Without a file: make puzzles of these sizes. With --dim 2,3 it may be "
                           "two ranges, such as 1-12,1-6")}});
    addRoomFlags(flags, &CommandRoom::experimentFlags);
    std::ranges::copy(programFlags(false), std::back_inserter(flags));
    flags.insert(
        flags.end(),
        {{"--first", "N", translate("cli", "Take only the first N puzzles of the file")},
         {"--seeds", "N",
          translate("cli", "Run each puzzle or size with N seeds, counting up from --seed")},
         {"--time-limit", "SECONDS",
          translate("cli", "End a run after this much processor time; 2 unless given")},
         {"--node-limit", "N", translate("cli", "End a run after this many nodes")},
         {"--csv", "", translate("cli", "Print CSV, one row a run")},
         {"--plot", "OUT.svg", translate("cli", "Save a plot as SVG")},
         {"--measure", "nodes|time|success|answer",
          translate("cli", "What to plot; the answer is the optimum or the count")},
         {"--axis", "linear|log",
          translate("cli", "The plot's vertical axis; whichever fits unless given")}});
    return {"experiment",
            translate("cli", "Compare engines over a file of puzzles, sizes or seeds"), flags, run};
}

} // namespace tansaku::cli
