#include "app/files/room.h"

#include "app/subset/files/reader.h"
#include "engine/subset/rules.h"

namespace tansaku::files {
namespace {

QString name() {
    return translate("files", "subset sum");
}

QJsonArray listOf(const std::vector<std::int64_t>& numbers) {
    QJsonArray list;
    for (const std::int64_t number : numbers) {
        list.append(static_cast<qint64>(number));
    }
    return list;
}

QJsonObject toJson(const Puzzle& any) {
    const auto& puzzle = std::get<subset::Puzzle>(any);
    QJsonObject object{{"items", listOf(puzzle.items)},
                       {"target", static_cast<qint64>(puzzle.target)}};
    if (!puzzle.values.empty()) {
        object["values"] = listOf(puzzle.values);
    }
    return object;
}

int firstVersion(const Puzzle& puzzle) {
    return std::get<subset::Puzzle>(puzzle).values.empty() ? 1 : 3;
}

Puzzle fromJson(const Field& field) {
    subset::Puzzle puzzle{.target = field["target"].wide()};
    for (const Field& item : field["items"].items()) {
        puzzle.items.push_back(item.wide());
    }
    for (const Field& value : field["values"].items()) {
        puzzle.values.push_back(value.wide());
    }
    return puzzle;
}

int largestValue(const Puzzle& /*puzzle*/, int /*variable*/) {
    return subset::left;
}

Judge judge(const Puzzle& puzzle, Goal goal) {
    return subset::rules().judge(std::get<subset::Puzzle>(puzzle), goal);
}

} // namespace

const FileRoom& subsetRoom() {
    static const FileRoom room{
        .name = name,
        .read = readSubsets,
        .likeness = likenessToSubsets,
        .toJson = toJson,
        .fromJson = fromJson,
        .firstVersion = firstVersion,
        .largestValue = largestValue,
        .judge = judge,
        .optimumName = [](Goal) { return translate("Experiment", "Best profit"); },
    };
    return room;
}

} // namespace tansaku::files
