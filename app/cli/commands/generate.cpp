#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/room.h"
#include "app/files/json.h"
#include "engine/search/random.h"

namespace tansaku::cli {
namespace {

/// Of the seeds that are made up for a list, so that each is a plain number in JSON.
constexpr std::uint64_t largestSeed = (std::uint64_t{1} << 53U) - 1;

ExitStatus run(const Arguments& arguments) {
    const PuzzleKind kind = *arguments.puzzle();
    const auto generate = roomOf(kind).generate;
    if (generate == nullptr) {
        throw UsageError(fill(translate("cli", "Only %1 have a generator."),
                              listed(kindsWith(&CommandRoom::generate), "and")));
    }
    const std::uint64_t number = arguments.number("--number", 1, largestSeed).value_or(1);
    std::uint64_t seed =
        arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(1);
    refuseOtherRoomsFlags(arguments, &CommandRoom::generateFlags, kind);
    // Counting up from the seed would give neighbouring seeds nearly the same list.
    Random seeds(seed);
    for (std::uint64_t made = 1; made <= number; ++made, seed = seeds.next() & largestSeed) {
        QJsonObject object = generate(arguments, seed);
        object["seed"] = files::exactJson(seed);
        if (arguments.has("--json")) {
            printJson(object);
        } else {
            // Puzzles of several lines each stand an empty line apart.
            const QString text = object["puzzle"].toString().trimmed();
            print(made > 1 && text.contains(u'\n') ? "\n" : "");
            printLine(text);
            // Every puzzle of a list has the same.
            for (const auto& warning :
                 made == 1 ? object.value("warnings").toArray() : QJsonArray()) {
                complain(warning.toString());
            }
        }
        flushOutput();
    }
    return success;
}

} // namespace

Command generateCommand() {
    const std::vector<PuzzleKind> kinds = kindsWith(&CommandRoom::generate);
    std::vector<Flag> flags{
        {"PUZZLE", "", listed(kinds, "or"), true},
        {"--number", "N", translate("cli", "How many to make; 1 unless given")},
        {"--seed", "N", translate("cli", "Fixes the random numbers; 1 unless given")}};
    addRoomFlags(flags, &CommandRoom::generateFlags, kinds);
    return {"generate", translate("cli", "Make new puzzles"), flags, run};
}

} // namespace tansaku::cli
