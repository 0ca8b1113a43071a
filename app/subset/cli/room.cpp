#include "app/cli/room.h"

#include "app/cli/answer.h"
#include "app/files/json.h"

#include <numeric>

namespace tansaku::cli {
namespace {

ExitStatus readPuzzles(const Arguments& arguments, const EntryVisitor& visit) {
    // Flags go before what a file says.
    const auto adjusted = [&](files::Entry&& entry) {
        auto& puzzle = std::get<subset::Puzzle>(entry.document.puzzle);
        puzzle.items = arguments.has("--items") ? arguments.numbers("--items") : puzzle.items;
        puzzle.values = arguments.has("--values") ? arguments.numbers("--values") : puzzle.values;
        puzzle.target = static_cast<std::int64_t>(
            arguments.number("--target", 0, subset::largestItem * subset::mostItems)
                .value_or(puzzle.target));
        validate(puzzle);
        return visit(std::move(entry));
    };
    if (arguments.has("--values") && arguments.text("--goal").toLower() != u"best") {
        throw UsageError(translate("cli", "--values counts only with --goal best."));
    }
    if (arguments.has("FILE")) {
        return forEachEntry(arguments.text("FILE"), {PuzzleKind::Subset}, adjusted);
    }
    if (!arguments.has("--items") || !arguments.has("--target")) {
        throw UsageError(translate("cli", "Give --items and --target, or name a file."));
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
    const std::vector<std::int64_t> items = itemsOf(puzzle, solution);
    return (items.empty() ? "0" : joined(items, " + ")) + " = " +
           std::to_string(std::reduce(items.begin(), items.end()));
}

std::string solutionJson(const Puzzle& puzzle, const Solution& solution) {
    return '[' + joined(itemsOf(puzzle, solution), ",") + ']';
}

/// Two items of one weight may differ in value, so their weights do not say which was taken.
QJsonObject details(const Puzzle& any, Goal goal, const Solution& solution) {
    if (goal != Goal::Best) {
        return {};
    }
    QJsonArray values;
    for (const int index : solution) {
        values.append(static_cast<qint64>(std::get<subset::Puzzle>(any).valueOf(index)));
    }
    return {{"indices", files::numbersJson(solution)}, {"values", values}};
}

} // namespace

const CommandRoom& subsetRoom() {
    static const CommandRoom room{
        .adjective = "subset-sum",
        .puzzleFlags = {{"--items", "LIST", translate("cli", "the numbers to choose from")},
                        {"--target", "N",
                         translate("cli", "the sum to reach, or the room in a knapsack")},
                        {"--values", "LIST",
                         translate("cli", "what each item is worth in a knapsack")}},
        .read = readPuzzles,
        .solutionText = solutionText,
        .solutionJson = solutionJson,
        .details = details,
    };
    return room;
}

} // namespace tansaku::cli
