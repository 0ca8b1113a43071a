#include "app/files/room.h"

#include "engine/subset/rules.h"

namespace tansaku::files {
namespace {

QString name() {
    return translate("files", "subset sum");
}

void refuseText(Source& /*source*/, Sink& /*sink*/, const Expectation& /*expectation*/) {
    fail(1, translate("files", "Subset sum is read only from a .tansaku file."));
}

QJsonObject toJson(const Puzzle& any) {
    const auto& puzzle = std::get<subset::Puzzle>(any);
    QJsonArray items;
    for (const std::int64_t item : puzzle.items) {
        items.append(static_cast<qint64>(item));
    }
    return {{"items", items}, {"target", static_cast<qint64>(puzzle.target)}};
}

Puzzle fromJson(const Field& field) {
    subset::Puzzle puzzle{.target = field["target"].wide()};
    for (const Field& item : field["items"].items()) {
        puzzle.items.push_back(item.wide());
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
        .read = refuseText,
        .toJson = toJson,
        .fromJson = fromJson,
        .largestValue = largestValue,
        .judge = judge,
    };
    return room;
}

} // namespace tansaku::files
