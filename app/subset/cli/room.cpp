#include "app/cli/room.h"

#include "app/cli/answer.h"

namespace tansaku::cli {
namespace {

ExitStatus readPuzzles(const Arguments& arguments, const EntryVisitor& visit) {
    // Flags go before what a file says.
    const auto adjusted = [&](files::Entry&& entry) {
        auto& puzzle = std::get<subset::Puzzle>(entry.document.puzzle);
        puzzle.items = arguments.has("--items") ? arguments.numbers("--items") : puzzle.items;
        puzzle.target = static_cast<std::int64_t>(
            arguments.number("--target", 0, subset::largestItem * subset::mostItems)
                .value_or(puzzle.target));
        validate(puzzle);
        return visit(std::move(entry));
    };
    if (arguments.has("FILE")) {
        return forEachEntry(arguments.text("FILE"), {PuzzleKind::Subset}, adjusted);
    }
    if (!arguments.has("--items") || !arguments.has("--target")) {
        throw UsageError(translate("cli", "Give --items and --target, or name a .tansaku file."));
    }
    adjusted({{subset::Puzzle{}}, 0});
    return success;
}

std::vector<std::int64_t> itemsOf(const Puzzle& puzzle, const Solution& solution) {
    std::vector<std::int64_t> items;
    items.reserve(solution.size());
    for (const int index : solution) {
        items.push_back(std::get<subset::Puzzle>(puzzle).items[index]);
    }
    return items;
}

std::string solutionText(const Puzzle& puzzle, const Solution& solution) {
    return (solution.empty() ? "0" : joined(itemsOf(puzzle, solution), " + ")) + " = " +
           std::to_string(std::get<subset::Puzzle>(puzzle).target);
}

std::string solutionJson(const Puzzle& puzzle, const Solution& solution) {
    return '[' + joined(itemsOf(puzzle, solution), ",") + ']';
}

} // namespace

const CommandRoom& subsetRoom() {
    static const CommandRoom room{
        .adjective = "subset-sum",
        .puzzleFlags = {{"--items", "LIST", translate("cli", "the numbers to choose from")},
                        {"--target", "N", translate("cli", "the sum to reach")}},
        .read = readPuzzles,
        .solutionText = solutionText,
        .solutionJson = solutionJson,
    };
    return room;
}

} // namespace tansaku::cli
