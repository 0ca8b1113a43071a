#include "app/cli/search_setup.h"

#include "app/cli/program_setup.h"
#include "app/cli/room.h"

#include <algorithm>
#include <cmath>
#include <thread>

namespace tansaku::cli {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

QStringList goalIdsOf(PuzzleKind kind) {
    return idsOf(goalsOf(kind), [](const GoalInfo& info) { return goalId(info.goal); });
}

QString goalHelp() {
    QStringList sentences;
    for (const PuzzleKind kind : puzzleKinds) {
        sentences.append(labelled({&kind, 1}, goalIdsOf(kind).join(u", ")));
    }
    return sentences.join(u". ");
}

const Description& engineFrom(const Arguments& arguments, PuzzleKind kind, Goal goal,
                              bool splitting) {
    if (const std::optional<programs::Program> program = programFrom(arguments)) {
        if (arguments.has("--engine")) {
            throw UsageError(translate("cli", "Give --engine or --program, but not both."));
        }
        return programs::enlist(kind, *program);
    }
    const std::vector<const Description*> engines = enginesOf(kind);
    const QStringList ids = idsOf(engines, &Description::id);
    if (const std::optional<int> chosen = arguments.choice("--engine", ids)) {
        if (!engines[*chosen]->supports(goal)) {
            throw UsageError(fill(translate("cli", "The engine %1 does not take the goal %2."),
                                  ids[*chosen], textOf(goalId(goal))));
        }
        return *engines[*chosen];
    }
    if (const std::string_view id = roomOf(kind).engineWithOptions;
        !id.empty() && !arguments.all("--set").isEmpty()) {
        return *findEngine(kind, id);
    }
    const auto fits = [&](const Description* engine) {
        return engine->complete && engine->supports(goal) && (engine->splits || !splitting);
    };
    const Description& fastest = fastestEngine(kind);
    const auto other = std::ranges::find_if(engines, fits);
    return fits(&fastest) || other == engines.end() ? fastest : **other;
}

OptionValues optionsFrom(const Arguments& arguments, const Description& engine) {
    OptionValues values = programOptionsFrom(arguments);
    for (const QString& setting : arguments.all("--set")) {
        if (!setting.contains(u'=')) {
            throw UsageError(
                fill(translate("cli", "--set takes OPTION=VALUE, not “%1”."), setting));
        }
        const QString id = setting.section(u'=', 0, 0).trimmed();
        const QString typed = setting.section(u'=', 1).trimmed();
        const Option* option = engine.findOption(id.toStdString());
        if (option == nullptr) {
            const QStringList ids = idsOf(engine.options, &Option::id);
            throw UsageError(
                ids.isEmpty()
                    ? fill(translate("cli", "The engine %1 has no option “%2”, nor any other."),
                           textOf(engine.id), id)
                    : fill(translate("cli", "The engine %1 has no option “%2”. It has: %3."),
                           textOf(engine.id), id, ids.join(u", ")));
        }
        const std::optional<double> value = option->parse(typed.toStdString());
        if (!value) {
            throw UsageError(fill(translate("cli", "The option %1 cannot be “%2”. It takes: %3."),
                                  id, typed, rangeOf(*option)));
        }
        values[id.toStdString()] = *value;
    }
    return values;
}

} // namespace

QString rangeOf(const Option& option) {
    if (option.type == Option::Type::OneOf) {
        return idsOf(option.alternatives, &Option::Alternative::id).join(u", ");
    }
    return textOf(option.write(option.lowest) + (option.type == Option::Type::Flag ? ", " : " … ") +
                  option.write(option.highest));
}

std::vector<Flag> resourceFlags() {
    return {{"--time-limit", "SECONDS",
             translate("cli", "Give the best so far after this long, for each puzzle")},
            {"--threads", "N|all", translate("cli", "How many threads to use; 1 unless given")}};
}

void readResources(const Arguments& arguments, Request& request) {
    constexpr int mostThreads = 1024;
    request.threads =
        arguments.text("--threads") == u"all"
            ? static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U))
            : static_cast<int>(arguments.number("--threads", 1, mostThreads).value_or(1));
    if (arguments.has("--time-limit")) {
        bool valid = false;
        request.timeLimit = arguments.text("--time-limit").toDouble(&valid);
        if (!valid || !std::isfinite(*request.timeLimit) || *request.timeLimit < 0) {
            throw UsageError(
                fill(translate("cli", "--time-limit takes a number of seconds, not “%1”."),
                     arguments.text("--time-limit")));
        }
    }
}

std::vector<Flag> searchFlags() {
    std::vector<Flag> flags{
        {"PUZZLE", "", listed(puzzleKinds, "or"), true},
        fileFlag(false),
        {"--goal", "GOAL", goalHelp()},
        {"--engine", "ID",
         translate("cli", "One that “engines” lists; the fastest complete one unless given")},
        {"--set", "OPTION=VALUE", translate("cli", "Set an option of the engine; may be repeated")},
        {"--seed", "N", translate("cli", "Fixes the random numbers; 1 unless given")},
        {"--count", "", translate("cli", "Count the optimal solutions, or the classic placements")},
        {"--all", "", translate("cli", "List the solutions, or the optimal ones")},
        {"--limit", "N",
         fill(translate("cli", "List at most N, and stop a %1 count there; 1000000 unless given"),
              listed(kindsWith(&CommandRoom::limitsCount), "or"))}};
    addRoomFlags(flags, &CommandRoom::puzzleFlags);
    std::ranges::copy(resourceFlags(), std::back_inserter(flags));
    return flags;
}

SearchSetup setupFrom(const Arguments& arguments, bool splitting) {
    SearchSetup setup{*arguments.puzzle()};
    refuseOtherRoomsFlags(arguments, &CommandRoom::solveFlags, setup.kind);
    refuseOtherRoomsFlags(arguments, &CommandRoom::puzzleFlags, setup.kind);
    Request& request = setup.request;
    request.goal =
        goalsOf(setup.kind).at(arguments.choice("--goal", goalIdsOf(setup.kind)).value_or(0)).goal;
    setup.engine = &engineFrom(arguments, setup.kind, request.goal, splitting);
    request.options = optionsFrom(arguments, *setup.engine);
    request.seed = arguments.number("--seed", 0, unlimited).value_or(request.seed);
    request.limit = arguments.number("--limit", 1, unlimited).value_or(request.limit);
    request.countAll = arguments.has("--count");
    request.listAll = arguments.has("--all");
    readResources(arguments, request);
    return setup;
}

ExitStatus forEachPuzzle(const Arguments& arguments, PuzzleKind kind, const EntryVisitor& visit) {
    const auto read = roomOf(kind).read;
    return read != nullptr ? read(arguments, visit)
                           : forEachEntry(arguments.text("FILE"), {kind}, visit);
}

} // namespace tansaku::cli
